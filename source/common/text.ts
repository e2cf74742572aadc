/** 11396 as `11,396`. `toLocaleString` would load ICU's number data on every start. */
export const withCommas = (value: number): string =>
	String(value).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `a, b or c`. */
export const joinWords = (items: readonly string[], conjunction: 'and' | 'or'): string =>
	items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;

/** A character as the escape that JavaScript and bash both read. */
export function escapeCharacter(character: string): string {
	const code = character.codePointAt(0) ?? 0;
	const [prefix, digits] = code < 0x80 ? ['x', 2] : code <= 0xffff ? ['u', 4] : ['U', 8];
	return `\\${prefix}${code.toString(16).padStart(digits, '0')}`;
}

/** Escapes control characters, invisible marks and direction overrides, so that users' text cannot control a terminal. */
export const escapeControls = (text: string): string =>
	text.replace(
		/[\0-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ufeff\ufffe\uffff]/g,
		escapeCharacter,
	);

export const truncate = (text: string, length: number): string =>
	text.length > length ? `${text.slice(0, length - 3).replace(/[\ud800-\udbff]$/, '')}...` : text;

/** Users' text in quotes, shortened and escaped for a message. */
export const quote = (text: string): string => `"${escapeControls(truncate(text, 60))}"`;

function quoteForUnix(word: string): string {
	if (/^[\w./:=@%+,-]+$/.test(word)) return word;
	if (escapeControls(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
	return `$'${escapeControls(word.replace(/['\\]/g, '\\$&'))}'`;
}

/** Only cmd sets PROMPT. A PowerShell that was started from it inherits it and gets double quotes, which also work there. */
function quoteForWindows(word: string): string {
	if (/^[\w./\\:=+-]+$/.test(word)) return word;
	if (process.env.PROMPT) return `"${escapeControls(word).replace(/(\\*)("|$)/g, '$1$1$2$2')}"`;
	return `'${escapeControls(word).replace(/['\u2018-\u201b]/g, '$&$&')}'`;
}

/** A word as it must be typed to reach a command unchanged through the user's shell. Git Bash sets MSYSTEM. */
export const shellQuote = (word: string): string =>
	process.platform === 'win32' && !process.env.MSYSTEM ? quoteForWindows(word) : quoteForUnix(word);

/** Pads each column of a table to its widest entry. */
export function padColumns(rows: readonly (readonly string[])[]): string[][] {
	const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column].length)));
	return rows.map((row) => row.map((entry, column) => entry.padEnd(widths[column])));
}
