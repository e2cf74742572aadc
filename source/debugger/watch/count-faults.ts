/** Finds the lines at fault when a watched rope is correct and its answer is not. */
import type {Point} from '../../common/geometry.js';
import {hasArithmetic, isCondition, isLoop, namesIn, withInputs} from './code.js';
import {type FoundRope, type Knot, visitedCounts} from './find-rope.js';
import type {Blame} from './rope-faults.js';
import {eventsIn, History, type Trace} from './trace.js';

export type CountFault =
	/** The answer is the count for a knot other than the tail, in a rope of `length` knots. */
	| {kind: 'other-knot'; knot: number; length: number}
	/** The first step after which the program's count is not the tail's. Step 0 means that only the start is missing. */
	| {kind: 'record'; step: number; cell: Point; isNew: boolean; correct: number; counted: number}
	/** The program's count is correct, and its answer is `offset` more. */
	| {kind: 'result'; offset: number};

/** A program's answers for the failing input, which ends at `lastIndex` of the steps, and for the whole watched input. */
export type Answers = {lastIndex: number; failing: number; whole: number};

/** A grid is too large to record, so this counts the cells that a knot was on when a line that marks a grid ran. */
function gridCounts(trace: Trace, {steps}: FoundRope, {cells}: Knot): History[] {
	const marks = new Map<unknown, {count: History; seen: Set<string>}>();
	for (const [index, {first, last}] of steps.entries()) {
		for (const {source, code, time} of eventsIn(trace, first, last)) {
			if (!/(\]\[|, *)[^=]*\] *\+?=[^=]/.test(code)) continue;
			const mark = marks.get(source) ?? {count: new History([]), seen: new Set()};
			marks.set(source, mark);
			mark.count.add(time, mark.seen.add(String(cells[index])).size);
		}
	}
	return [...marks.values()].map(({count}) => count);
}

/** A number or a size that only grows, and that is `offset` less than each answer. */
export function findCount(
	trace: Trace,
	rope: FoundRope,
	tail: Knot,
	answers: Answers,
	offset = 0,
): History | undefined {
	const {steps} = rope;
	return [...trace.histories.values(), ...gridCounts(trace, rope, tail)].find((history) => {
		const values = steps.map(({last}) => history.at(last) || 0);
		const onlyGrows = values.every((value, index) => index < 2 || value >= values[index - 1]);
		const hasAnswers =
			values[answers.lastIndex] + offset === answers.failing &&
			values[values.length - 1] + offset === answers.whole;
		return onlyGrows && hasAnswers && answers.whole > answers.failing;
	});
}

export function countFault(
	trace: Trace,
	rope: FoundRope,
	length: number,
	answers: Answers,
): Blame<CountFault> | undefined {
	const {steps, knots} = rope;
	const {lastIndex, failing, whole} = answers;
	const [start, end] = [steps[0].last, steps[steps.length - 1].last];
	const tail = knots[Math.min(length, knots.length) - 1];
	const correct = visitedCounts(tail);
	const offset = failing - correct[lastIndex];
	const count = findCount(trace, rope, tail, answers);
	const lastRecord = count && trace.events[count.lastChange(end)];

	const knot = knots
		.map(visitedCounts)
		.findIndex((counts) => counts[lastIndex] === failing && counts.at(-1) === whole);
	// The first two knots of a rope of 2 are all that there is of part 1, so they say nothing of part 2.
	if (knot >= 0 && (knots.length > 2 || length === 2)) {
		const made = trace.events[knots[knots.length - 1].position.first.lastChange(start)];
		const making = made && knots.length !== length ? withInputs(trace, made, 0) : [];
		const recording = lastRecord ? withInputs(trace, lastRecord, steps[1].first).slice(0, 1) : [];
		const sizes = making.filter(({code}) => /\b(8|9|10|11)\b/.test(code));
		const condition = lastRecord && eventsIn(trace, start, lastRecord.time - 1).findLast(isCondition);
		const lines = making.length > 0 ? [...sizes.slice(0, 2), made, ...recording] : [...recording, condition];
		return {fault: {kind: 'other-knot', knot, length: knots.length}, lines};
	}
	if (knots.length < length) return undefined;

	if (!count) {
		const correctCount = findCount(trace, rope, tail, answers, offset);
		if (!correctCount) return undefined;
		const uses = eventsIn(trace, end, Infinity).filter(({code}) =>
			namesIn(code).some((name) => correctCount.path.includes(name)),
		);
		return {fault: {kind: 'result', offset}, lines: [uses.find(hasArithmetic)]};
	}

	const counted = steps.map(({last}) => count.at(last) || 0);
	const lacksStart =
		counted[1] === 0 && counted.every((value, index) => [0, 1].includes(correct[index] - value));
	const index = lacksStart
		? 0
		: counted.findIndex((value, each) => Math.max(value, 1) !== correct[each] && each > 0);
	if (index < 0 || index > lastIndex) return undefined;

	const record = trace.events[count.changesIn(steps[Math.max(1, index)].first, end)[0]] ?? lastRecord;
	if (!record) return undefined;
	const stepStart = steps.findLast(({first}) => first <= record.time)?.first ?? start;
	const [, input] = withInputs(trace, record, stepStart).filter(
		(event) => !isLoop(event) && !tail.position.changesIn(event.time, event.time).length,
	);
	const condition = eventsIn(trace, stepStart, record.time - 1).findLast(isCondition);
	const made = trace.events[count.lastChange(start)];
	const isNew = correct[index] > correct[index - 1];
	return {
		fault: {
			kind: 'record',
			step: steps[index].step,
			cell: tail.cells[index],
			isNew,
			correct: correct[index],
			counted: counted[index],
		},
		lines: lacksStart
			? [made, record, condition]
			: [record, condition, counted[0] > 0 && !isNew ? made : input, made],
	};
}
