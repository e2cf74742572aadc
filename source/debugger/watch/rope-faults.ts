/** What was seen when the head of a watched rope goes wrong, or its knots are one object. */
import {minus, type Point, same} from '../../common/geometry.js';
import type {Motion, Motions} from '../../motions/motions.js';
import type {WrongStep} from '../compare/compare-rope.js';
import {cellsIn} from './find-head.js';
import type {WatchedRun} from './record.js';
import {eventsIn, keyOf, startsPass, type TraceEvent} from './trace.js';
import type {Passage, Turns} from './turns.js';
import {pathText} from './values.js';

export type RopeFault =
	/** A knot other than the head was given a wrong position, or was not moved. */
	| {kind: 'move'}
	/** `moved` is how the head really moved during some motions in one direction. */
	| {kind: 'head'; motions: Motion[]; moved: Point}
	| {kind: 'jump'; cells: number}
	| {kind: 'shared'; variables: string[]};

export type Seen<Fault> = Passage & {fault: Fault};

/** If a knot moved because it is the same object as others: the lines that made them, then the one that moved them. */
export function sharedKnots(turns: Turns, {step, knot}: WrongStep): Seen<RopeFault> | undefined {
	const {trace, rope} = turns;
	const [time] = turns.writes(step, knot);
	const own = rope.knots[knot].position.first.path;
	// Two fields of one object are different numbers, and a parameter is only another name for a knot.
	const ids = rope.knots
		.map(({position}) => position.first.path)
		.filter((path) => path[0] === own[0] && path.at(-1) === own.at(-1))
		.flatMap((path) => trace.histories.get(keyOf(path.with(-1, '#id'))) ?? []);
	const id = trace.histories.get(keyOf(own.with(-1, '#id')))?.at(time);
	const shared = ids.filter((each) => each.at(time) === id && each.at(time - 1) === id);
	const creation = trace.events[Math.max(...shared.map((each) => each.lastChange(time)))];
	const marked = trace.events[time];
	// Two names for one knot are harmless, but the tail must not be one with any other.
	if (shared.length < 2 || shared.at(-1) !== ids.at(-1) || !creation || !marked) return undefined;
	const variables = shared.map(({path}) => pathText(path.slice(1, -1))).sort();
	return {fault: {kind: 'shared', variables}, events: [creation, marked], marked};
}

/** Many programs read all the motions first. These are the lines that put one of them into a list of them all. */
function readingLines({trace, motions}: WatchedRun, index: number, before: number): TraceEvent[] {
	const sizes = [...trace.histories.values()].filter(
		(history) => history.path.at(-1) === '#size' && history.at(before) === motions.length,
	);
	return sizes.flatMap(({times, values}) => {
		const change = values.findIndex((size) => size > index);
		const event = trace.events[times[change]];
		if (!event || event.kind === 'function') return [];
		const isOneByOne = values[change] === index + 1;
		const pass = isOneByOne
			? eventsIn(trace, 0, event.time).findLast((each) => startsPass(each) && each.depth <= event.depth)
			: event;
		return eventsIn(trace, (pass ?? event).time, event.time);
	});
}

export function wrongHead(
	run: WatchedRun,
	turns: Turns,
	motions: Motions,
	{step, correct}: WrongStep,
): Seen<RopeFault> {
	const {trace, rope} = turns;
	const [head] = rope.knots;
	const list = motions.list();
	const index = motions.lineAt(step) - 1;
	const turnsAway = (motion: Motion): boolean => motion.direction !== list[index].direction;
	const first = list.slice(0, index).findLastIndex(turnsAway) + 1;
	const after = list.findIndex((motion, each) => each > index && turnsAway(motion));
	const last = (after < 0 ? list.length : after) - 1;
	const [start, end] = [motions.ends[first - 1] ?? 0, motions.ends[last]];

	const moved = minus(head.cells[end], head.cells[start]);
	const [move] = head.position.changesIn(rope.steps[start].last + 1, rope.steps[end].last);
	// If the head did not move, the lines that should have moved it are at the end of the step before.
	const moving =
		move === undefined ? eventsIn(trace, 0, rope.steps[end].last).slice(-8) : turns.eventsOf(start + 1, 0);
	const events = [...readingLines(run, index, rope.steps[0].last), ...moving];
	// If only the distance is wrong, the first move is a correct one.
	const marked = step === start + 1 && !same(head.cellAt(move), correct) ? trace.events[move] : undefined;
	return {fault: {kind: 'head', motions: list.slice(first, last + 1), moved}, events, marked};
}

/** The first move of more than one cell in the first `steps` steps, and what followed it. */
export function jumpingHead(turns: Turns, steps: number): Seen<RopeFault> | undefined {
	const {trace, rope} = turns;
	const [head] = rope.knots;
	const unseen = rope.steps.findIndex(({isSeen}) => !isSeen);
	const [move] = head.position.changesIn(rope.steps[unseen].first, Infinity);
	const marked = trace.events[move];
	if (unseen > steps || !marked) return undefined;
	const landing = rope.steps.findIndex(({isSeen}, step) => isSeen && step > unseen);
	const cells = cellsIn(minus(head.cellAt(move), head.cellAt(move - 1)));
	return {
		fault: {kind: 'jump', cells},
		events: [...turns.eventsOf(landing, 0), ...turns.eventsOf(landing, 1)],
		marked,
	};
}
