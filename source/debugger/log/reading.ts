import type {Coordinates} from '../../common/axes.js';
import type {Point} from '../../common/geometry.js';
import type {Track} from '../compare/observed-rope.js';
import type {Paths} from '../compare/paths.js';
import type {WrongRope} from '../compare/wrong-ropes.js';
import type {Mistake} from '../mistakes/mistake.js';

/** The ropes that a log is compared with. */
export type ExpectedRopes = {
	/** The correct rope. */
	paths: Paths;
	/** The knots that a lone tail may be: 1 and 9, or the one that `--knots` gives. */
	tails: readonly number[];
	/** The ropes of the known mistakes. */
	wrongRopes: readonly WrongRope[];
};

/** The facts on which `judge.ts` decides whether to trust a reading. */
export type ReadingEvidence = {
	/**
	 * Why the rows are at the steps that they were given:
	 * - `certain`: the log has the standard line, or a known mistake gives every cell.
	 * - `anchor`: one knot, usually the head, is correct in every row.
	 * - `anchor, rows left`: the same, but more rows follow the last step.
	 * - `row count`: there is exactly one row for each step.
	 * - `until the fault`: the program prints when a knot moves, so the steps are known only while it moves correctly.
	 * - `estimated`: the head is on its path in every row, but not at any regular steps.
	 * - `any order`: a set of cells needs no steps, and lies along the tail's path.
	 * - `unknown`: the anchor leaves its path, and rows are missing or left over.
	 */
	steps:
		| 'certain'
		| 'anchor'
		| 'anchor, rows left'
		| 'row count'
		| 'until the fault'
		| 'estimated'
		| 'any order'
		| 'unknown';
	/** How many moves or cells agree with the correct rope. */
	matches: number;
	/** Whether a correct program could have printed the cells that differ. */
	hasOtherExplanation?: boolean;
	/** Whether something beside the cells that were read looks like a knot, and was not read. */
	hasUnreadKnot?: boolean;
};

/** A set of visited cells, against the cells that the knot should visit. */
export type VisitedCells = {
	/** Each cell at an estimated step. */
	track: Track;
	/** The cells that the knot never visits, in the order in which it passes them. */
	extra: Point[];
	/** The first cell that the set should have and does not. */
	firstMissing: {cell: Point; step: number} | undefined;
};

/** One run of a rope through the motions, as a log tells it. A log may hold several, such as part 1 and then part 2. */
export type LogReading = {
	form: 'coordinates' | 'boards' | 'set';
	/** Nearest the head first. */
	tracks: Track[];
	coordinates: Coordinates;
	/** When the program prints, in words. */
	when: string;
	/** Whether the knots are printed before they follow. */
	isBeforeFollowing?: boolean;
	/** Whether a knot that never moves would be left out. */
	hidesStillKnots?: boolean;
	/** The step at which the log stops, if that is before the end. */
	stopsAt?: number;
	visited?: VisitedCells;
	/** The known mistakes that give the log, where comparing the tracks would not find them. */
	mistakes?: Mistake[];
	evidence: ReadingEvidence;
};

export const lastKnot = ({tracks}: LogReading): number => tracks[tracks.length - 1].knot;

/** How many moves of a knot, straight or diagonal, lead from one cell to another. */
export const cellDistance = (a: Point, b: Point): number =>
	Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
