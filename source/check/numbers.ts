/** The numbers in a program's output, each under a key that finds it again in the output for another input. */

/** `value` is NaN where the program printed a word such as `None`. */
export type Found = {value: number; line: string; label: string};

/** In the order printed. */
export type Numbers = Map<string, Found>;

/** A number that is not part of a word, with any fraction or the rest of a time of day; or a word for no number. */
const plainNumber = /(?<![\w.])-?\d+(\.\d+(?:e-?\d+)?|(?::\d\d)+)?|\b(?:NaN|None|nil|null|undefined)\b/g;
const groupedNumber = new RegExp(plainNumber.source.replace('\\d+', '\\d+(?:,\\d{3}(?!\\d))*'), 'g');
const unit = /^\s*(?:[nuµμm]?s|[a-z]*sec(?:ond)?s?|[kmg]i?b|%)(?![a-z])/i;
const nameBefore = /\b(?:part|day|task|star|puzzle)[\s_#-]*$/i;

/** An answer is among the last few numbers of its line, and the first or last few with its label. */
const placesKept = 10;

/** A label is the end of the text before a number, without what varies: other numbers and their units. */
const labelOf = (before: string): string =>
	before
		.slice(-120)
		.replace(/(?<!\b(?:part|task|star|puzzle|p)[\s_#-]*)-?\d[\d.,]*\s*(?:[nuµμm]?s\b)?/gi, '#')
		.replace(/\s+/g, ' ')
		.slice(-40)
		.trim();

/**
 * Finds every whole number that is no timing and no part of a name. Each is keyed by its label and by its
 * place among those with the same label, counted from the end and, for the first few, from the start too.
 * With `commasGroup`, `2,541` is one number and not two.
 */
export function numbersIn(lines: readonly string[], commasGroup: boolean): Numbers {
	const all: Found[] = [];
	let heading = '';
	for (const line of lines) {
		const before = all.length;
		const matches = [...line.matchAll(commasGroup ? groupedNumber : plainNumber)];
		for (const match of matches.slice(-placesKept)) {
			const [text, fraction] = match;
			const lead = line.slice(Math.max(0, match.index - 120), match.index);
			if (fraction || unit.test(line.slice(match.index + text.length))) continue;
			if (nameBefore.test(lead) && text.length === 1) continue;
			all.push({value: Number(text.replaceAll(',', '')), line, label: labelOf(lead) || heading});
		}
		// A number on a line of its own, under "Part 1:", takes that for its label.
		if (line) heading = all.length === before && /part|answer/i.test(line) ? labelOf(line) : '';
	}

	const totals = new Map<string, number>();
	for (const {label} of all) totals.set(label, (totals.get(label) ?? 0) + 1);
	const passed = new Map<string, number>();
	const [fromEnd, fromStart]: Numbers[] = [new Map(), new Map()];
	for (const found of all) {
		const place = passed.get(found.label) ?? 0;
		const left = (totals.get(found.label) ?? 0) - place;
		passed.set(found.label, place + 1);
		if (left <= placesKept) fromEnd.set(`${found.label}|-${left}`, found);
		if (place < placesKept) fromStart.set(`${found.label}|${place}`, found);
	}
	return new Map([...fromStart, ...fromEnd]);
}

/** The numbers that `--match` picks: each group of its last matches, or else the last number in them. */
export function numbersMatching(lines: readonly string[], pattern: RegExp): Numbers {
	const matches = [...lines.join('\n').matchAll(new RegExp(pattern, 'gm'))].slice(-2);
	const numbers: Numbers = new Map();
	for (const [index, match] of matches.entries()) {
		for (const [group, text] of (match.length > 1 ? match.slice(1) : match).entries()) {
			const digits = text?.match(/-?\d+(?:[,.]\d{3})*/g)?.at(-1);
			if (!digits) continue;
			const found = {
				value: Number(digits.replace(/[,.]/g, '')),
				line: match[0],
				label: labelOf(match[0].slice(0, match[0].lastIndexOf(digits))),
			};
			numbers.set(`${index - matches.length}|${group}`, found);
		}
	}
	return numbers;
}
