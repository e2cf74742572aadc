import {inSlices, type Work} from '../common/work.js';
import {headingMoves, type Motions} from '../motions/motions.js';
import {Rope} from './rope.js';
import type {Rule} from './rule.js';

/** A callback for one knot's position after each step. */
type KnotListener = {knot: number; visit: (x: number, y: number, step: number) => void};

/** A rope on its way through some motions. It only goes forwards, and keeps no history. */
export class Walker {
	readonly rope: Rope;
	step = 0;
	/** The motion that made the current step; -1 at the start. */
	motion = -1;

	constructor(
		readonly motions: Motions,
		knots: number,
		rule: Rule,
	) {
		this.rope = new Rope(knots, rule);
	}

	get endsMotion(): boolean {
		return this.step === this.motions.startOf(this.motion + 1);
	}

	/** Continues from a step at which the rope's cells were saved. */
	restore(step: number, cells: Int32Array): void {
		this.step = step;
		this.motion = this.motions.indexAt(step);
		this.rope.cells.set(cells);
	}

	/** Walks in slices, for callers that must not block. */
	walk(target: number, listener?: KnotListener): Work<void> {
		return inSlices(this.step, target, stepsPerSlice(this.rope.length), (end) => this.walkTo(end, listener));
	}

	walkTo(target: number, listener?: KnotListener): void {
		const {motions, rope} = this;
		const offset = (listener?.knot ?? 0) * 2;
		while (this.step < target) {
			if (this.endsMotion) this.motion++;
			const move = headingMoves[motions.headings[this.motion]];
			const end = Math.min(motions.ends[this.motion], target);
			let taut = false;
			while (this.step < end && !taut) {
				taut = rope.pull(move);
				this.step++;
				listener?.visit(rope.cells[offset], rope.cells[offset + 1], this.step);
			}

			// A taut rope slides through the rest of the motion, at a cost that does not grow with its length.
			const rest = end - this.step;
			if (rest === 0) continue;
			for (let ahead = 1; listener && ahead <= rest; ahead++) {
				const x = rope.cells[offset] + move[0] * ahead;
				listener.visit(x, rope.cells[offset + 1] + move[1] * ahead, this.step + ahead);
			}
			rope.slide(move, rest);
			this.step = end;
		}
	}
}

/** How many steps make a slice of long work: a few milliseconds, whatever the rope's length. */
export const stepsPerSlice = (knots: number): number => Math.ceil(400_000 / (knots + 10));
