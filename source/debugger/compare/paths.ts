import type {Point} from '../../common/geometry.js';
import type {Motions} from '../../motions/motions.js';
import {type Rule, standard} from '../../rope/rule.js';
import {Walker} from '../../rope/walker.js';

const blockSteps = 256;
/** At most 256 MB of blocks are kept, which covers the longest log of ten knots. */
const mostValues = 2 ** 26;

/**
 * Where any knot is at any step, under a rule. Reading a log asks that millions of times, mostly about the first
 * steps, so whole blocks of steps are kept where a `Timeline` would replay them.
 */
export class Paths {
	readonly #walker: Walker;
	/** The rope at the start of each block that has been reached. */
	readonly #saved: Int32Array[];
	#blocks: Int32Array[] = [];
	#held = 0;

	constructor(
		readonly motions: Motions,
		readonly knots: number,
		readonly rule: Rule = standard,
	) {
		this.#walker = new Walker(motions, knots, rule);
		this.#saved = [this.#walker.rope.cells.slice()];
	}

	at(step: number, knot: number): Point {
		const block = Math.floor(step / blockSteps);
		const cells = this.#blocks[block] ?? this.#fill(block);
		const index = ((step % blockSteps) * this.knots + knot) * 2;
		return [cells[index], cells[index + 1]];
	}

	rope(step: number, knots = this.knots): Point[] {
		return Array.from({length: knots}, (_, knot) => this.at(step, knot));
	}

	/** After the last step, the rope stays where it is. */
	#fill(block: number): Int32Array {
		const walker = this.#walker;
		const within = (step: number): number => Math.min(step, this.motions.steps);
		const known = Math.min(block, this.#saved.length - 1);
		walker.restore(within(known * blockSteps), this.#saved[known]);
		for (let next = known + 1; next <= block; next++) {
			walker.walkTo(within(next * blockSteps));
			this.#saved.push(walker.rope.cells.slice());
		}
		const cells = new Int32Array(blockSteps * this.knots * 2);
		for (let step = 0; step < blockSteps; step++) {
			walker.walkTo(within(block * blockSteps + step));
			cells.set(walker.rope.cells, step * this.knots * 2);
		}
		if (this.#held > mostValues) [this.#blocks, this.#held] = [[], 0];
		this.#held += cells.length;
		this.#blocks[block] = cells;
		return cells;
	}
}
