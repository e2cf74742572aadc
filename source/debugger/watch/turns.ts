/** Divides the lines of a step into the turns of its knots. */
import {same} from '../../common/geometry.js';
import {eventsIn, type SourceLine, startsPass, type Trace, type TraceEvent} from './trace.js';
import {cellByRule, type WatchedRope} from './watched-rope.js';

/** The lines that ran, and the one at which something was seen to go wrong. */
export type Passage = {events: TraceEvent[]; marked?: TraceEvent};

/** A loop or a function that runs once for each knot. */
type KnotLoop = {source: SourceLine; passOf: (knot: number) => number};

export class Turns {
	readonly #loop: KnotLoop | undefined;

	constructor(
		readonly trace: Trace,
		readonly rope: WatchedRope,
	) {
		this.#loop = this.#findLoop();
	}

	/** The times at which a knot was changed during a step. */
	writes(step: number, knot: number): number[] {
		const {first, last} = this.rope.steps[step];
		return this.rope.knots[knot].position.changesIn(first, last);
	}

	eventsOf(step: number, knot: number): TraceEvent[] {
		const {first, last} = this.rope.steps[step];
		const writes = this.writes(step, knot);
		if (knot === 0) return eventsIn(this.trace, first, writes.at(-1) ?? last);

		const earlierMoves = this.rope.knots.slice(0, knot).map((_, each) => this.writes(step, each)[0]);
		// With no loop to go by, a knot that stays may have had its turn anywhere in the step.
		const ownMove = writes[0] ?? (this.#loop ? Infinity : 0);
		const afterLeader = (earlierMoves.findLast((time) => time < ownMove) ?? first - 1) + 1;
		const isTail = knot === this.rope.knots.length - 1;
		if (!this.#loop) return eventsIn(this.trace, afterLeader, (isTail ? undefined : writes.at(-1)) ?? last);

		const passes = this.#passes(step, this.#loop.source);
		// A function's pass begins with the line that calls it.
		const [start, next = last + 1] = passes
			.slice(this.#loop.passOf(knot))
			.map(({kind, time}) => (kind === 'function' ? time - 1 : time));
		if (start === undefined) return [];
		return eventsIn(this.trace, knot === 1 ? Math.min(start, afterLeader) : start, next - 1);
	}

	/** If the knot did not do what the rule says, this marks its last change, or else the last condition before a move was skipped. */
	passage(step: number, knot: number): Passage {
		const events = this.eventsOf(step, knot);
		const [leader, follower] = this.rope.knots.slice(knot - 1);
		if (knot === 0 || same(cellByRule(leader, follower, step), follower.cells[step])) return {events};
		const write = this.writes(step, knot).at(-1);
		const marked = this.trace.events[write ?? -1];
		if (marked) return {events: [...events, marked], marked};
		const deciding = this.#linesBeforeMoves();
		return {
			events,
			marked: events.findLast(({kind, source}) => kind === 'condition' && deciding.has(source)),
		};
	}

	/** Each step in which a knot other than the head moved, with that knot and the time of its last change. */
	#moves(): {step: number; knot: number; time: number}[] {
		return [...this.rope.steps.keys()].slice(1).flatMap((step) =>
			[...this.rope.knots.keys()].slice(1).flatMap((knot) =>
				this.writes(step, knot)
					.slice(-1)
					.map((time) => ({step, knot, time})),
			),
		);
	}

	/** A condition that never comes before a move, such as one on recording the cell, cannot have skipped one. */
	#linesBeforeMoves(): Set<SourceLine> {
		const events = this.#moves().flatMap(({step, knot, time}) =>
			this.eventsOf(step, knot).filter((event) => event.time <= time),
		);
		return new Set(events.map(({source}) => source));
	}

	#passes(step: number, source: SourceLine): TraceEvent[] {
		const {first, last} = this.rope.steps[step];
		return eventsIn(this.trace, first, last).filter((event) => event.source === source && startsPass(event));
	}

	/** The first loop or function whose passes are in step with every move of every knot. */
	#findLoop(): KnotLoop | undefined {
		const moves = this.#moves();
		if (moves.every(({knot}) => knot === 1)) return undefined;
		const {first, last} = this.rope.steps[moves[0]?.step ?? 0];
		const sources = new Set(
			eventsIn(this.trace, first, last)
				.filter(startsPass)
				.map(({source}) => source),
		);
		const followers = this.rope.knots.length - 1;
		const orders = [(knot: number) => knot - 1, (knot: number) => knot, (knot: number) => followers - knot];
		const loops = [...sources].flatMap((source) => orders.map((passOf) => ({source, passOf})));
		return loops.find(({source, passOf}) =>
			moves.every(({step, knot, time}) => {
				const passes = this.#passes(step, source);
				const index = passes.findLastIndex((pass) => pass.time <= time);
				// A new rope may be stored whole, after a pass for each knot. A recursion has one more, in which it ends.
				const count = passes.length - Number(passes.length > followers && passes[0].depth < passes[1].depth);
				const isStoredWhole = this.writes(step, 0).includes(time) && count === followers;
				return index === passOf(knot) || isStoredWhole;
			}),
		);
	}
}
