/** The numbers in a program's output, each under keys that find it again in the output for another input. */
import {partKnots} from '../../rope/rule.js';
import {partName, ropeNamedIn} from './labels.js';

export type Found = {
	/** NaN where the program printed a word such as `None`. */
	value: number;
	line: string;
	/** The words that go with it, and the gist of them, which is the same for every input. */
	words: string;
	label: string;
	/** The rope whose part its line names, and the one that the last heading named. */
	named: number | undefined;
	under: number | undefined;
	/** How many numbers have its label, and which of them it is among all the numbers. */
	family: number;
	order: number;
	/** The characters that part it from the digits on either side, which therefore do not group thousands. */
	joints: string;
};

export type Numbers = Map<string, Found>;

export const separators = ",._' \u2019\u00a0\u2009\u202f";

const timing =
	/\d[\d.,]*\s*(?:[nuµμm]?s|[a-z]*sec(?:ond)?s?|[kmg]i?b|%)(?![a-z])(?![ _](?:part|star))|\d+(?::\d\d){2}[.,]?\d*|\d{4}[/-]\d\d[/-]\d\d/gi;

const title = /\bday[ _]*0?9\b(?![._-][12ab]\b)|(?<=code|aoc)\W*2022|2022(?=\W*day)/gi;

/** Names come first, so that the 1 of `Part 1` is never taken for a number. */
const tokensOf = (groupers: string): RegExp =>
	new RegExp(
		`${partName}|(?<![a-z\\d]|\\d\\.)(?<number>(?:(?<![\\w-])-)?(?:[1-9]\\d{0,2}(?:[${groupers}]\\d{3}(?!\\d))+|\\d+))(?<fraction>\\.\\d+(?:e-?\\d+)?)?|\\b(?<none>NaN|None|nil|null|undefined)\\b`,
		'gi',
	);

/** An answer is among the first or last few numbers of its line, and of those with its label. */
const placesKept = 12;

/** The last few words, without the plural that a count of 1 would change, and the mark after them. */
const gistOf = (text: string): string =>
	(text
		.match(/\p{L}[\p{L}\d]*|\d+/gu)
		?.slice(-3)
		.join(' ')
		.replace(/s\b/g, '') ?? '') + (/[:=([{,]\s*$/.exec(text)?.[0].trim() ?? '');

/** A row of a picture: cells in the puzzle's characters, or a long run of single digits. */
const isBoard = (line: string): boolean =>
	/^(?=.*[.#] ?\w? ?[.#])(?!.*\d\d\s*$|#+ \d)[\s.#HTsXO\d|]+$|^\W*(?:\d\W{1,3}){11,}\d?$/.test(line);

type Bare = Omit<Found, 'under' | 'family' | 'order'>;

function numbersOnLine(line: string, tokens: RegExp): Bare[] {
	const text = line.replace(timing, ' ').replace(title, 'day');
	const matches = [...text.matchAll(tokens)].filter(({groups}) => groups?.number ?? groups?.none);
	const gaps = [0, ...matches.map((match) => match.index + match[0].length)].map((start, index) =>
		text.slice(start, matches[index]?.index),
	);
	// In `13 (part 1), 36 (part 2)` the words follow their numbers.
	const trailing = ropeNamedIn(gaps[0]) === undefined && ropeNamedIn(gaps[gaps.length - 1]) !== undefined;
	const found: Bare[] = [];
	let named: number | undefined | null;
	for (const index of matches.keys()) {
		if (index > 1 && index < matches.length - placesKept) continue;
		const {number = 'NaN', fraction = ''} = matches[index].groups ?? {};
		const [before, after] = [gaps[index].slice(-120), gaps[index + 1].slice(0, 120)];
		const words = trailing ? before + after : /\p{L}/u.test(before) ? before : after;
		const name = ropeNamedIn(trailing ? after : before);
		if (name !== undefined) named = name;
		if (/[1-9]/.test(fraction) || /^0\d{3}|\d{10}/.test(number)) continue;
		const next = index + 1 < matches.length ? (after.trim()[0] ?? '#') : '';
		found.push({
			value: Number(number.replace(/[^\w-]|_/g, '')),
			line,
			words,
			// With no words before it, a number is known by its company.
			label: /\p{L}/u.test(before)
				? gistOf(before)
				: `${gistOf(before)}#${gistOf(after.split(/[,;(]/)[0]) || next}${index > 0 ? '+' : ''}`,
			named: named ?? undefined,
			joints: [index > 0 ? before : '', next ? after : '', fraction.slice(0, 1)]
				.filter((joint) => joint.length === 1)
				.join(''),
		});
	}
	return found;
}

/** Lines that differ only in a 1 and a 2 before their numbers name the parts, in whatever language. */
function nameByNumbering(family: Found[]): void {
	const [first, second] = family.map(({line}) => /^(\D*)([12])\s*[:=)\].]\D+\d+\D*$/.exec(line));
	if (family.length !== 2 || first?.[2] !== '1' || second?.[2] !== '2' || first[1] !== second[1]) return;
	for (const [index, found] of family.entries()) found.named ??= partKnots[index];
}

/**
 * Finds every whole number that is no timing and no part of a name. Each is keyed by its label and by its place
 * among those with the same label, from the start and from the end. `groupers` may stand between thousands.
 */
export function numbersIn(lines: readonly string[], groupers = ''): Numbers {
	const tokens = tokensOf(groupers);
	const families = new Map<string, Found[]>();
	let [heading, order] = ['', 0];
	let under: number | undefined;
	for (const line of lines.filter((text) => text && !isBoard(text))) {
		const bare = numbersOnLine(line, tokens);
		for (const found of bare) {
			// A number alone on the line below `Part 1:` or `Answer:` takes that for its words.
			const alone = bare.length === 1 && !/\p{L}/u.test(line) && heading;
			const taken = alone ? {words: heading, named: ropeNamedIn(heading) ?? undefined} : {};
			const key = `${under ?? ''}|${found.label}`;
			const family = families.get(key) ?? [];
			families.set(key, family);
			family.push({...found, ...taken, under, family: 0, order: order++});
		}
		heading = bare.length === 0 && /\p{L}{3}/u.test(line) ? line : '';
		const name = heading ? ropeNamedIn(heading) : undefined;
		if (name !== undefined) under = name ?? undefined;
	}

	const numbers: Numbers = new Map();
	for (const [key, family] of families) {
		nameByNumbering(family);
		for (const [place, found] of family.entries()) {
			found.family = family.length;
			if (family.length - place <= placesKept) numbers.set(`${key}|${place - family.length}`, found);
			if (place < placesKept) numbers.set(`${key}|${place}`, found);
		}
	}
	return numbers;
}

/** The numbers that `--match` picks: each group of its last matches, or else the last number in them. */
export function numbersMatching(lines: readonly string[], pattern: RegExp): Numbers {
	const matches = [...lines.join('\n').matchAll(new RegExp(pattern, 'gm'))].slice(-2);
	const numbers: Numbers = new Map();
	for (const [index, match] of matches.entries()) {
		for (const [group, text = ''] of (match.length > 1 ? match.slice(1) : match).entries()) {
			const found = [...numbersIn([text], separators).values()].sort((a, b) => a.order - b.order).at(-1);
			if (!found) continue;
			const named = ropeNamedIn(match[0].slice(0, match[0].lastIndexOf(text) + text.length)) ?? undefined;
			numbers.set(`${index - matches.length}|${group}`, {
				...found,
				line: match[0],
				words: 'answer',
				label: '',
				named,
				family: 1,
				order: numbers.size,
			});
		}
	}
	return numbers;
}
