/** Says what is wrong with a rope that was found, and which lines are to blame. */
import type {Point} from '../../common/geometry.js';
import type {Motion} from '../../motions/motions.js';
import type {SourceLine} from '../../rope/journey.js';
import type {RopeFinding, WrongStep} from '../compare/compare-rope.js';
import {codeOf, isCondition} from './code.js';
import type {FoundRope, Knot} from './find-rope.js';
import {type History, keyOf, type Trace} from './trace.js';
import type {Turns} from './turns.js';

export type WatchedFault =
	/** A knot other than the head was given a wrong position, or was not moved. */
	| {kind: 'move'}
	/** `moved` is how the head really moved during the motion. */
	| {kind: 'head'; motion: Motion; moved: Point}
	| {kind: 'shared'; knots: number[]}
	/** The answer is the count for a knot other than the tail, in a rope of `length` knots. */
	| {kind: 'other-knot'; knot: number; length: number}
	/** `variable` holds the answer, and was first out of step with the tail when that was on `cell`. */
	| {kind: 'count'; variable: string; step: number; cell: Point; problem: 'missing' | 'twice' | 'extra'};

export type Blame = {fault: WatchedFault; lines: (SourceLine | undefined)[]};

const lastChangeBy = (history: History, time: number): number => history.changesIn(0, time).at(-1) ?? 0;

/** The line that ran at a time, and then the conditions that ran before it, back to `first`. */
function withConditions({events}: Trace, time: number, first: number): (SourceLine | undefined)[] {
	const earlier = events.slice(first, time).flatMap(({source}) => source ?? []);
	return [events[time].source, ...earlier.filter(isCondition).toReversed()];
}

/** The object that holds a knot's numbers, or if each has an object of its own, the one for its first. */
const identityOf = ({histories}: Trace, {position}: Knot): History | undefined =>
	histories.get(keyOf(position.first.path.with(-1, '#id')));

/** Knots that are one object, and that one line moved together. */
function sharedKnots(trace: Trace, rope: FoundRope, {step, knot}: WrongStep): Blame | undefined {
	const {first, last} = rope.steps.find((each) => each.step === step) ?? rope.steps[0];
	const [time] = rope.knots[knot].position.changesIn(first, last);
	const identities = rope.knots.map((each) => identityOf(trace, each));
	const own = identities[knot];
	if (!own || time === undefined || own.at(time - 1) !== own.at(time)) return undefined;
	const sharing = identities.flatMap((each, index) => {
		const isSameField =
			rope.knots[index].position.first.path.at(-1) === rope.knots[knot].position.first.path.at(-1);
		return each?.at(time) === own.at(time) && isSameField ? [{index, made: lastChangeBy(each, time)}] : [];
	});
	if (sharing.length < 2) return undefined;
	const made = Math.max(...sharing.map((each) => each.made));
	return {
		fault: {kind: 'shared', knots: sharing.map(({index}) => index)},
		lines: [trace.events[made].source, trace.events[time].source],
	};
}

/** The head's own line, and the lines that set the variables in it or in its loop, such as the distance. */
function wrongHead(trace: Trace, rope: FoundRope, {rope: {motions}}: RopeFinding, step: number): Blame {
	const line = motions.lineAt(step);
	const motion = motions.list()[line - 1];
	const lastStep = motions.ends[line - 1];
	const from = rope.steps.findLastIndex((each) => each.step <= lastStep - motion.distance);
	const to = rope.steps.findLastIndex((each) => each.step <= lastStep);
	const {cells, position} = rope.knots[0];
	const moved: Point = [cells[to][0] - cells[from][0], cells[to][1] - cells[from][1]];

	const time = position.changesIn(rope.steps[from].last + 1, Infinity)[0] ?? rope.steps[from].last;
	const earlier = trace.events.slice(0, time).toReversed();
	const loop = earlier.find(({source}) => source && /\b(for|while)\b/.test(codeOf(source)))?.source;
	const names =
		(loop &&
			codeOf(loop)
				.replace(/.*\b(in|of)\b/, '')
				.match(/[\w$]+/g)) ??
		[];
	const reading = earlier.find(
		({source}) => source && /\b(int|parseInt|Number)\b/.test(codeOf(source)) && names,
	);
	const write = trace.events[time].source;
	const isDistanceWrong = Math.abs(moved[0] + moved[1]) !== motion.distance;
	return {
		fault: {kind: 'head', motion, moved},
		lines: isDistanceWrong ? [reading?.source, loop, write] : withConditions(trace, time, time - 3),
	};
}

export function blameStep(turns: Turns, finding: RopeFinding, wrong: WrongStep): Blame {
	const {trace, rope} = turns;
	const shared = sharedKnots(trace, rope, wrong);
	if (shared) return shared;
	if (wrong.knot === 0) return wrongHead(trace, rope, finding, wrong.step);
	const index = rope.steps.findIndex(({step}) => step === wrong.step);
	return {fault: {kind: 'move'}, lines: turns.linesFor(index, wrong.knot)};
}

/** How many cells a knot has visited at each index of `steps`. */
export function visitedCounts({cells}: Knot): number[] {
	const visited = new Set<string>();
	return cells.map((cell) => visited.add(String(cell)).size);
}

/** The count that ends at the answer: of those that do, the one that grows most nearly as the tail's count does. */
export function findCount({histories}: Trace, {steps}: FoundRope, answer: number): History | undefined {
	const [start, end] = [steps[0].last, steps[steps.length - 1].last];
	return [...histories.values()].find((history) => {
		const values = steps.map(({last}) => history.at(last)).filter((value) => !Number.isNaN(value));
		const onlyGrows = values.every((value, index) => index === 0 || value >= values[index - 1]);
		return onlyGrows && history.at(end) === answer && history.changesIn(start + 1, end).length > 0;
	});
}

export function blameOtherKnot(
	trace: Trace,
	rope: FoundRope,
	knot: number,
	length: number,
	count: History | undefined,
): Blame {
	const {events} = trace;
	const made =
		events[lastChangeBy(rope.knots[rope.knots.length - 1].position.first, rope.steps[0].last)].source;
	const recorded = count && events[lastChangeBy(count, rope.steps[rope.steps.length - 1].last)].source;
	return {
		fault: {kind: 'other-knot', knot, length: rope.knots.length},
		lines: rope.knots.length === length ? [recorded] : [made, recorded],
	};
}

/** For a correct rope: the first step, up to `lastIndex`, in which the program's count did not grow as it should. */
export function blameCount(
	trace: Trace,
	rope: FoundRope,
	tail: Knot,
	count: History,
	lastIndex: number,
): Blame | undefined {
	const {steps} = rope;
	const correct = visitedCounts(tail);
	const index = steps.findIndex(({last}, each) => each > 0 && (count.at(last) || 0) !== correct[each]);
	if (index < 0 || index > lastIndex) return undefined;

	const isLow = (count.at(steps[index].last) || 0) < correct[index];
	const isFromStart = index === 1 && isLow;
	const isRevisit = correct[index] === correct[index - 1];
	const problem = isLow ? 'missing' : isRevisit && index > 1 ? 'twice' : 'extra';
	const changes = count.changesIn(steps[1].first, steps[steps.length - 1].last);
	const time = changes.find((each) => each >= steps[index].first) ?? changes[changes.length - 1];
	const step = steps.find(({last}) => last >= time) ?? steps[index];
	const [recorded, ...conditions] = withConditions(trace, time, step.first);
	const made = trace.events[lastChangeBy(count, steps[0].last)].source;
	const variable =
		count.path
			.slice(1)
			.filter((field) => /^[^#\d-]/.test(field))
			.at(-1) ?? '';
	return {
		fault: {
			kind: 'count',
			variable,
			step: isFromStart ? 0 : steps[index].step,
			cell: tail.cells[index],
			problem,
		},
		lines: isFromStart ? [made, recorded, ...conditions] : [recorded, ...conditions.slice(0, 1), made],
	};
}
