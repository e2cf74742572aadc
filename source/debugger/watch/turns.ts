/** Divides the lines of a step into the turns of its knots. */
import {same} from '../../common/geometry.js';
import {eventsIn, type SourceLine, startsPass, type Trace, type TraceEvent} from './trace.js';
import {cellByRule, type WatchedRope} from './watched-rope.js';

/** The lines that ran, and the one at which something was seen to go wrong. */
export type Passage = {events: TraceEvent[]; marked?: TraceEvent};

/** A loop or a function that runs once for each knot. Its pass for knot `k` has the index `k + offset`. */
type KnotLoop = {source: SourceLine; offset: number};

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
		const afterLeader = (earlierMoves.findLast((time) => time < (writes[0] ?? Infinity)) ?? first - 1) + 1;
		const isTail = knot === this.rope.knots.length - 1;
		if (!this.#loop) return eventsIn(this.trace, afterLeader, (isTail ? undefined : writes.at(-1)) ?? last);

		const passes = this.#passes(step, this.#loop.source);
		// A function's pass begins with the line that calls it.
		const [start, next = last + 1] = passes
			.slice(knot + this.#loop.offset)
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
		if (write !== undefined) return {events, marked: this.trace.events[write]};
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
		const loops = [...sources].flatMap((source) => [-1, 0].map((offset) => ({source, offset})));
		return loops.find(({source, offset}) =>
			moves.every(
				({step, knot, time}) =>
					this.#passes(step, source).findLastIndex((pass) => pass.time <= time) === knot + offset,
			),
		);
	}
}
