/** What was seen of a program's rope, in its log or in its variables. Cells have y up from (0, 0). */
import type {Coordinates} from '../../common/axes.js';
import {origin, type Point} from '../../common/geometry.js';
import {countUpTo} from '../../common/sorted.js';
import {inSlices, type Work} from '../../common/work.js';
import {type Motions, maxSteps} from '../../motions/motions.js';
import type {Journey, JourneyOptions, Knots} from '../../rope/journey.js';
import {Trail} from '../../rope/trail.js';

export type ObservedRope = {
	motions: Motions;
	knots: number;
	/** The steps that were seen, in ascending order. */
	steps: readonly number[];
	/** The knots after `steps[index]`, head first. A log can hold millions, so they are read on demand. */
	cellsAt: (index: number) => Point[];
	/** The player's title for this rope, such as `your log`, and a sentence on where it came from. */
	source: Journey['source'];
	/** How the program writes a cell, so that a report can give cells as the user knows them. */
	coordinates: Coordinates;
	linesAt?: Journey['linesAt'];
};

/** The last step that was seen, if that is before the end of the motions. */
export function stopsAt({steps, motions}: ObservedRope): number | undefined {
	const last = steps.at(-1) ?? 0;
	return last < motions.steps ? last : undefined;
}

export const hasEveryStep = ({steps, motions}: ObservedRope): boolean =>
	steps.length - (steps[0] === 0 ? 1 : 0) === motions.steps;

/** A wrong program may have a fraction, or a number too large to be on any board. */
const isOnGrid = (cell: Point | undefined): cell is Point =>
	cell?.every((value) => Number.isInteger(value) && Math.abs(value) <= maxSteps) === true;

/** An observed rope as a journey, for the player and pictures. It gives only the knots and steps that were seen. */
export class ObservedJourney implements Journey {
	readonly source: Journey['source'];
	readonly linesAt: Journey['linesAt'];
	readonly motions: Motions;
	readonly wholeTrail: boolean;
	readonly #trail: Trail;
	/** How many of the observed steps have been added to the trail. */
	#added = 0;

	constructor(
		readonly rope: ObservedRope,
		readonly knots = rope.knots,
		readonly trailKnot = knots - 1,
	) {
		this.source = rope.source;
		this.linesAt = rope.linesAt;
		this.motions = rope.motions;
		this.wholeTrail = hasEveryStep(rope) && trailKnot < rope.knots;
		this.#trail = new Trail(rope.steps.length + 1);
		this.#trail.visit(0, 0, 0);
	}

	with({knots = this.knots, trailKnot = this.trailKnot}: Partial<JourneyOptions>): Journey {
		return new ObservedJourney(this.rope, knots, trailKnot);
	}

	knotsAt(step: number): Knots {
		const {steps, cellsAt, knots} = this.rope;
		const index = countUpTo(steps, steps.length, step) - 1;
		const atStart: Point[] = step === 0 ? Array(knots).fill(origin) : [];
		const cells = steps[index] === step ? cellsAt(index) : atStart;
		return Array.from({length: this.knots}, (_, knot) => (isOnGrid(cells[knot]) ? cells[knot] : undefined));
	}

	trailTo(step: number): Trail {
		const {steps, cellsAt} = this.rope;
		for (; steps[this.#added] <= step; this.#added++) {
			const cell = cellsAt(this.#added)[this.trailKnot];
			if (isOnGrid(cell)) this.#trail.visit(...cell, steps[this.#added]);
		}
		return this.#trail;
	}

	prepare(step: number): Work<void> {
		return inSlices((this.rope.steps[this.#added] ?? step) - 1, step, 5000, (end) => this.trailTo(end));
	}
}
