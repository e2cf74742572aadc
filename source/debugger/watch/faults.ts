/** What was seen when a knot's wrong move is not the fault: knots that are one object, a wrong head, or a wrong count. */
import {writeCell} from '../../common/axes.js';
import {manhattan, minus, origin, pointText, same} from '../../common/geometry.js';
import {joinWords, plural} from '../../common/text.js';
import {type Motion, motionText, unitMove} from '../../motions/motions.js';
import {knotPhrase, offsetText} from '../../rope/explain.js';
import {type Journey, visitedAt} from '../../rope/journey.js';
import {countAtLine, findCounter, isCounted} from './counts.js';
import type {WatchedRope} from './find-rope.js';
import {callersOf, eventsIn, keyOf, startsPass, type TraceEvent} from './trace.js';
import type {Passage, Turns} from './turns.js';
import {pathText} from './values.js';

/** If a knot moved because it is the same object as others: the line that made them, then the one that moved them. */
export function sharedKnots({trace, knots}: WatchedRope, knot: number, time: number): Passage | undefined {
	const own = knots[knot].position.first.path;
	// Two fields of one object are different numbers, and a parameter is only another name for a knot.
	const ids = knots
		.map(({position}) => position.first.path)
		.filter((path) => path[0] === own[0] && path.at(-1) === own.at(-1))
		.flatMap((path) => trace.histories.get(keyOf(path.with(-1, '#id'))) ?? []);
	const id = trace.histories.get(keyOf(own.with(-1, '#id')))?.at(time);
	const shared = ids.filter((each) => each.at(time) === id && each.at(time - 1) === id);
	// Two names for one knot are harmless, but the tail must not be one with any other.
	if (shared.length < 2 || shared.at(-1) !== ids.at(-1)) return undefined;
	const names = shared.map(({path}) => pathText(path.slice(1, -1))).sort();
	const listed = names.length > 3 ? [names[0], names[1], `${names.length - 2} more`] : names;
	const text = `${joinWords(listed, 'and')} are one object, so moving one moves them all. Each knot needs an object of its own.`;
	const creation = trace.events[Math.max(...shared.map((each) => each.lastChange(time)))];
	return {text, events: [creation, trace.events[time]], marked: trace.events[time]};
}

/** Many programs read all the motions first. These are the lines that put one of them into a list of them all. */
function readingLines({trace, motions, motionStarts}: WatchedRope, index: number): TraceEvent[] {
	return [...trace.histories.values()].flatMap((size) => {
		const isOfMotions = size.path.at(-1) === '#size' && size.at(motionStarts[0]) === motions.length;
		const event = isOfMotions && trace.events[size.times[size.values.findIndex((value) => value > index)]];
		if (!event || event.kind === 'function') return [];
		const passes = size.at(event.time) === index + 1 ? eventsIn(trace, 0, event.time).filter(startsPass) : [];
		return eventsIn(trace, (passes.findLast(({depth}) => depth <= event.depth) ?? event).time, event.time);
	});
}

/** The first motion of the failing input in which the head does not make the correct moves, one cell at a time. */
export function wrongHead(rope: WatchedRope): Passage | undefined {
	const {trace, motionStarts, failing} = rope;
	const {cellAt} = rope.knots[0];
	const motions = motionStarts.length > 0 ? failing.motions.list() : [];
	for (const [index, motion] of motions.entries()) {
		const [first, last] = [motionStarts[index], motionStarts[index + 1] - 1];
		const times = rope.moves.filter((time) => time >= first && time <= last);
		const goes = ({direction}: Motion, time: number): boolean =>
			same(minus(cellAt(time), cellAt(time - 1)), unitMove(direction));
		const wrong = times.find((time, made) => made >= motion.distance || !goes(motion, time));
		if (wrong === undefined && times.length === motion.distance) continue;
		const moved = minus(cellAt(last), cellAt(first - 1));
		let action = same(moved, origin) ? 'left the head where it was' : `moved the head ${offsetText(moved)}`;
		if (times.length === 1 && motion.distance > 1 && manhattan(moved) === motion.distance)
			action += ' at once.\nIt should move one cell at a time, with every knot following after each';
		// If two letters move the head the same way, nothing shows which of them is wrong.
		const alike = motions.slice(0, index).find((each) => times[0] && goes(each, times[0]));
		if (alike && alike.direction !== motion.direction)
			action = `moved the head the same way as for ${motionText(alike)}`;
		const events = [...readingLines(rope, index), ...eventsIn(trace, first, wrong ?? times[0] ?? last)];
		return {
			text: `The motion is ${motionText(motion)}. Your code ${action}.`,
			events,
			marked: trace.events[wrong ?? -1],
		};
	}
	return undefined;
}

/** The first line that changes the program's counter, from a step of the failing input on. */
function nextRecord(rope: WatchedRope, step: number): TraceEvent | undefined {
	const times = findCounter(rope)?.history?.changesIn(
		rope.steps[step].first,
		rope.steps[rope.failingSteps].last,
	);
	return rope.trace.events[times?.[0] ?? -1];
}

/** If the answer is the count for a knot other than the tail: the lines that made the rope, and that record a cell. */
export function otherKnotCounted(turns: Turns, length: number): Passage | undefined {
	const {rope} = turns;
	const {trace, knots, steps, failingSteps} = rope;
	const [knot, ...others] = [...knots.keys()].filter((index) => isCounted(rope, knots[index]));
	if (knot === undefined || [knot, ...others].includes(length - 1)) return undefined;
	const text = `Your answer is the number of cells that ${knotPhrase(knot, Infinity)} visits, not knot ${length - 1}, the tail.`;
	const record = nextRecord(rope, 1);
	const events = record ? [record] : turns.headAndTail(failingSteps, knots.length - 1);
	const creation = trace.events[knots[knot].position.first.lastChange(steps[0].last)];
	if (!creation || knot < knots.length - 1) return {text, events};
	const seen = `${knots.length} knots were seen, counting the head, and there should be ${length}.`;
	return {text: `${text}\n${seen}`, events: [...callersOf(trace, creation), creation, ...events]};
}

/** The step from which the program's count stays wrong, or if it never is, the lines after the last step. */
export function wrongCount(turns: Turns, journey: Journey): Passage | undefined {
	const {rope} = turns;
	const {trace, steps, failing, failingSteps, coordinates} = rope;
	const tail = rope.knots[journey.knots - 1];
	const {name, after, history} = (tail && (findCounter(rope) ?? countAtLine(rope, tail))) ?? {};
	if (!after) return undefined;
	const correct = after.slice(0, failingSteps + 1).map((_, step) => visitedAt(journey, step));
	const step = Math.max(1, correct.findLastIndex((count, each) => count === after[each]) + 1);
	if (step > failingSteps) {
		const text = `Your rope moves correctly on this input, and your count (${name}) was ${correct.at(-1)}, which is correct. But it printed ${failing.answer}.`;
		return {text, events: eventsIn(trace, steps[steps.length - 1].last + 1, Infinity).slice(0, 4)};
	}

	const place = pointText(writeCell(coordinates, tail.cells[step]));
	const revisit = same(tail.cells[step], origin) ? `${place}, where it started` : `${place} again`;
	const text = [
		'Your rope moves correctly on this input, but its cells are counted wrongly.',
		`At step ${step} the tail ${correct[step] > correct[step - 1] ? `reached a new cell, ${place}` : `was on ${revisit}`}.`,
		`It had then visited ${plural(correct[step], 'cell')}, but your count (${name}) was ${after[step]}.`,
	].join('\n');
	const setUp = trace.events[history?.lastChange(steps[0].last) ?? -1];
	return {text, events: [setUp, ...turns.headAndTail(step, journey.knots - 1), nextRecord(rope, step)]};
}
