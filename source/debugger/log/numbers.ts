/** Finds the numbers in a line, however a language writes them. */

/** Is given each number, with the text between it and the one before. */
type Take = (before: string, value: number) => void;

/** Passes on the numbers in a line, and returns the text after the last. */
export type Notation = (line: string, take: Take) => string;

/** A minus sign straight after a digit is a separator, as in the key `3-4`. */
const realNumber = /(?:(?<!\d)-)?\d+(?:\.\d+|\.(?=[\s\]]))?/g;
const digits = String.raw`\d+(?:\.\d*)?`;
const unit = String.raw`(?:[ji]|im)\b`;
const complexNumber = new RegExp(
	String.raw`\(?(-?${digits})(?: ?(\+-|[-+]) ?(${digits})${unit}|(${unit}))?\)?`,
	'g',
);
const complexSign = new RegExp(String.raw`\d ?[-+] ?\d{1,9}(?:\.0?)?${unit}|\b0j\b`);
const numpyScalar = /\bnp\.[a-z]{1,9}\d{1,3}\(([^()]{1,60})\)/g;

const notation =
	(pattern: RegExp, pass: (match: RegExpExecArray, before: string, take: Take) => void): Notation =>
	(text, take) => {
		const line = text.includes('np.') ? text.replace(numpyScalar, '$1') : text;
		let end = 0;
		pattern.lastIndex = 0;
		for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
			pass(match, line.slice(end, match.index), take);
			end = pattern.lastIndex;
		}
		return line.slice(end);
	};

const real = notation(realNumber, ([text], before, take) => take(before, Number(text)));

/** Python writes `4j` for 0+4j, and `3` for a knot that has only moved in x, so every number is a pair. */
const complex = notation(complexNumber, ([, first, sign, second, alone], before, take) => {
	take(before, alone ? 0 : Number(first));
	take('+', Number(alone ? first : second ? sign.slice(-1) + second : 0));
});

export const notationOf = (text: string): Notation => (complexSign.test(text) ? complex : real);
