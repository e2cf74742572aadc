/** Updates to what is being played: the knots, the trail, the compared rule and, when driving, the motions. */
import {clamp, minus, type Point} from '../../common/geometry.js';
import {maxSteps} from '../../motions/limits.js';
import {type Direction, type Motion, Motions} from '../../motions/motions.js';
import {headAt, type JourneyOptions} from '../../rope/journey.js';
import {maxKnots, type Rule} from '../../rope/rule.js';
import {Timeline} from '../../rope/timeline.js';
import {glideFrom, seek} from './playback.js';
import {lastStep, type State, type Update} from './state.js';

function rebuild(state: State, change: Partial<JourneyOptions>, targetStep = state.targetStep): State {
	return seek(
		{
			...state,
			preparedStep: 0,
			countedStep: 0,
			journey: state.journey.with(change),
			compared: state.compared?.with(change),
		},
		targetStep,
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
	return seek(
		{...state, preparedStep: 0, compared: rule && new Timeline(motions, knots, rule, trailKnot)},
		state.targetStep,
	);
}

function driveAlong(state: State, list: Motion[]): State {
	const motions = Motions.of(list);
	const next = rebuild(state, {motions}, motions.steps);
	// A step that was undone is no longer there to glide from.
	return motions.steps > lastStep(state) ? glideFrom(next, state) : next;
}

export function drive(state: State, steps: Direction[]): State {
	const list = state.journey.motions.list();
	for (const direction of steps.slice(0, maxSteps - lastStep(state))) {
		const last = list.at(-1);
		if (last?.direction === direction) last.distance++;
		else list.push({direction, distance: 1});
	}
	return steps.length > 0 ? driveAlong(state, list) : state;
}

/** The most steps that one report of a drag makes, as the camera may be millions of cells from the head. */
const longestPull = 500;

/** Takes the head towards a cell a step at a time, as near to a straight line as steps can keep. */
export function pullHead(state: State, target: Point): State {
	const [x, y] = minus(target, headAt(state.journey, lastStep(state)));
	const [across, all] = [Math.abs(x), Math.abs(x) + Math.abs(y)];
	const isAcross = (step: number): boolean =>
		Math.round(((step + 1) * across) / all) > Math.round((step * across) / all);
	return drive(
		state,
		Array.from({length: Math.min(all, longestPull)}, (_, step) =>
			isAcross(step) ? (x > 0 ? 'R' : 'L') : y > 0 ? 'U' : 'D',
		),
	);
}

export const undo: Update = (state) => {
	const list = state.journey.motions.list();
	const last = list.at(-1);
	if (last) last.distance--;
	return driveAlong(state, list);
};
