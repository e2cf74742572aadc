/** An observed rope as a journey, for the player and pictures. It gives only the knots and steps that were seen. */
import {inSlices, type Work} from '../../common/work.js';
import type {Motions} from '../../motions/motions.js';
import type {Journey, JourneyOptions, Knots} from '../../rope/journey.js';
import {Trail} from '../../rope/trail.js';
import {cellAt, isOnGrid, type ObservedRope, type Track} from './observed-rope.js';

const stepsPerSlice = 20_000;

export class ObservedJourney implements Journey {
	readonly source: Journey['source'];
	readonly sourceLineAt: Journey['sourceLineAt'];
	readonly motions: Motions;
	readonly knots: number;
	readonly trailKnot: number;
	readonly wholeTrail: boolean;
	readonly #rope: ObservedRope;
	readonly #trackByKnot: (Track | undefined)[] = [];
	readonly #trailTrack: Track | undefined;
	readonly #trail: Trail;
	/** How many entries of `#trailTrack` have been added to the trail. */
	#added = 0;

	constructor(rope: ObservedRope, options: Partial<JourneyOptions> = {}) {
		this.#rope = rope;
		this.source = rope.source;
		this.sourceLineAt = rope.sourceLineAt;
		this.motions = options.motions ?? rope.motions;
		this.knots = options.knots ?? rope.knots;
		this.trailKnot = Math.min(options.trailKnot ?? Infinity, this.knots - 1);
		// A set of visited cells does not say where a knot was at any step.
		if (!rope.visited) for (const track of rope.tracks) this.#trackByKnot[track.knot] = track;
		this.#trailTrack =
			rope.visited?.knot === this.trailKnot ? rope.visited : this.#trackByKnot[this.trailKnot];
		this.wholeTrail = this.#trailTrack?.hasEveryCell === true && rope.stopsAt === undefined;
		this.#trail = new Trail((this.#trailTrack?.steps.length ?? 0) + 1);
		this.#trail.visit(0, 0, 0);
	}

	with(change: Partial<JourneyOptions>): Journey {
		const {motions = this.motions, knots = this.knots, trailKnot = this.trailKnot} = change;
		return new ObservedJourney(this.#rope, {motions, knots, trailKnot});
	}

	knotsAt(step: number): Knots {
		return Array.from({length: this.knots}, (_, knot) => {
			const cell = cellAt(this.#trackByKnot[knot], step);
			return isOnGrid(cell) ? cell : undefined;
		});
	}

	trailTo(step: number): Trail {
		const track = this.#trailTrack;
		for (; track && track.steps[this.#added] <= step; this.#added++) {
			const cell = track.cell(this.#added);
			if (isOnGrid(cell)) this.#trail.visit(...cell, track.steps[this.#added]);
		}
		return this.#trail;
	}

	prepare(step: number): Work<void> {
		const reached = this.#trailTrack?.steps[this.#added] ?? step;
		return inSlices(reached - 1, step, stepsPerSlice, (end) => this.trailTo(end));
	}
}
