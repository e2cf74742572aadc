/**
 * Ranks the lines that ran in a knot's turn: from its leader's move to its own. Every turn is a small test, which
 * passes if the knot did what the rule says. A line is suspect if the turns that run it are mostly wrong, and a
 * condition is suspect if the branch that it took makes a wrong turn more likely.
 */
import {minus, same} from '../../common/geometry.js';
import type {SourceLine} from '../../rope/journey.js';
import {stay} from '../../rope/rule.js';
import {compares, hasArithmetic, isCondition, isLoop, namesAssigned, namesUsed} from './code.js';
import {type FoundRope, moveByRule, moveOf} from './find-rope.js';
import type {Trace} from './trace.js';

type Turn = {first: number; last: number};

type Counts = {wrong: number; all: number};

const nameOf = (source: SourceLine | undefined): string => `${source?.file}:${source?.line}`;

export class Turns {
	/** How many turns ran each line and took each branch, and how many of those were wrong. */
	readonly #counts = new Map<string, Counts>();

	constructor(
		readonly trace: Trace,
		readonly rope: FoundRope,
	) {
		for (let index = 1; index < rope.steps.length; index++) {
			for (let knot = 1; knot < rope.knots.length; knot++) {
				const verdict = this.#verdict(index, knot);
				if (!verdict) continue;
				const times = this.#timesIn(this.#turn(index, knot));
				for (const key of new Set(times.flatMap((time) => [this.#lineKey(time), this.#branchKey(time)]))) {
					const {wrong = 0, all = 0} = this.#counts.get(key) ?? {};
					this.#counts.set(key, {wrong: wrong + Number(verdict === 'wrong'), all: all + 1});
				}
			}
		}
	}

	/** The lines that decided what a knot did at an index of `steps`, the likeliest to be at fault first. */
	linesFor(index: number, knot: number): SourceLine[] {
		const turn = this.#turn(index, knot);
		const isWrong = this.#verdict(index, knot) === 'wrong';
		const share = (key: string): number => (isWrong ? this.#wrongShare(key) : 0);
		const gain = (time: number): number => share(this.#branchKey(time)) - share(this.#lineKey(time));
		const is = (test: (source: SourceLine) => boolean) => (time: number) => test(this.#sourceAt(time));

		const write = this.#wrongWrite(index, knot);
		const conditions = this.#timesIn(turn).filter(is(isCondition));
		if (write !== undefined) conditions.reverse();
		conditions.sort((a, b) => gain(b) - gain(a));
		const inputs = write === undefined ? [] : this.#inputsOf(write, turn.first);
		const score = (time: number): number =>
			share(this.#lineKey(time)) + 0.1 * Number(is(hasArithmetic)(time));
		inputs.sort((a, b) => score(b) - score(a));
		const conditionInputs = conditions
			.slice(0, 1)
			.flatMap((time) => this.#inputsOf(time, turn.first).slice(1))
			.filter(is((source) => compares(source) || hasArithmetic(source)));
		const decisive = conditions.filter((time) => gain(time) > 0.05);
		const ranked = [
			...inputs.slice(0, 1),
			...decisive,
			...inputs.filter(is(hasArithmetic)),
			...conditions.slice(0, 1),
			...conditionInputs,
			...inputs,
			...conditions,
		];
		return [...new Set(ranked.map((time) => this.#sourceAt(time)))];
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

	#sourceAt(time: number): SourceLine {
		return this.trace.events[time].source as SourceLine;
	}

	#lineKey(time: number): string {
		return nameOf(this.trace.events[time].source);
	}

	/** A line, and the next one to run after it and its calls. */
	#branchKey(time: number): string {
		const {events} = this.trace;
		const {source, depth} = events[time];
		let next = time + 1;
		while (next < events.length && (events[next].source === source || events[next].depth > depth)) next++;
		// A line that returns has its effect on the branch that its caller takes.
		if (events[next]?.depth < depth) next++;
		return `${nameOf(source)} ${nameOf(events[next]?.source)}`;
	}

	#timesIn({first, last}: Turn): number[] {
		const times = Array.from({length: last - first + 1}, (_, offset) => first + offset);
		return times.filter((time) => this.trace.events[time].source);
	}

	#turn(index: number, knot: number): Turn {
		const step = this.rope.steps[index];
		const writes = this.rope.knots.map(({position}) => position.changesIn(step.first, step.last));
		const ownStart = writes[knot][0] ?? Infinity;
		const leaderEnd =
			writes
				.slice(0, knot)
				.flat()
				.findLast((time) => time < ownStart) ?? step.first - 1;
		const last = writes[knot].at(-1) ?? step.last;
		if (this.rope.knots.length === 2) return {first: leaderEnd + 1, last};
		// In a loop over the knots, a turn is one pass.
		const loops = this.#timesIn({first: leaderEnd + 1, last}).filter(
			(time) => time < ownStart && isLoop(this.#sourceAt(time)),
		);
		const nextPass = loops.slice(1).find((time) => this.#sourceAt(time) === this.#sourceAt(loops[0]));
		return {first: loops[0] ?? leaderEnd + 1, last: writes[knot].at(-1) ?? nextPass ?? last};
	}

	/** When the knot was last written, preferring a write to the number that ended up wrong. */
	#wrongWrite(index: number, knot: number): number | undefined {
		const {steps, knots, coordinates} = this.rope;
		const {first, last} = steps[index];
		const {position} = knots[knot];
		const error =
			knot > 0 ? minus(moveOf(knots[knot], index), moveByRule(knots[knot - 1], knots[knot], index)) : stay;
		const errors = coordinates.axes.convert(error);
		const wrongWrites = [position.first, position.second].flatMap((history, axis) =>
			errors[axis] === 0 ? [] : history.changesIn(first, last),
		);
		return wrongWrites.at(-1) ?? position.changesIn(first, last).at(-1);
	}

	/** A line, and going back from it, the lines that set its variables, returned to it or called it. */
	#inputsOf(last: number, first: number): number[] {
		const {events} = this.trace;
		const inputs: number[] = [];
		const names = new Set<string>();
		let outermost = events[last].depth;
		for (const time of this.#timesIn({first: Math.min(first, last), last}).reverse()) {
			const {depth} = events[time];
			const source = this.#sourceAt(time);
			const isReturn = inputs.at(-1) === time + 1 && depth > events[time + 1].depth;
			const isInput = isReturn || depth < outermost || namesAssigned(source).some((name) => names.has(name));
			outermost = Math.min(outermost, depth);
			if (time !== last && !isInput) continue;
			inputs.push(time);
			for (const name of namesUsed(source)) names.add(name);
		}
		return inputs;
	}
}
