/** Updates to what is being played: the knots, the trail, the compared rule and, when driving, the motions. */
import {clamp, minus, type Point} from '../../common/geometry.js';
import {type Direction, type Motion, Motions, maxSteps} from '../../motions/motions.js';
import {headAt, type JourneyOptions} from '../../rope/journey.js';
import {maxKnots, type Rule} from '../../rope/rule.js';
import {findFirstDifference} from '../../rope/search.js';
import {Timeline} from '../../rope/timeline.js';
import {glideFrom, seek} from './playback.js';
import {lastStep, nothingComputed, type State, type Update} from './state.js';

/** Most searches end in their first slice. `useBackgroundWork` does the longer ones. */
export function withFirstDifference(state: State): State {
	const slice = state.compared && findFirstDifference(state.journey, state.compared).next();
	return {...state, firstDifference: slice?.done ? slice.value : undefined};
}

function changeJourneys(state: State, change: Partial<JourneyOptions>, step = state.targetStep): State {
	const journey = state.journey.with(change);
	const compared = state.compared?.with(change);
	return seek(
		withFirstDifference({...state, journey, compared, otherPart: undefined, computed: nothingComputed}),
		step,
	);
}

/** The trail stays with the tail, or with the chosen knot for as long as the rope has it. */
export function setKnots(state: State, count: number): State {
	const {journey} = state;
	const knots = clamp(count, 1, maxKnots);
	if (knots === journey.knots) return state;
	const showsTail = journey.trailKnot === journey.knots - 1;
	return changeJourneys(state, {
		knots,
		trailKnot: showsTail ? knots - 1 : Math.min(journey.trailKnot, knots - 1),
	});
}

export const addKnot: Update = (state) => setKnots(state, state.journey.knots + 1);
export const removeKnot: Update = (state) => setKnots(state, state.journey.knots - 1);

function shiftTrail(state: State, by: 1 | -1): State {
	const {knots, trailKnot} = state.journey;
	return changeJourneys(state, {trailKnot: (trailKnot + by + knots) % knots});
}

export const nextTrail: Update = (state) => shiftTrail(state, 1);
export const previousTrail: Update = (state) => shiftTrail(state, -1);

export const toggleColouring: Update = (state) => ({
	...state,
	colouring: state.colouring === 'age' ? 'visits' : 'age',
});

export function compareWith(state: State, rule: Rule | undefined): State {
	const {motions, knots, trailKnot} = state.journey;
	const compared = rule && new Timeline(motions, knots, rule, trailKnot);
	return seek(withFirstDifference({...state, compared, computed: nothingComputed}), state.targetStep);
}

function setMotions(state: State, list: Motion[]): State {
	const motions = Motions.of(list);
	const next = changeJourneys(state, {motions}, motions.steps);
	// After an undo, the step to glide from no longer exists.
	return motions.steps > lastStep(state) ? glideFrom(next, state) : next;
}

function addSteps(state: State, steps: Direction[]): State {
	if (steps.length === 0) return state;
	const list = state.journey.motions.list();
	for (const direction of steps.slice(0, maxSteps - lastStep(state))) {
		const last = list.at(-1);
		if (last?.direction === direction) last.distance++;
		else list.push({direction, distance: 1});
	}
	return setMotions(state, list);
}

export const moveHead =
	(direction: Direction): Update =>
	(state) =>
		addSteps(state, [direction]);

/** The limit for one move of the mouse, since the camera may be millions of cells from the head. */
const maxDragSteps = 500;

/** Moves the head towards a cell, as near to a straight line as single steps allow. */
export function dragHead(state: State, target: Point): State {
	const [x, y] = minus(target, headAt(state.journey, lastStep(state)));
	const horizontal = x > 0 ? 'R' : 'L';
	const vertical = y > 0 ? 'U' : 'D';
	const distance = Math.abs(x) + Math.abs(y);
	const horizontalStepsIn = (steps: number): number => Math.round((steps * Math.abs(x)) / distance);
	const steps = Array.from({length: Math.min(distance, maxDragSteps)}, (_, step) =>
		horizontalStepsIn(step + 1) > horizontalStepsIn(step) ? horizontal : vertical,
	);
	return addSteps(state, steps);
}

export const undoStep: Update = (state) => {
	const list = state.journey.motions.list();
	const last = list.at(-1);
	if (last) last.distance--;
	return setMotions(state, list);
};
