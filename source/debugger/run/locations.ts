/** The places in a project that hold motions: files of them, and stretches pasted into other files. */
import {type Direction, type Motion, motionsText} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import type {Copy} from './copy.js';

export type Place = {
	kind: 'stdin' | 'argument' | 'file' | 'source';
	/** The user's file, which need not exist. */
	path?: string;
	/** What the user has there. */
	held?: {motions: Motion[]; text: string};
	/** Gives it an input. An empty one spoils it, and none puts back what was there. */
	put(input: string | undefined): void;
};

/** A motion in a file or a string, or as in `('R', 4)` and `{way: 'R', steps: 4}`. */
const motion =
	/(?:(?<!\w)|(?<=\\[nrt]))([RULD])([ "',(]{1,4}|["']?,\s*["']?[a-z]+["']? ?[:=] ?["']?)(\d{1,6})\b/g;
const plain = /^\ufeff?\s*(?:[RULD] \d{1,6}\s*)+$/;
/** Fewer motions than this in a source are more likely a table of the four directions. */
const fewestPasted = 5;

export const isPlain = (text: string): boolean => text.length < 2 ** 20 && plain.test(text);

export const motionsIn = (text: string): Motion[] =>
	[...text.matchAll(motion)].map(([, direction, , distance]) => ({
		direction: direction as Direction,
		distance: Number(distance),
	}));

export const isExample = ({held}: Place): boolean =>
	held?.motions.length === 8 &&
	examples.some(({motions}) => motionsText(motions) === motionsText(held.motions));

/** `inner` is what stands between a direction and its distance, and `between` what parts two motions. */
type Stretch = {start: number; end: number; count: number; inner: string; between: string};

/** What a separator is, however a list is wrapped and indented. */
const gistOf = (between: string): string => between.replace(/\s/g, '') || between.replace(/[^\n]/g, '');

/** The stretches of motions that have the same separator throughout. */
function stretchesIn(text: string): Stretch[] {
	const stretches: Stretch[] = [];
	let last: {start: number; end: number} | undefined;
	for (const {0: found, 2: inner, index} of text.matchAll(motion)) {
		const end = index + found.length;
		const between = last && index - last.end < 60 ? text.slice(last.end, index) : '';
		const open = stretches.at(-1);
		if (last && /^\D+$/.test(between)) {
			const isOpen = open?.end === last.end;
			if (open && isOpen && gistOf(between) === gistOf(open.between))
				Object.assign(open, {end, count: open.count + 1});
			// A motion that ends one stretch does not begin the next.
			else if (!isOpen || open.count < fewestPasted)
				stretches.push({start: last.start, end, count: 2, inner, between});
		}
		last = {start: index, end};
	}
	return stretches.filter(({count}) => count >= fewestPasted);
}

function pastedPlaces(copy: Copy, path: string, source: string): Place[] {
	const stretches = stretchesIn(source);
	const originals = stretches.map(({start, end}) => source.slice(start, end));
	const current = [...originals];
	return stretches.map(({inner, between}, index) => {
		const motions = motionsIn(originals[index]);
		const written = (input: string): string =>
			motionsIn(input)
				.map(({direction, distance}) => direction + inner + distance)
				.join(between);
		return {
			kind: 'source',
			path,
			held: {motions, text: motionsText(motions)},
			put(input) {
				current[index] = input === undefined ? originals[index] : written(input);
				copy.write(
					path,
					stretches.reduceRight(
						(text, {start, end}, each) => text.slice(0, start) + current[each] + text.slice(end),
						source,
					),
				);
			},
		};
	});
}

/** A file that gets the input. `text` is what the copy has there. */
export const filePlace = (copy: Copy, path: string, text?: string): Place => ({
	kind: 'file',
	path,
	held: text && isPlain(text) ? {motions: motionsIn(text), text} : undefined,
	put: (input = text) => copy.write(path, input || undefined),
});

export const placesIn = (copy: Copy): Place[] =>
	[...copy.texts].flatMap(([path, text]) => {
		if (isPlain(text)) return [filePlace(copy, path, text)];
		return /\.(md|html?|rst)$/i.test(path) ? [] : pastedPlaces(copy, path, text);
	});
