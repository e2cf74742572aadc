/**
 * The rope and its trail at any step. One walk through the motions records the trail and saves the rope
 * every so often; a seek restores the last saved rope and replays the few steps from there.
 */
import type {Point} from '../common/geometry.js';
import type {Work} from '../common/work.js';
import type {Motions} from '../motions/motions.js';
import {type Rule, standard} from './rule.js';
import {Trail} from './trail.js';
import {stepsPerSlice, Walker} from './walker.js';

/** At 1,000 knots and 10 million steps, the saved ropes take 80 MB and a seek makes a million moves. */
const saveEvery = 1024;

export class Timeline {
	readonly trail: Trail;
	readonly #scout: Walker;
	readonly #cursor: Walker;
	readonly #saved: Int32Array;

	constructor(
		readonly motions: Motions,
		readonly knots: number,
		readonly rule: Rule = standard,
		/** The knot whose trail is kept. */
		readonly trailKnot = knots - 1,
	) {
		this.#scout = new Walker(motions, knots, rule);
		this.#cursor = new Walker(motions, knots, rule);
		this.#saved = new Int32Array((Math.floor(motions.steps / saveEvery) + 1) * knots * 2);
		this.trail = new Trail(motions.steps + 1);
		this.trail.visit(0, 0, 0);
	}

	/** The last step recorded so far. Asking about a later one records up to it first, however long that takes. */
	get reached(): number {
		return this.#scout.step;
	}

	/** Records up to a step in slices, for callers that must not block. */
	*prepare(step: number): Work<void> {
		while (this.reached < step) {
			this.record(Math.min(step, this.reached + stepsPerSlice(this.knots)));
			yield this.reached / step;
		}
	}

	knotsAt(step: number): Point[] {
		this.record(step);
		const cursor = this.#cursor;
		const save = Math.floor(step / saveEvery);
		if (cursor.step > step || cursor.step < save * saveEvery) {
			const size = this.knots * 2;
			cursor.restore(save * saveEvery, this.#saved.subarray(save * size, (save + 1) * size));
		}
		cursor.walkTo(step);
		return cursor.rope.knots();
	}

	visitedAt(step: number): number {
		this.record(step);
		return this.trail.countAt(step);
	}

	/** A walker of the caller's own, standing at a step. */
	walkerAt(step: number): Walker {
		const walker = new Walker(this.motions, this.knots, this.rule);
		walker.restore(step, Int32Array.from(this.knotsAt(step).flat()));
		return walker;
	}

	/** Records up to a step at once. */
	record(step: number): void {
		const scout = this.#scout;
		while (scout.step < step) {
			const save = Math.floor(scout.step / saveEvery) + 1;
			scout.walkTo(Math.min(step, save * saveEvery), {knot: this.trailKnot, visit: this.trail.visit});
			if (scout.step === save * saveEvery) this.#saved.set(scout.rope.cells, save * this.knots * 2);
		}
	}
}
