import type {Point} from '../../common/geometry.js';
import type {Direction} from '../../motions/motions.js';
import type {CellSet} from '../../rope/cell-set.js';
import type {Rope} from '../../rope/rope.js';
import {type Rule, standard} from '../../rope/rule.js';

/** What a program knows when it records cells: at the start, and after every step. `lastTail` is from before the step. */
type AfterStep = {step: number; rope: Rope; tail: Point; lastTail: Point; endsMotion: boolean};

/** A line of the input. `unterminated` is true for a last line with no newline after it. */
type InputLine = {distance: number; first: boolean; last: boolean; unterminated: boolean};

/** The ways in which a program differs from a correct one. It does everything else correctly. */
export type Behaviour = {
	/** The distance that it reads from a line; 0 drops the line. */
	read?: (line: InputLine) => number;
	/** The way that it moves the head for a letter. */
	readDirection?: (direction: Direction) => Direction;
	/** How many knots too many its rope has. */
	extraKnots?: number;
	follow?: Rule['follow'];
	record?: (after: AfterStep, visited: CellSet) => void;
};

export type Mistake = Behaviour & {
	id: string;
	/** What it does. */
	description: string;
	/** Where to look in one's code. */
	advice: string;
	/** How many public solutions had it. The commonest are reported first. */
	seen?: number;
	rare?: boolean;
	/** Other forms of the same mistake, which give other counts. */
	variants?: Behaviour[];
};

export const formsOf = (mistake: Mistake): Behaviour[] => [mistake, ...(mistake.variants ?? [])];

/** The rule that a program's knots follow: the standard one, unless that is where its mistake is. */
export const ruleOf = ({id = '', description = '', follow}: Partial<Mistake>): Rule =>
	follow ? {id, description, follow} : standard;
