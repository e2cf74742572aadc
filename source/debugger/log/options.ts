/** The knots that some columns may be, and the times at which they may be printed. */
import {defaultKnots} from '../../rope/rule.js';
import type {Alignment} from './align.js';
import type {Column} from './columns.js';
import {KnotColumn, type Timing, timings} from './knot-column.js';
import type {Puzzle} from './reading.js';
import {eachStep} from './schedules.js';

/** Some columns, each taken for a knot. `moves` of theirs agree with the rope, and the first differs at `wrongAt`. */
export type Option = {knots: KnotColumn[]; moves: number; wrongAt: number};

/** So many correct moves in a row show that a column is a knot. */
export const convincingMoves = 4;

export const isCorrect = ({wrongAt}: Option): boolean => wrongAt === Infinity;

export function optionOf(knots: KnotColumn[]): Option {
	const moves = knots.reduce((sum, knot) => sum + knot.moves, 0);
	return {knots, moves, wrongAt: Math.min(...knots.map(({wrongAt}) => wrongAt))};
}

/** The first is the one that the column's place in the log suggests. */
function timingsFor({guess}: Alignment, column: Column): Timing[] {
	const {samePrint, previousStep, previousPrint, nextPrint, nextStep} = timings;
	const all = [samePrint, previousStep, nextPrint];
	if (guess.schedule !== eachStep) all.push(previousPrint, nextStep);
	return column.prints[0] < 0 ? [...new Set([nextPrint, ...all])] : all;
}

/** The options at each timing, for columns that are the given knots. */
function optionsFor(alignment: Alignment, columns: readonly Column[], knots: readonly number[]): Option[] {
	// The head of a rope has moved even where its followers have not, so it does not share their timing.
	const lowest = columns.length > 1 ? 1 : 0;
	const indexes = [...knots.keys()].filter(
		(index) => knots[index] >= lowest && knots[index] < alignment.paths.knots,
	);
	if (indexes.length === 0) return [];
	const options = timingsFor(alignment, columns[0]).map((timing) =>
		optionOf(indexes.map((index) => new KnotColumn(alignment, columns[index], knots[index], timing))),
	);
	// Another timing gives the program the benefit of the doubt, so it must not bring the fault forward.
	const isInAnchorRow = columns[0].rows[0] === alignment.rows[0];
	const isFair = (option: Option): boolean =>
		option.wrongAt >= options[0].wrongAt && !(isInAnchorRow && option.knots[0].timing === timings.nextPrint);
	return options.filter((option) => isCorrect(option) || isFair(option));
}

/** The first that is correct, or else the first that a known mistake explains, or else the one correct for longest. */
function bestOf(options: readonly Option[], {wrongRopes}: Puzzle): Option {
	const correct = options.find(isCorrect);
	if (correct) return correct;
	for (const option of options) {
		for (const {paths, mistake} of wrongRopes) {
			if (!mistake.follow || option.knots.some((knot) => knot.agreementWith(paths).wrongAt < Infinity))
				continue;
			const moves = option.knots.reduce((sum, knot) => sum + knot.agreementWith(paths).moves, 0);
			if (moves >= convincingMoves) return {...option, moves};
		}
	}
	// Staying put is weak evidence. It can show which knot a column is, but not at what time it is printed.
	const isLonger = (a: Option, b: Option): boolean =>
		a.moves > b.moves ||
		(a.moves === b.moves && a.knots[0].timing === b.knots[0].timing && a.wrongAt > b.wrongAt + 1);
	return options.reduce((best, option) => (isLonger(option, best) ? option : best));
}

/** Each numbering gives the knot of each column. An unlikely one is taken only if it is correct throughout. */
export function bestOption(
	alignment: Alignment,
	columns: readonly Column[],
	puzzle: Puzzle,
	likely: number[][],
	unlikely: number[][] = [],
): Option {
	const optionsOf = (numberings: number[][]): Option[] =>
		numberings.flatMap((knots) => optionsFor(alignment, columns, knots));
	const best = bestOf(optionsOf(likely), puzzle);
	if (isCorrect(best)) return best;
	return (
		optionsOf(unlikely).find((option) => isCorrect(option) && option.moves >= Math.max(1, best.moves)) ?? best
	);
}

/** Head first or tail first, with or without the head, and perhaps among a few other pairs. */
export function asRope(alignment: Alignment, columns: readonly Column[], puzzle: Puzzle): Option {
	const startingAt = (first: number): number[][] => {
		const headFirst = columns.map((_, index) => first + index);
		return [headFirst, headFirst.toReversed()];
	};
	// The anchor's own column is not among them.
	const firsts = columns.length === defaultKnots ? [0, 1] : [alignment.guess.knot === 1 ? 2 : 1, 1, 0];
	return bestOption(
		alignment,
		columns,
		puzzle,
		[...new Set(firsts)].flatMap(startingAt),
		[2, -1, -2].flatMap(startingAt),
	);
}

/** A tail. It may also be the head again, or, if it is in every print, any other knot. */
export function asOneKnot(alignment: Alignment, column: Column, puzzle: Puzzle): Option {
	const length = column.isRegular ? Math.min(alignment.paths.knots, 64) : 1;
	const others = Array.from({length}, (_, knot) => [knot]);
	return bestOption(
		alignment,
		[column],
		puzzle,
		puzzle.tails.map((knot) => [knot]),
		others,
	);
}
