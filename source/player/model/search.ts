/** Updates that find a step: a new difference, a gap of two on both axes, or a visit to the marked cell. */
import type {Point} from '../../common/geometry.js';
import {doubleGapKnot, notableSteps} from '../../rope/search.js';
import {visitsOf} from '../../rope/visits.js';
import {stepsPerSlice} from '../../rope/walker.js';
import {pauseAt, seek} from './playback.js';
import {computedTo, hasVisits, lastStep, type State, type Update} from './state.js';
import {bringIntoView, resetCamera} from './view-actions.js';

const laterOrEarlier = (direction: 1 | -1): string => (direction > 0 ? 'later' : 'earlier');

/** Goes to the step that was found, and says what is special about it. A comparison's caption does that itself. */
function stopAt(state: State, step: number): State {
	const next = seek(computedTo(state, step), step);
	if (state.compared) return resetCamera(next);
	const knot = doubleGapKnot(state.journey, step);
	return {
		...next,
		notice: `Knot ${knot - 1} got 2 away from knot ${knot} on both axes, which never happens in part 1.`,
	};
}

function notFoundText({compared}: State, direction: 1 | -1): string {
	const what = compared ? 'the ropes begin to differ' : 'a knot is left 2 behind on both axes';
	return `No ${laterOrEarlier(direction)} step at which ${what}`;
}

/** Searches one slice of the run. */
export const continueSearch: Update = (state) => {
	const {journey, compared, search} = state;
	if (!search) return state;
	const {direction, from} = search;
	const end = direction > 0 ? lastStep(state) : 1;
	const slice = stepsPerSlice(journey.knots);
	const to = direction > 0 ? Math.min(end, from + slice) : Math.max(end, from - slice);
	const [found] =
		direction > 0
			? notableSteps(journey, compared, from + 1, to)
			: [...notableSteps(journey, compared, to, from - 1)].reverse();
	if (found !== undefined) return stopAt(state, found);
	if (to !== end) return {...state, search: {direction, from: to}};
	return {...state, search: undefined, notice: notFoundText(state, direction)};
};

/** Goes to the marked cell's nearest visit after a step, or before it. */
function goToVisit(state: State, mark: Point, from: number, direction: 1 | -1): State {
	if (!hasVisits(state)) return {...state, notice: 'The visits are still being counted'};
	const visits = visitsOf(state.journey);
	const index = visits.indexOf(mark);
	if (index === undefined) return {...state, notice: 'That cell is never visited'};
	const step = visits.nextVisit(index, from, direction);
	if (step === undefined) return {...state, notice: `No ${laterOrEarlier(direction)} visit to that cell`};
	return pauseAt(state, step);
}

export const goToFirstVisit: Update = (state) => (state.mark ? goToVisit(state, state.mark, -1, 1) : state);

function find(state: State, direction: 1 | -1): State {
	const {mark, step} = state;
	if (mark) return goToVisit(state, mark, step, direction);
	return continueSearch({...state, playing: false, targetStep: step, search: {direction, from: step}});
}

/** Goes to the first difference of a comparison. If there is none, the caption says so. */
export const findFirst: Update = (state) =>
	state.firstDifference === 'none'
		? state
		: continueSearch({...state, playing: false, targetStep: state.step, search: {direction: 1, from: 0}});

export const findNext: Update = (state) => find(state, 1);
export const findPrevious: Update = (state) => find(state, -1);

export const markCell = (state: State, cell: Point): State => bringIntoView({...state, mark: cell}, cell);

export const isMarkVisited = (state: State): boolean =>
	state.mark !== undefined && hasVisits(state) && visitsOf(state.journey).indexOf(state.mark) !== undefined;
