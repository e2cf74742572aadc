import type {Point} from '../common/geometry.js';
import type {Rule} from './rule.js';

/** Knots, head first, that follow the head by a rule. */
export class Rope {
	/** Each knot's x, then its y. */
	readonly cells: Int32Array;

	constructor(
		readonly length: number,
		readonly rule: Rule,
	) {
		this.cells = new Int32Array(length * 2);
	}

	at(knot: number): Point {
		return [this.cells[knot * 2], this.cells[knot * 2 + 1]];
	}

	knots(): Point[] {
		const knots: Point[] = [];
		for (let knot = 0; knot < this.length; knot++) knots.push(this.at(knot));
		return knots;
	}

	/**
	 * Moves the head one step and lets the others follow. Returns whether the rope was taut: every knot
	 * moved as the head did, so more steps the same way would only slide it along.
	 */
	pull(headMove: Point): boolean {
		const {cells, rule} = this;
		cells[0] += headMove[0];
		cells[1] += headMove[1];
		let move = headMove;
		let taut = true;
		for (let index = 2; index < cells.length; index += 2) {
			move = rule.follow(
				[cells[index - 2] - cells[index], cells[index - 1] - cells[index + 1]],
				move,
				headMove,
			);
			if (rule.stopsAtRestingKnot && move[0] === 0 && move[1] === 0) return false;
			cells[index] += move[0];
			cells[index + 1] += move[1];
			taut &&= move[0] === headMove[0] && move[1] === headMove[1];
		}
		return taut;
	}

	/** Moves the whole rope as one piece. */
	slide(move: Point, steps: number): void {
		for (let index = 0; index < this.cells.length; index += 2) {
			this.cells[index] += move[0] * steps;
			this.cells[index + 1] += move[1] * steps;
		}
	}
}
