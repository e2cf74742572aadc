/**
 * Ranks the lines that ran in a knot's turn to move. Every turn is a small test, which passes if the knot did what
 * the rule says. A line is likely to be at fault if the turns that run it often fail, and so is a condition if turns
 * fail more often after the branch that it took.
 */
import {minus, same} from '../../common/geometry.js';
import {stay} from '../../rope/rule.js';
import {compares, hasArithmetic, isCondition, isLoop, withInputs} from './code.js';
import {moveByRule, moveOf, type WatchedRope} from './find-rope.js';
import {eventsIn, type Trace, type TraceEvent} from './trace.js';

type WrongWrite = {
	/** The last write to the knot's wrong coordinate. If that was not written, the last write to the other. */
	write: TraceEvent | undefined;
	/** The last time at which a condition could have made a difference. */
	until: number;
	/** Whether a line only worked out the coordinate that is correct. */
	isOtherAxis: (event: TraceEvent) => boolean;
};

const lineKey = (event: TraceEvent | undefined): string => `${event?.source.file}:${event?.source.line}`;

/** A line, and the next one to run after it and its calls. */
function branchKey({events}: Trace, event: TraceEvent): string {
	let next = event.time + 1;
	while ((events[next]?.depth ?? 0) > event.depth) next++;
	// After a call, its line is written again. What a `return` decides shows in its caller's next line.
	if (next > event.time + 1 || (events[next]?.depth ?? 0) < event.depth) next++;
	return `${lineKey(event)} ${lineKey(events[next])}`;
}

const highestFirst = (events: TraceEvent[], score: (event: TraceEvent) => number): TraceEvent[] =>
	events.toSorted((a, b) => score(b) - score(a));

/** A line that computes a value counts for more than the write that only stores it, and that for more than a call or a loop. */
function weightOf(event: TraceEvent, write: TraceEvent | undefined): number {
	if (hasArithmetic(event) && !isLoop(event) && event.depth >= (write?.depth ?? 0)) return 1.5;
	return event === write ? 1.25 : 1;
}

export class Turns {
	/** How many turns ran each line and took each branch, and how many of those failed. */
	readonly #counts = new Map<string, {failed: number; all: number}>();

	constructor(
		readonly trace: Trace,
		readonly rope: WatchedRope,
	) {
		for (let step = 1; step < rope.steps.length; step++) {
			for (let knot = 1; knot < rope.knots.length; knot++) {
				const result = this.#result(step, knot);
				const events = result ? this.#eventsOf(step, knot) : [];
				for (const key of new Set(events.flatMap((event) => [lineKey(event), branchKey(trace, event)]))) {
					const {failed = 0, all = 0} = this.#counts.get(key) ?? {};
					this.#counts.set(key, {failed: failed + Number(result === 'failed'), all: all + 1});
				}
			}
		}
	}

	/**
	 * The lines that decided what a knot did in a step. The line that computed its position comes first, if it moved.
	 * Then come the riskiest condition and the nearest one. After those are the calculations behind that condition,
	 * if the knot should have stayed or did stay, and otherwise those behind the position.
	 */
	linesFor(step: number, knot: number): TraceEvent[] {
		const {trace, rope} = this;
		const events = this.#eventsOf(step, knot);
		const first = events[0]?.time ?? 0;
		const hasFailed = this.#result(step, knot) === 'failed';
		const failureRate = (key: string): number => (hasFailed ? this.#failureRate(key) : 1);
		const risk = (event: TraceEvent): number =>
			failureRate(branchKey(trace, event)) - failureRate(lineKey(event));

		const {write, until, isOtherAxis} = this.#wrongWrite(step, knot);
		const writeInputs = write ? withInputs(trace, write, first, isOtherAxis) : [];
		const computing = highestFirst(
			writeInputs,
			(event) => failureRate(lineKey(event)) * weightOf(event, write),
		);

		const candidates = events.filter(
			(event) => isCondition(event) && event.time <= until && !computing.includes(event),
		);
		const [computed] = computing;
		const nearest =
			computed && candidates.findLast(({time, depth}) => time < computed.time && depth <= computed.depth);
		const byRisk = highestFirst(candidates, risk);
		const risky = byRisk.filter((event) => risk(event) > 0.05);
		const condition = risky[0] ?? nearest ?? byRisk[0];

		const shouldStay = knot > 0 && same(moveByRule(rope.knots[knot - 1], rope.knots[knot], step), stay);
		const inputs = condition && (shouldStay || !write) ? withInputs(trace, condition, first) : computing;
		const calculations = inputs.filter(
			(event) => !isLoop(event) && (compares(event) || hasArithmetic(event)),
		);
		const leading = [computed, condition, nearest].filter((event) => event !== undefined);
		return [...leading, ...risky, ...calculations, ...computing, ...byRisk];
	}

	/** Undefined where the turn tests nothing: the leader stayed, or the gap is wider than a correct rope's can be. */
	#result(step: number, knot: number): 'passed' | 'failed' | undefined {
		if (knot === 0) return undefined;
		const [leader, follower] = this.rope.knots.slice(knot - 1);
		const gap = minus(leader.cells[step], follower.cells[step - 1]);
		if (!gap.every((value) => Math.abs(value) <= 2)) return undefined;
		if (!same(moveOf(follower, step), moveByRule(leader, follower, step))) return 'failed';
		return same(moveOf(leader, step), stay) ? undefined : 'passed';
	}

	/** One is added so that a line that ran once counts for less than one that often fails. */
	#failureRate(key: string): number {
		const {failed = 0, all = 0} = this.#counts.get(key) ?? {};
		return failed / (all + 1);
	}

	/** A turn runs from the last move of an earlier knot to the end of the step, or is one pass of a loop over the knots. */
	#eventsOf(step: number, knot: number): TraceEvent[] {
		const {knots, steps} = this.rope;
		const {first, last} = steps[step];
		const writes = knots.map(({position}) => position.changesIn(first, last));
		const [firstWrite = Infinity] = writes[knot];
		const earlierMove =
			writes
				.slice(0, knot)
				.flat()
				.findLast((time) => time < firstWrite) ?? first - 1;
		const events = eventsIn(this.trace, earlierMove + 1, last);
		if (knots.length === 2) return events;

		const lastWrite = writes[knot].at(-1);
		const loop = events.find((event) => event.time < firstWrite && isLoop(event));
		const nextPass =
			loop && events.find(({source, time}) => source === loop.source && time > (lastWrite ?? loop.time));
		return loop && nextPass
			? eventsIn(this.trace, loop.time, nextPass.time)
			: eventsIn(this.trace, earlierMove + 1, lastWrite ?? last);
	}

	#wrongWrite(step: number, knot: number): WrongWrite {
		const {trace, rope} = this;
		const {first, last} = rope.steps[step];
		const follower = rope.knots[knot];
		const error =
			knot > 0 ? minus(moveOf(follower, step), moveByRule(rope.knots[knot - 1], follower, step)) : stay;
		const errors = rope.coordinates.axes.convert(error);
		const axes = [follower.position.first, follower.position.second];
		const wrongTime = axes
			.flatMap((axis, index) => (errors[index] ? axis.changesIn(first, last) : []))
			.at(-1);
		const time = wrongTime ?? follower.position.changesIn(first, last).at(-1) ?? -1;
		const correctValue = wrongTime === undefined ? undefined : axes[errors.indexOf(0)]?.at(last);
		const isOtherAxis = (event: TraceEvent): boolean => {
			const changed = [...trace.histories.values()].filter(
				(each) => each.lastChange(event.time) === event.time,
			);
			return changed.length > 0 && changed.every((each) => each.at(event.time) === correctValue);
		};
		return {write: trace.events[time], until: wrongTime ?? last, isOtherAxis};
	}
}
