/** The journey that a log tells of, and no more than that. */
import {origin} from '../../common/geometry.js';
import {inSlices, type Work} from '../../common/work.js';
import type {Motions} from '../../motions/motions.js';
import type {Journey, JourneyOptions, Knots} from '../../rope/journey.js';
import {Trail} from '../../rope/trail.js';
import {cellAt, isOnGrid, type Reading, type Track} from './reading.js';

const stepsPerSlice = 20_000;

export class LogJourney implements Journey {
	readonly source: Journey['source'];
	readonly motions: Motions;
	readonly knots: number;
	readonly trailKnot: number;
	readonly wholeTrail: boolean;
	readonly #reading: Reading;
	readonly #tracks: (Track | undefined)[] = [];
	readonly #visits: Track | undefined;
	readonly #trail: Trail;
	/** How many of the visits are in the trail. */
	#taken = 0;

	constructor(reading: Reading, description: string, {motions, knots, trailKnot}: JourneyOptions) {
		this.source = {id: 'your log', description};
		this.motions = motions;
		this.knots = knots;
		this.trailKnot = trailKnot;
		this.#reading = reading;
		// A set does not say where a knot was at any step.
		if (!reading.visits) for (const track of reading.tracks) this.#tracks[track.knot] = track;
		this.#visits = reading.visits?.knot === trailKnot ? reading.visits : this.#tracks[trailKnot];
		this.wholeTrail = this.#visits?.whole === true && reading.stopsAt === undefined;
		this.#trail = new Trail((this.#visits?.steps.length ?? 0) + 1);
		this.#trail.visit(0, 0, 0);
	}

	with({
		motions = this.motions,
		knots = this.knots,
		trailKnot = this.trailKnot,
	}: Partial<JourneyOptions>): Journey {
		const subject = {motions, knots, trailKnot: Math.min(trailKnot, knots - 1)};
		return new LogJourney(this.#reading, this.source.description, subject);
	}

	knotsAt(step: number): Knots {
		return Array.from({length: this.knots}, (_, knot) => {
			const track = this.#tracks[knot];
			const cell = cellAt(track, step) ?? (track && step === 0 ? origin : undefined);
			return isOnGrid(cell) ? cell : undefined;
		});
	}

	trailTo(step: number): Trail {
		const visits = this.#visits;
		for (; visits && visits.steps[this.#taken] <= step; this.#taken++) {
			const cell = visits.cell(this.#taken);
			if (isOnGrid(cell)) this.#trail.visit(...cell, visits.steps[this.#taken]);
		}
		return this.#trail;
	}

	prepare(step: number): Work<void> {
		const reached = this.#visits?.steps[this.#taken] ?? step;
		return inSlices(reached - 1, step, stepsPerSlice, (end) => this.trailTo(end));
	}
}
