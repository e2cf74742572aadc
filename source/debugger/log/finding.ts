/** What a reading shows: the first wrong step, the rule that the program follows, and the mistake's name. */

import {allAxes} from '../../common/axes.js';
import {minus, origin, type Point, same} from '../../common/geometry.js';
import {joinWords} from '../../common/text.js';
import type {Journey} from '../../rope/journey.js';
import {defaultKnots, standard, stay} from '../../rope/rule.js';
import {ObservedJourney} from '../compare/journey.js';
import type {ObservedRope} from '../compare/observed-rope.js';
import type {Paths} from '../compare/paths.js';
import type {Mistake} from '../mistakes/mistake.js';
import {onMoving} from './cadences.js';
import {type Frame, frameText} from './frame.js';
import {lineText} from './lines.js';
import {cellAt, type Fault, firstFault, lastKnot, type Reading, type Track} from './reading.js';
import type {Search} from './search.js';
import {areVisitedBy} from './sets.js';

/** Positions have y up from (0, 0). */
export type FirstWrong = {
	step: number;
	knot: number;
	right: Point;
	wrong: Point;
	correct: Point;
	actual: Point;
	lastSeen: number;
	isExact: boolean;
	logLine: number;
	logText: string;
	/** The right rope one step earlier, and at the step. */
	before: Point[];
	after: Point[];
	/** The last earlier step at which the log shows this knot. */
	lastRight: number;
	/** Whether it shows the knot one step earlier, and its leader, so that the fault cannot have begun elsewhere. */
	pinned: boolean;
};

/** A gap at which the program's knots do not always do what they should. */
export type WrongGap = {gap: Point; right: Point; seen: number; wrong: {move: Point; times: number}[]};

export type Finding = {
	rope: ObservedRope;
	/** The line on how the log was read. */
	how: string;
	form: Reading['form'];
	frame: Frame;
	/** The length of the rope, and which of its knots the log shows. */
	knots: number;
	shown: number[];
	/** The length that the log alone suggests. */
	length: number;
	journey: Journey;
	firstWrong: FirstWrong | undefined;
	wrongGaps: WrongGap[];
	/** The known mistakes that give every position in the log, commonest first. */
	mistakes: Mistake[];
	stopsAt: number | undefined;
	lacks: Reading['lacks'];
	lagging: boolean;
};

function knotsText(shown: number[], knots: number): string {
	if (shown.length === knots && knots > 2) return `all ${knots} knots`;
	const followers = shown.filter((knot) => knot > 0);
	const [first, last] = [followers[0], followers[followers.length - 1]];
	const range = followers.length > 2 && last - first === followers.length - 1;
	const names = range ? [`knots ${first} to ${last}`] : followers.map((knot) => `knot ${knot}`);
	return joinWords([...(shown[0] === 0 ? ['the head'] : []), ...names], 'and');
}

function howRead({form, when, frame, lagging}: Reading, shown: number[], knots: number): string {
	const who = knotsText(shown, knots);
	if (form === 'boards') return `Read as boards of ${who}, ${when}${lagging ? ', before following' : ''}.`;
	return `Read as ${form === 'set' ? `the cells that ${who} visited` : `${who} ${when}${lagging ? ', before following' : ''}`}, in ${frameText(frame)}.`;
}

/** Each knot is held against its own leader in the log, so a fault is counted once and not in all that follows from it. */
function wrongGapsOf(tracks: readonly Track[]): WrongGap[] {
	const gaps = new Map<number, WrongGap>();
	for (const [index, track] of tracks.entries()) {
		const leader = tracks[index - 1];
		if (leader?.knot !== track.knot - 1) continue;
		for (let entry = 0; entry < track.steps.length; entry++) {
			const step = track.steps[entry];
			const ahead = cellAt(leader, step);
			if (!ahead || step - 1 !== (track.steps[entry - 1] ?? 0)) continue;
			const from = entry > 0 ? track.cell(entry - 1) : origin;
			const [gap, move] = [minus(ahead, from), minus(track.cell(entry), from)];
			// No right rope has a wider gap, so there is no right move for one.
			if (!gap.every((value) => Number.isInteger(value) && Math.abs(value) <= 2)) continue;
			const key = gap[0] * 5 + gap[1];
			const tally = gaps.get(key) ?? {gap, right: standard.follow(gap, stay, stay), seen: 0, wrong: []};
			gaps.set(key, tally);
			tally.seen++;
			if (same(move, tally.right)) continue;
			const known = tally.wrong.find((each) => same(each.move, move));
			if (known) known.times++;
			else if (tally.wrong.length < 9) tally.wrong.push({move, times: 1});
		}
	}
	for (const {wrong} of gaps.values()) wrong.sort((a, b) => b.times - a.times);
	return [...gaps.values()].filter(({wrong}) => wrong.length > 0);
}

function mistakesOf({tracks, visits}: Reading, {track}: Fault, {suspects, misreaders}: Search): Mistake[] {
	const cells = visits && Array.from(visits.steps, (_, index) => visits.cell(index));
	const gives = (paths: Paths): boolean =>
		cells ? areVisitedBy(cells, paths, track.knot) : !firstFault(tracks, paths);
	return [...suspects, ...misreaders].flatMap(({mistake, paths}) => (mistake && gives(paths) ? mistake : []));
}

/** Boards, and logs of moves, do not show the knots that stay at the start, as any of a wrong rope may. */
function lengthOf(reading: Reading, paths: Paths, wrong: boolean): number {
	const last = lastKnot(reading);
	const mayHideRest = reading.hidesStillKnots && last > 1 && last < defaultKnots - 1;
	return mayHideRest && (wrong || onMoving.next(paths, last + 1)(0) >= paths.motions.steps)
		? defaultKnots
		: last + 1;
}

export function findingOf(reading: Reading, log: string, search: Search, asked: number | undefined): Finding {
	const {tracks, form, frame, stopsAt, lacks, lagging = false} = reading;
	const {paths} = search;
	const shown = tracks.map(({knot}) => knot);
	const fault = firstFault(tracks, paths);
	const length = lengthOf(reading, paths, fault !== undefined);
	const knots = Math.max(length, asked ?? 0);
	const how = howRead(reading, shown, knots);
	const oldFirstWrong = ({track, index, step}: Fault) => ({
		step,
		knot: track.knot,
		right: paths.at(step, track.knot),
		wrong: track.cell(index),
		logLine: track.line(index),
		logText: lineText(log, track.line(index)),
		before: paths.rope(Math.max(0, step - 1), knots),
		after: paths.rope(step, knots),
		lastRight: track.steps[index - 1] ?? 0,
		pinned:
			form !== 'set' &&
			(track.steps[index - 1] ?? 0) >= step - 1 &&
			(track.knot <= 1 ||
				cellAt(
					tracks.find(({knot}) => knot === track.knot - 1),
					step,
				) !== undefined),
	});
	const firstWrong = (each: Fault): FirstWrong => {
		const old = oldFirstWrong(each);
		return {...old, correct: old.right, actual: old.wrong, lastSeen: old.lastRight, isExact: old.pinned};
	};
	const axes = allAxes.find(({description}) => description === frame.axes.name) ?? allAxes[0];
	const observed = (track: Track) => ({...track, logLine: track.line, hasEveryCell: track.whole});
	const rope = {
		motions: paths.motions,
		knots,
		tracks: tracks.map(observed),
		source: {id: 'your log', description: how},
		coordinates: {axes, start: frame.start},
		stopsAt,
		visited: reading.visits && observed(reading.visits),
	};
	return {
		rope,
		how,
		form,
		frame,
		knots,
		shown,
		length,
		journey: new ObservedJourney(rope),
		firstWrong: fault && firstWrong(fault),
		wrongGaps: fault ? wrongGapsOf(tracks) : [],
		mistakes: fault ? mistakesOf(reading, fault, search) : [],
		stopsAt,
		lacks,
		lagging,
	};
}
