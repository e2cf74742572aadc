/** Updates that find a step: where the ropes part, a gap of two on both axes, or a visit to the marked cell. */
import type {Point} from '../../common/geometry.js';
import {notableSteps} from '../../rope/search.js';
import {visitsOf} from '../../rope/visits.js';
import {stepsPerSlice} from '../../rope/walker.js';
import {pauseAt, seek} from './playback.js';
import {hasVisits, lastStep, type State, type Update} from './state.js';
import {bringIntoView} from './view.js';

const none = (direction: number, what: string): string => `No ${direction > 0 ? 'later' : 'earlier'} ${what}`;

/** Looks through one slice of the run for a notable step. */
export const searchOn: Update = (state) => {
	if (!state.search) return state;
	const {
		journey,
		compared,
		search: {direction, from},
	} = state;
	const end = direction > 0 ? lastStep(state) : 1;
	const slice = stepsPerSlice(journey.knots);
	const to = direction > 0 ? Math.min(end, from + slice) : Math.max(end, from - slice);
	const [found] =
		direction > 0
			? notableSteps(journey, compared, from + 1, to)
			: [...notableSteps(journey, compared, to, from - 1)].reverse();
	if (found !== undefined) return seek({...state, preparedStep: Math.max(state.preparedStep, found)}, found);
	if (to !== end) return {...state, search: {direction, from: to}};
	return {
		...state,
		search: undefined,
		notice: none(
			direction,
			compared ? 'step at which the ropes part' : 'step with a gap of two on both axes',
		),
	};
};

/** Goes to the marked cell's nearest visit after a step, or before it. */
export function goToVisit(state: State, from: number, direction: 1 | -1): State {
	if (!state.mark) return state;
	if (!hasVisits(state)) return {...state, notice: 'The visits are still being counted'};
	const visits = visitsOf(state.journey);
	const index = visits.indexOf(state.mark);
	const step = index === undefined ? undefined : visits.nextVisit(index, from, direction);
	return step === undefined
		? {...state, notice: from < 0 ? 'That cell is never visited' : none(direction, 'visit to that cell')}
		: pauseAt(state, step);
}

export function findNext(state: State, direction: 1 | -1): State {
	if (state.mark) return goToVisit(state, state.step, direction);
	return searchOn({...state, playing: false, targetStep: state.step, search: {direction, from: state.step}});
}

export const markCell = (state: State, cell: Point): State => bringIntoView({...state, mark: cell}, cell);

export const marksVisited = (state: State): boolean =>
	state.mark !== undefined && hasVisits(state) && visitsOf(state.journey).indexOf(state.mark) !== undefined;
