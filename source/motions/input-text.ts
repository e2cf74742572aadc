import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import {InputError} from './input-error.js';

export const maxBytes = 64 * 1024 * 1024;

/** What people save in place of their input, recognised by how it begins. */
const otherFiles: readonly [RegExp, string][] = [
	[
		/^\s*(<(!doctype|html|head|body|meta|pre|\?xml|!--)|From: <Saved by)/i,
		'this is a saved web page (HTML), not motions; save the input itself as plain text',
	],
	[
		/^\s*Puzzle inputs differ by user/i,
		"this is the site's log-in notice, not motions; log in and download the input again",
	],
	[
		/^\s*(Please don't repeatedly request|40\d |500 Internal)/i,
		"this is the site's error message, not motions; download the input again",
	],
	[/^\s*\{\\rtf/, 'this is a rich text (RTF) document; save it as plain text'],
	[/^%PDF-|^PK\x03\x04|^\x1f|\0{3}/, 'this is a binary file, not text; save the motions as plain text'],
	[/\0/, 'this text has NUL bytes, as UTF-16 with no byte-order mark does; save it as UTF-8'],
];

/** The web's standard decoding: UTF-8, or UTF-16 after a byte-order mark. A bad byte becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** An input as text. Throws if it is too large, or plainly another kind of file. */
export function inputText(input: string | Uint8Array): string {
	if (input.length > maxBytes) {
		throw new InputError(`the input is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
	}
	const text = typeof input === 'string' ? input : decodeText(input);
	const opening = text.slice(0, 1024);
	for (const [pattern, cause] of otherFiles) if (pattern.test(opening)) throw new InputError(cause);
	return text;
}
