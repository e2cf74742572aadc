import {type Bounds, boundsAt, include, origin, type Point} from '../common/geometry.js';
import {countUpTo} from '../common/sorted.js';

export const maxSteps = 10_000_000;

/** Right, up, left or down. */
export type Direction = 'R' | 'U' | 'L' | 'D';

/** A number of steps of the head in one direction, such as `R 4`. */
export type Motion = {direction: Direction; distance: number};

/** A heading is a direction as an index into these two lists. */
export const directions: readonly Direction[] = ['R', 'U', 'L', 'D'];
export const headingMoves: readonly Point[] = [
	[1, 0],
	[0, 1],
	[-1, 0],
	[0, -1],
];

export const unitMove = (direction: Direction): Point => headingMoves[directions.indexOf(direction)];

export const motionText = ({direction, distance}: Motion): string => `${direction} ${distance}`;

/** Motions as a file that reads back the same. */
export const motionsText = (motions: readonly Motion[]): string =>
	motions.map((motion) => `${motionText(motion)}\n`).join('');

/** A whole input, in typed arrays: nine bytes a motion. Ten million objects would not fit in memory. */
export class Motions {
	readonly headings: Uint8Array;
	/** The step on which each motion ends. */
	readonly ends: Int32Array;
	/** The input line that each motion came from. */
	readonly lines: Int32Array;
	length = 0;
	steps = 0;
	#bounds: Bounds | undefined;

	/** Spare capacity costs no memory, because the system allocates a page only when it is written. */
	constructor(capacity: number) {
		this.headings = new Uint8Array(capacity);
		this.ends = new Int32Array(capacity);
		this.lines = new Int32Array(capacity);
	}

	/** Motions as if read from a file with one on each line. */
	static of(list: readonly Motion[]): Motions {
		const motions = new Motions(list.length);
		for (const [index, {direction, distance}] of list.entries()) {
			motions.add(directions.indexOf(direction), distance, index + 1);
		}
		return motions;
	}

	/** Leaves out a distance of 0, so that every motion holds a step. */
	add(heading: number, distance: number, line: number): void {
		if (distance === 0) return;
		this.steps += distance;
		this.headings[this.length] = heading;
		this.ends[this.length] = this.steps;
		this.lines[this.length] = line;
		this.length++;
	}

	at(index: number): Motion {
		return {direction: directions[this.headings[index]], distance: this.ends[index] - this.startOf(index)};
	}

	list(): Motion[] {
		return Array.from({length: this.length}, (_, index) => this.at(index));
	}

	/** The step reached before a motion begins. */
	startOf(index: number): number {
		return index > 0 ? this.ends[index - 1] : 0;
	}

	/** The motion that makes a step; -1 for step 0. */
	indexAt(step: number): number {
		return step === 0 ? -1 : countUpTo(this.ends, this.length, step - 1);
	}

	/** The input line that makes a step; 0 for step 0. */
	lineAt(step: number): number {
		return step === 0 ? 0 : this.lines[this.indexAt(step)];
	}

	/** The first step of the first motion on or after an input line. */
	stepOfLine(line: number): number | undefined {
		const index = countUpTo(this.lines, this.length, line - 1);
		return index < this.length ? this.startOf(index) + 1 : undefined;
	}

	/** The head's bounding box over the whole input, start included. */
	get bounds(): Bounds {
		if (this.#bounds) return this.#bounds;
		const bounds = boundsAt(origin);
		let [x, y] = origin;
		for (let index = 0; index < this.length; index++) {
			const move = headingMoves[this.headings[index]];
			const distance = this.ends[index] - this.startOf(index);
			x += move[0] * distance;
			y += move[1] * distance;
			include(bounds, x, y);
		}
		this.#bounds = bounds;
		return bounds;
	}
}

/** Where a step is in the input: `line 1203`, `U 7`, `3 of 7`. */
export function placeOfStep(motions: Motions, step: number): string[] {
	const index = motions.indexAt(step);
	if (index < 0) return ['start'];
	const motion = motions.at(index);
	return [
		`line ${motions.lines[index]}`,
		motionText(motion),
		`${step - motions.startOf(index)} of ${motion.distance}`,
	];
}
