/**
 * Ranks the lines that ran in a knot's turn to move. Every turn is a small test, which passes if the knot did what
 * the rule says. A line is suspect if the turns that run it are mostly wrong, and a condition is suspect if the
 * branch that it took makes a wrong turn more likely.
 */
import {minus, same} from '../../common/geometry.js';
import {stay} from '../../rope/rule.js';
import {compares, hasArithmetic, isCondition, isLoop, withInputs} from './code.js';
import {type FoundRope, moveByRule, moveOf} from './find-rope.js';
import {eventsIn, type Trace, type TraceEvent} from './trace.js';

const lineKey = (event: TraceEvent | undefined): string => `${event?.source.file}:${event?.source.line}`;

const highestFirst = (events: TraceEvent[], score: (event: TraceEvent) => number): TraceEvent[] =>
	events.toSorted((a, b) => score(b) - score(a));

export class Turns {
	/** How many turns ran each line and took each branch, and how many of those were wrong. */
	readonly #counts = new Map<string, {wrong: number; all: number}>();

	constructor(
		readonly trace: Trace,
		readonly rope: FoundRope,
	) {
		for (let index = 1; index < rope.steps.length; index++) {
			for (let knot = 1; knot < rope.knots.length; knot++) {
				const verdict = this.#verdict(index, knot);
				const events = verdict ? this.#eventsOf(index, knot) : [];
				for (const key of new Set(events.flatMap((event) => [lineKey(event), this.#branchKey(event)]))) {
					const {wrong = 0, all = 0} = this.#counts.get(key) ?? {};
					this.#counts.set(key, {wrong: wrong + Number(verdict === 'wrong'), all: all + 1});
				}
			}
		}
	}

	/** The lines that decided what a knot did at an index of `steps`, the likeliest to be at fault first. */
	linesFor(index: number, knot: number): TraceEvent[] {
		const events = this.#eventsOf(index, knot);
		const first = events[0]?.time ?? 0;
		const isWrong = this.#verdict(index, knot) === 'wrong';
		const share = (key: string): number => (isWrong ? this.#wrongShare(key) : 0);
		const gain = (event: TraceEvent): number => share(this.#branchKey(event)) - share(lineKey(event));
		const score = (event: TraceEvent): number => share(lineKey(event)) + (hasArithmetic(event) ? 0.1 : 0);

		const {write, isSkipped} = this.#writeOf(index, knot);
		const inputs = write
			? highestFirst(
					withInputs(this.trace, write, first).filter((each) => !isLoop(each)),
					score,
				)
			: [];
		const ranBefore = events.filter(
			(event) => isCondition(event) && (isSkipped || event.time < (write?.time ?? 0)),
		);
		const conditions = highestFirst(isSkipped ? ranBefore : ranBefore.toReversed(), gain);
		const decisive = conditions.filter((event) => gain(event) > 0.05);
		const conditionInputs = conditions
			.slice(0, 1)
			.flatMap((event) => withInputs(this.trace, event, first))
			.filter((event, place) => place === 0 || compares(event) || hasArithmetic(event));
		return [
			...inputs.slice(0, 1),
			...decisive,
			...inputs.filter(hasArithmetic),
			...conditionInputs,
			...conditions,
			...inputs,
		];
	}

	/** Undefined where the turn tests nothing: the leader stayed, or the gap is wider than a correct rope's can be. */
	#verdict(index: number, knot: number): 'wrong' | 'correct' | undefined {
		if (knot === 0) return undefined;
		const [leader, follower] = this.rope.knots.slice(knot - 1);
		const gap = minus(leader.cells[index], follower.cells[index - 1]);
		if (!gap.every((value) => Math.abs(value) <= 2)) return undefined;
		if (!same(moveOf(follower, index), moveByRule(leader, follower, index))) return 'wrong';
		return same(moveOf(leader, index), stay) ? undefined : 'correct';
	}

	/** One is added so that a line that ran once counts for less than one that is often wrong. */
	#wrongShare(key: string): number {
		const {wrong = 0, all = 0} = this.#counts.get(key) ?? {};
		return wrong / (all + 1);
	}

	/** A line, and the next one to run after it and its calls. */
	#branchKey(event: TraceEvent): string {
		const {events} = this.trace;
		let next = event.time + 1;
		while ((events[next]?.depth ?? 0) > event.depth) next++;
		// After a call, its line is written again. What a `return` decides shows in its caller's next line.
		if (next > event.time + 1 || (events[next]?.depth ?? 0) < event.depth) next++;
		return `${lineKey(event)} ${lineKey(events[next])}`;
	}

	/** A turn starts when the leader has moved. In a loop over the knots, it is one pass. */
	#eventsOf(index: number, knot: number): TraceEvent[] {
		const {knots, steps} = this.rope;
		const {first, last} = steps[index];
		const writes = knots.map(({position}) => position.changesIn(first, last));
		const [ownFirst = Infinity] = writes[knot];
		const ownLast = writes[knot].at(-1);
		const leaderLast =
			writes
				.slice(0, knot)
				.flat()
				.findLast((time) => time < ownFirst) ?? first - 1;
		const events = eventsIn(this.trace, leaderLast + 1, last);
		if (knots.length === 2) return events;
		const start = events.find((event) => event.time < ownFirst && isLoop(event));
		const nextPass =
			start && events.find(({source, time}) => source === start.source && time > (ownLast ?? start.time));
		return eventsIn(this.trace, start?.time ?? leaderLast + 1, nextPass?.time ?? ownLast ?? last);
	}

	/** The last write to the knot's wrong number. If that number was not written, the last write to the other. */
	#writeOf(index: number, knot: number): {write: TraceEvent | undefined; isSkipped: boolean} {
		const {steps, knots, coordinates} = this.rope;
		const {first, last} = steps[index];
		const {position} = knots[knot];
		const move = moveOf(knots[knot], index);
		const error = knot > 0 ? minus(move, moveByRule(knots[knot - 1], knots[knot], index)) : stay;
		const errors = coordinates.axes.convert(error);
		const wrongWrites = [position.first, position.second].flatMap((history, axis) =>
			errors[axis] === 0 ? [] : history.changesIn(first, last),
		);
		const time = wrongWrites.at(-1) ?? position.changesIn(first, last).at(-1);
		const isSkipped = time === undefined || (wrongWrites.length === 0 && !same(error, stay));
		return {write: time === undefined ? undefined : this.trace.events[time], isSkipped};
	}
}
