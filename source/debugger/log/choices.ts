/** The knots that some columns may be, and the times at which they may be printed. */
import {defaultKnots} from '../../rope/rule.js';
import type {Alignment} from './align.js';
import type {Column} from './columns.js';
import {KnotColumn, type Timing, timings} from './knot-column.js';
import type {ExpectedRopes} from './reading.js';
import {eachStep} from './schedules.js';

/** Some columns, each taken for a knot. `moves` of theirs agree with the rope, and the first differs at `wrongAt`. */
export type KnotChoice = {knots: KnotColumn[]; moves: number; wrongAt: number};

/** So many correct moves in a row show that a column is a knot. */
export const convincingMoves = 4;

export const isCorrect = ({wrongAt}: KnotChoice): boolean => wrongAt === Infinity;

export function choiceOf(knots: KnotColumn[]): KnotChoice {
	const moves = knots.reduce((sum, knot) => sum + knot.moves, 0);
	return {knots, moves, wrongAt: Math.min(...knots.map(({wrongAt}) => wrongAt))};
}

/** The first is the one that the column's place in the log suggests. */
function timingsFor({guess}: Alignment, column: Column): Timing[] {
	const {samePrint, previousStep, previousPrint, nextPrint} = timings;
	const all = [samePrint, previousStep, nextPrint];
	if (guess.schedule !== eachStep) all.push(previousPrint);
	return column.prints[0] < 0 ? [...new Set([nextPrint, ...all])] : all;
}

/** The choices at each timing, for columns that are the given knots. */
function choicesFor(
	alignment: Alignment,
	columns: readonly Column[],
	knots: readonly number[],
): KnotChoice[] {
	// The head of a rope has moved even where its followers have not, so it does not share their timing.
	const lowest = columns.length > 1 ? 1 : 0;
	const indexes = [...knots.keys()].filter(
		(index) => knots[index] >= lowest && knots[index] < alignment.paths.knots,
	);
	if (indexes.length === 0) return [];
	const choices = timingsFor(alignment, columns[0]).map((timing) =>
		choiceOf(indexes.map((index) => new KnotColumn(alignment, columns[index], knots[index], timing))),
	);
	// Another timing gives the program the benefit of the doubt, so it must not bring the fault forward.
	const isInAnchorRow = columns[0].rows[0] === alignment.rows[0];
	const isFair = (choice: KnotChoice): boolean =>
		choice.wrongAt >= choices[0].wrongAt && !(isInAnchorRow && choice.knots[0].timing === timings.nextPrint);
	return choices.filter((choice) => isCorrect(choice) || isFair(choice));
}

/** The first that is correct, or else the first that a known mistake explains, or else the one correct for longest. */
function bestOf(choices: readonly KnotChoice[], {wrongRopes}: ExpectedRopes): KnotChoice {
	const correct = choices.find(isCorrect);
	if (correct) return correct;
	for (const choice of choices) {
		for (const {paths, mistake} of wrongRopes) {
			if (!mistake.follow || choice.knots.some((knot) => knot.agreementWith(paths).wrongAt < Infinity))
				continue;
			const moves = choice.knots.reduce((sum, knot) => sum + knot.agreementWith(paths).moves, 0);
			if (moves >= convincingMoves) return {...choice, moves};
		}
	}
	// Staying put is weak evidence. It can show which knot a column is, but not at what time it is printed.
	const isLonger = (a: KnotChoice, b: KnotChoice): boolean =>
		a.moves > b.moves ||
		(a.moves === b.moves && a.knots[0].timing === b.knots[0].timing && a.wrongAt > b.wrongAt + 1);
	return choices.reduce((best, choice) => (isLonger(choice, best) ? choice : best));
}

/** Each numbering gives the knot of each column. An unlikely one is taken only if it is correct throughout. */
export function bestChoice(
	alignment: Alignment,
	columns: readonly Column[],
	expected: ExpectedRopes,
	likely: number[][],
	unlikely: number[][] = [],
): KnotChoice {
	const choicesOf = (numberings: number[][]): KnotChoice[] =>
		numberings.flatMap((knots) => choicesFor(alignment, columns, knots));
	const best = bestOf(choicesOf(likely), expected);
	if (isCorrect(best)) return best;
	return (
		choicesOf(unlikely).find((choice) => isCorrect(choice) && choice.moves >= Math.max(1, best.moves)) ?? best
	);
}

/** Head first or tail first, with or without the head, and perhaps among a few other pairs. */
export function asRope(
	alignment: Alignment,
	columns: readonly Column[],
	expected: ExpectedRopes,
): KnotChoice {
	const startingAt = (first: number): number[][] => {
		const headFirst = columns.map((_, index) => first + index);
		return [headFirst, headFirst.toReversed()];
	};
	// The anchor's own column is not among them.
	const firsts = columns.length === defaultKnots ? [0, 1] : [alignment.guess.knot === 1 ? 2 : 1, 1, 0];
	return bestChoice(
		alignment,
		columns,
		expected,
		[...new Set(firsts)].flatMap(startingAt),
		[2, -1, -2].flatMap(startingAt),
	);
}

/** A tail. It may also be the head again, or, if it is in every print, any other knot. */
export function asOneKnot(alignment: Alignment, column: Column, expected: ExpectedRopes): KnotChoice {
	const length = column.isRegular ? Math.min(alignment.paths.knots, 64) : 1;
	const others = Array.from({length}, (_, knot) => [knot]);
	return bestChoice(
		alignment,
		[column],
		expected,
		expected.tails.map((knot) => [knot]),
		others,
	);
}
