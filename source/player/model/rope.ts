/** Updates to what is being played: the knots, the trail, the compared rule and, when driving, the motions. */

import {clamp} from '../../common/geometry.js';
import {type Direction, type Motion, Motions} from '../../motions/motions.js';
import type {Subject} from '../../rope/journey.js';
import {maxKnots, type Rule} from '../../rope/rule.js';
import {Timeline} from '../../rope/timeline.js';
import type {State, Update} from './state.js';
import {seek} from './time.js';

function rebuild(state: State, change: Partial<Subject>, goal = state.goal): State {
	return seek(
		{...state, ready: 0, journey: state.journey.with(change), rival: state.rival?.with(change)},
		goal,
	);
}

/** The trail stays with the tail, or with the chosen knot for as long as the rope has it. */
export function setKnots(state: State, count: number): State {
	const {knots: before, trailKnot} = state.journey;
	const knots = clamp(count, 1, maxKnots);
	if (knots === before) return state;
	return rebuild(state, {
		knots,
		trailKnot: trailKnot === before - 1 ? knots - 1 : Math.min(trailKnot, knots - 1),
	});
}

export function shiftTrail(state: State, by: 1 | -1): State {
	const {knots, trailKnot} = state.journey;
	return rebuild(state, {trailKnot: (trailKnot + by + knots) % knots});
}

export function compareWith(state: State, rule: Rule | undefined): State {
	const {motions, knots, trailKnot} = state.journey;
	return seek({...state, ready: 0, rival: rule && new Timeline(motions, knots, rule, trailKnot)}, state.goal);
}

function driveAlong(state: State, list: Motion[]): State {
	const motions = Motions.of(list);
	return rebuild(state, {motions}, motions.steps);
}

export function drive(state: State, direction: Direction): State {
	const list = state.journey.motions.list();
	const last = list.at(-1);
	if (last?.direction === direction) last.distance++;
	else list.push({direction, distance: 1});
	return driveAlong(state, list);
}

export const undo: Update = (state) => {
	const list = state.journey.motions.list();
	const last = list.at(-1);
	if (last) last.distance--;
	return driveAlong(state, list);
};
