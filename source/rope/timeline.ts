/**
 * The journey of a rope under a rule. One walk through the motions records the trail and saves the rope
 * at regular steps; a seek restores the last saved rope and replays the few steps from there.
 */
import type {Point} from '../common/geometry.js';
import {inSlices, type Work} from '../common/work.js';
import type {Motions} from '../motions/motions.js';
import type {Journey, JourneyOptions} from './journey.js';
import {type Rule, standard} from './rule.js';
import {Trail} from './trail.js';
import {stepsPerSlice, Walker} from './walker.js';

/** At 1,000 knots and 10 million steps, the saved ropes take 80 MB and a seek makes a million moves. */
const saveEvery = 1024;

export class Timeline implements Journey {
	readonly wholeTrail = true;
	#trail: Trail | undefined;
	/** Walks forwards once, and records the trail and the saved ropes. */
	readonly #recorder: Walker;
	/** Goes to whichever step is asked for. */
	readonly #cursor: Walker;
	readonly #saved: Int32Array;
	/** The rope at the cursor and one step behind it, as drawing and searching ask for both. */
	#recent: [before: Point[], now: Point[]];

	constructor(
		readonly motions: Motions,
		readonly knots: number,
		readonly source: Rule = standard,
		readonly trailKnot = knots - 1,
	) {
		this.#recorder = new Walker(motions, knots, source);
		this.#cursor = new Walker(motions, knots, source);
		this.#saved = new Int32Array((Math.floor(motions.steps / saveEvery) + 1) * knots * 2);
		this.#recent = [[], this.#cursor.rope.knots()];
	}

	with({
		motions = this.motions,
		knots = this.knots,
		trailKnot = this.trailKnot,
	}: Partial<JourneyOptions>): Timeline {
		return new Timeline(motions, knots, this.source, trailKnot);
	}

	forget(): void {
		this.#trail = undefined;
		this.#recorder.restore(0, new Int32Array(this.knots * 2));
	}

	prepare(step: number): Work<void> {
		return inSlices(this.#recorder.step, step, stepsPerSlice(this.knots), (end) => this.trailTo(end));
	}

	knotsAt(step: number): Point[] {
		return this.#ropeAt(step).slice();
	}

	#ropeAt(step: number): Point[] {
		const cursor = this.#cursor;
		if (step === cursor.step - 1) return this.#recent[0];
		if (step !== cursor.step) {
			const before = step === cursor.step + 1 ? this.#recent[1] : this.#seek(Math.max(0, step - 1));
			cursor.walkTo(step);
			this.#recent = [before, cursor.rope.knots()];
		}
		return this.#recent[1];
	}

	#seek(step: number): Point[] {
		this.trailTo(step);
		const cursor = this.#cursor;
		const save = Math.floor(step / saveEvery);
		if (cursor.step > step || cursor.step < save * saveEvery) {
			const size = this.knots * 2;
			cursor.restore(save * saveEvery, this.#saved.subarray(save * size, (save + 1) * size));
		}
		cursor.walkTo(step);
		return cursor.rope.knots();
	}

	trailTo(step: number): Trail {
		const recorder = this.#recorder;
		if (!this.#trail) {
			this.#trail = new Trail(this.motions.steps + 1);
			this.#trail.visit(0, 0, 0);
		}
		while (recorder.step < step) {
			const save = Math.floor(recorder.step / saveEvery) + 1;
			recorder.walkTo(Math.min(step, save * saveEvery), {knot: this.trailKnot, visit: this.#trail.visit});
			if (recorder.step === save * saveEvery) this.#saved.set(recorder.rope.cells, save * this.knots * 2);
		}
		return this.#trail;
	}
}
