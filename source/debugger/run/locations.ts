/** The locations in a project that hold motions: files of them, and lists pasted into other files. */
import {type Motion, motionsText} from '../../motions/motions.js';
import {type MotionsFile, plainMotions} from '../../motions/plain-text.js';
import {examples, shorthand} from '../../motions/samples.js';
import type {Copy} from './copy.js';

/** Somewhere that a program may read its input from. */
export type Location = {
	kind: 'stdin' | 'argument' | 'file' | 'source';
	/** The user's file, which need not exist. */
	path?: string;
	/** The user's motions there. */
	original?: MotionsFile;
	/** Puts an input there. An empty input removes a file, and undefined puts back what was there. */
	write(input: string | undefined): void;
};

export const isExample = ({original}: Location): boolean =>
	original?.motions.length === 8 &&
	examples.some(({motions}) => motionsText(motions) === motionsText(original.motions));

/** A motion in source code: in a string, or as in `('R', 4)` and `{way: 'R', steps: 4}`. */
const pastedMotion =
	/(?:(?<!\w)|(?<=\\[nrt]))([RULD])([ "',(]{1,4}|["']?,\s*["']?[a-z]+["']? ?[:=] ?["']?)(\d{1,6})\b/g;
/** Fewer motions than this in a source are more likely a table of the four directions. */
const fewestPasted = 5;

const pastedMotionsIn = (text: string): Motion[] =>
	[...text.matchAll(pastedMotion)].flatMap(([, direction, , distance]) => shorthand(direction + distance));

/** `inner` is the text between a direction and its distance, and `separator` the text between two motions. */
type PastedList = {start: number; end: number; count: number; inner: string; separator: string};

/** A separator without the white space that wraps and indents a list. */
const normalised = (separator: string): string =>
	separator.replace(/\s/g, '') || separator.replace(/[^\n]/g, '');

/** Finds the sequences of motions that have the same separator throughout. */
function pastedListsIn(text: string): PastedList[] {
	const lists: PastedList[] = [];
	let previous: {start: number; end: number} | undefined;
	for (const {0: found, 2: inner, index} of text.matchAll(pastedMotion)) {
		const end = index + found.length;
		const separator = previous && index - previous.end < 60 ? text.slice(previous.end, index) : '';
		if (previous && /^\D+$/.test(separator)) {
			const list = lists.at(-1)?.end === previous.end ? lists.at(-1) : undefined;
			if (list && normalised(separator) === normalised(list.separator))
				Object.assign(list, {end, count: list.count + 1});
			// A motion that ends one list does not begin the next.
			else if (!list || list.count < fewestPasted)
				lists.push({start: previous.start, end, count: 2, inner, separator});
		}
		previous = {start: index, end};
	}
	return lists.filter(({count}) => count >= fewestPasted);
}

function pastedLocations(copy: Copy, path: string, source: string): Location[] {
	const lists = pastedListsIn(source);
	const originals = lists.map(({start, end}) => source.slice(start, end));
	const current = [...originals];
	const currentSource = (): string =>
		lists.reduceRight(
			(text, {start, end}, at) => text.slice(0, start) + current[at] + text.slice(end),
			source,
		);
	return lists.map(({inner, separator}, index) => {
		const motions = pastedMotionsIn(originals[index]);
		const format = ({direction, distance}: Motion): string => direction + inner + distance;
		return {
			kind: 'source',
			path,
			original: {motions, text: motionsText(motions)},
			write(input) {
				current[index] =
					input === undefined ? originals[index] : pastedMotionsIn(input).map(format).join(separator);
				copy.write(path, currentSource());
			},
		};
	});
}

/** A file in the copy. `text` is what it holds when it has no test input. */
export const fileLocation = (copy: Copy, path: string, text?: string): Location => ({
	kind: 'file',
	path,
	original: plainMotions(text),
	write: (input = text) => copy.write(path, input || undefined),
});

export const locationsIn = (copy: Copy): Location[] =>
	[...copy.texts].flatMap(([path, text]) => {
		const file = fileLocation(copy, path, text);
		if (file.original) return [file];
		return /\.(md|html?|rst)$/i.test(path) ? [] : pastedLocations(copy, path, text);
	});
