/** Divides the lines of a step into the turns of its knots. */
import {writeCell} from '../../common/axes.js';
import {same} from '../../common/geometry.js';
import type {WrongCell} from '../../rope/journey.js';
import {cellByRule, type WatchedRope} from './find-rope.js';
import {eventsIn, type SourceLine, startsPass, type Trace, type TraceEvent} from './trace.js';

/** The lines that ran, and the one at which something was seen to go wrong. A wrong move needs no `text`. */
export type Passage = {events: Trace['events']; marked?: TraceEvent; wrongCell?: WrongCell; text?: string};

/** A loop or a function that runs once for each knot. */
type KnotLoop = {source: SourceLine; passOf: (knot: number) => number};

export class Turns {
	/** Each step in which a knot other than the head moved, with that knot and the time of its last change. */
	readonly #moves: {step: number; knot: number; time: number}[] = [];
	readonly #loop: KnotLoop | undefined;

	constructor(readonly rope: WatchedRope) {
		for (let step = 1; step < rope.steps.length; step++)
			for (let knot = 1; knot < rope.knots.length; knot++)
				for (const time of this.writes(step, knot).slice(-1)) this.#moves.push({step, knot, time});
		this.#loop = this.#findLoop();
	}

	/** The times at which a knot was changed during a step. */
	writes(step: number, knot: number): number[] {
		const {first, last} = this.rope.steps[step];
		return this.rope.knots[knot].position.changesIn(first, last);
	}

	eventsOf(step: number, knot: number): TraceEvent[] {
		const {trace, steps, knots} = this.rope;
		const {first, last} = steps[step];
		const writes = this.writes(step, knot);
		if (knot === 0) return eventsIn(trace, first, writes.at(-1) ?? last);

		const earlierMoves = knots.slice(0, knot).map((_, each) => this.writes(step, each)[0]);
		// With no loop to go by, a knot that stays may have had its turn anywhere in the step.
		const ownMove = writes[0] ?? (this.#loop ? Infinity : 0);
		const afterLeader = (earlierMoves.findLast((time) => time < ownMove) ?? first - 1) + 1;
		if (!this.#loop)
			return eventsIn(trace, afterLeader, knot < knots.length - 1 ? (writes.at(-1) ?? last) : last);

		// A function's pass begins with the line that calls it.
		const [start, next = last + 1] = this.#passes(step, this.#loop.source)
			.slice(this.#loop.passOf(knot))
			.map(({kind, time}) => (kind === 'function' ? time - 1 : time));
		return start === undefined
			? []
			: eventsIn(trace, knot === 1 ? Math.min(start, afterLeader) : start, next - 1);
	}

	/** The lines of a step, without the turns of the knots between the head and the tail. */
	headAndTail(step: number, tail: number): TraceEvent[] {
		const {trace, steps, knots} = this.rope;
		const others = new Set(knots.slice(1, tail).flatMap((_, index) => this.eventsOf(step, index + 1)));
		return eventsIn(trace, steps[step].first, steps[step].last).filter((event) => !others.has(event));
	}

	/** If the knot did not do what the rule says, this marks its last change, or else the last condition before a move was skipped. */
	passage(step: number, knot: number): Passage {
		const {trace, steps, knots, coordinates} = this.rope;
		if (step === 0 || !steps[step] || !knots[knot]) return {events: []};
		const events = this.eventsOf(step, knot);
		const cells = knot > 0 && [knots[knot].cells[step], cellByRule(knots[knot - 1], knots[knot], step)];
		if (!cells || same(cells[0], cells[1])) return {events};
		const marked = trace.events[this.writes(step, knot).at(-1) ?? -1];
		const [actual, correct] = cells.map((cell) => writeCell(coordinates, cell));
		if (marked) return {events: [...events, marked], marked, wrongCell: {actual, correct}};

		// With no loop to go by, the last condition may be from a later knot's turn.
		if (!this.#loop && knot < knots.length - 1) return {events};
		// A condition that never comes before a move, such as one on recording the cell, cannot have skipped one.
		const beforeMoves = this.#moves.flatMap((move) =>
			this.eventsOf(move.step, move.knot).filter(({time}) => time <= move.time),
		);
		const deciding = new Set(beforeMoves.map(({source}) => source));
		return {
			events,
			marked: events.findLast(({kind, source}) => kind === 'condition' && deciding.has(source)),
		};
	}

	#passes(step: number, source?: SourceLine): TraceEvent[] {
		const {first, last} = this.rope.steps[step];
		return eventsIn(this.rope.trace, first, last).filter(
			(event) => startsPass(event) && event.source === (source ?? event.source),
		);
	}

	/** The first loop, or else function, whose passes are in step with every move of every knot. */
	#findLoop(): KnotLoop | undefined {
		if (this.#moves.every(({knot}) => knot === 1)) return undefined;
		const first = this.#passes(this.#moves[0].step);
		// A function that only stores a position would fit too, but it starts when the turn is nearly over.
		const sources = new Set(
			[...first.filter(({kind}) => kind !== 'function'), ...first].map(({source}) => source),
		);
		const followers = this.rope.knots.length - 1;
		const orders = [(knot: number) => knot - 1, (knot: number) => knot, (knot: number) => followers - knot];
		const loops = [...sources].flatMap((source) => orders.map((passOf) => ({source, passOf})));
		return loops.find(({source, passOf}) =>
			this.#moves.every(({step, knot, time}) => {
				const passes = this.#passes(step, source);
				// A new rope may be stored whole, after a pass for each knot. A recursion has one more, in which it ends.
				const count = passes.length - Number(passes.length > followers && passes[0].depth < passes[1].depth);
				const isStoredWhole = this.writes(step, 0).includes(time) && count === followers;
				return isStoredWhole || passes.findLastIndex((pass) => pass.time <= time) === passOf(knot);
			}),
		);
	}
}
