/** Updates to the step on show. Every kind of seek becomes one clamped goal. */
import {clamp} from '../../common/geometry.js';
import {notableSteps} from '../../rope/search.js';
import {stepsPerSlice} from '../../rope/walker.js';
import {isBusy, lastStep, type State, type Update} from './state.js';
import {aim} from './view.js';

/** The most new steps that one update works out: all of a real input, and too few to make a key wait. */
const stepsPerUpdate = 20_000;

/** The nearest step to a goal that can be shown without a wait. */
const reachable = ({ready}: State, goal: number): number => Math.min(goal, ready + stepsPerUpdate);

function show(state: State, step: number, goal: number, seconds?: number): State {
	return aim(
		{...state, step, goal, ready: Math.max(state.ready, step), search: undefined, explainFocus: undefined},
		seconds,
	);
}

export function seek(state: State, target: number): State {
	const goal = clamp(target, 0, lastStep(state));
	return show(state, reachable(state, goal), goal);
}

export const pauseAt = (state: State, target: number): State =>
	seek({...state, playing: false, direction: 1}, target);

export function stepByMotion(state: State, direction: 1 | -1): State {
	const {motions} = state.journey;
	if (direction < 0) return pauseAt(state, motions.startOf(motions.indexAt(state.goal)));
	return pauseAt(
		state,
		state.goal < motions.steps ? motions.ends[motions.indexAt(state.goal + 1)] : state.goal,
	);
}

export const togglePlay: Update = (state) => {
	if (state.playing) return {...state, playing: false};
	const direction = state.goal === 0 ? 1 : state.direction;
	const playing = {...state, playing: true, direction, search: undefined};
	return direction > 0 && state.goal === lastStep(state) ? seek(playing, 0) : playing;
};

/** From a rest at either end, there is only one way to go. */
export const reverse: Update = (state) => {
	if (state.playing || (state.goal > 0 && state.goal < lastStep(state))) {
		return {...state, playing: true, direction: state.direction > 0 ? -1 : 1};
	}
	if (state.goal > 0 || state.atEnd === 'loop') return {...state, playing: true, direction: -1};
	return state.direction < 0 ? togglePlay(state) : {...state, notice: 'There is nothing before the start'};
};

/** The clock's update: `steps` have come due in the last `seconds`. */
export function tick(state: State, steps: number, seconds: number): State {
	if (!state.playing || isBusy(state)) return state;
	const [start, end] = state.direction > 0 ? [0, lastStep(state)] : [lastStep(state), 0];
	if (state.step === end && state.atEnd === 'loop') return steps > 0 ? seek(state, start) : state;

	const step = reachable(state, clamp(state.step + steps * state.direction, 0, lastStep(state)));
	const next = step === state.step ? aim(state, seconds) : show(state, step, step, seconds);
	if (step !== end || state.atEnd === 'loop') return next;
	const exit = state.atEnd === 'exit' && state.direction > 0 ? 'quit' : undefined;
	return {...next, playing: false, direction: 1, exit};
}

/** Looks through one slice of the run for a notable step. */
export function searchOn(state: State): State {
	if (!state.search) return state;
	const {direction, from} = state.search;
	const {journey, rival} = state;
	const end = direction > 0 ? lastStep(state) : 1;
	const slice = stepsPerSlice(journey.knots);
	const to = direction > 0 ? Math.min(end, from + slice) : Math.max(end, from - slice);
	const [found] =
		direction > 0
			? notableSteps(journey, rival, from + 1, to)
			: [...notableSteps(journey, rival, to, from - 1)].reverse();
	if (found !== undefined) return seek({...state, ready: Math.max(state.ready, found)}, found);
	if (to !== end) return {...state, search: {direction, from: to}};
	const what = rival ? 'at which the ropes part' : 'with a gap of two on both axes';
	return {...state, search: undefined, notice: `No ${direction > 0 ? 'later' : 'earlier'} step ${what}`};
}

export const startSearch = (state: State, direction: 1 | -1): State =>
	searchOn({...state, playing: false, goal: state.step, search: {direction, from: state.step}});

/** The journeys have been worked out as far as a step, so a waiting seek can go on. */
export function prepared(state: State, step: number): State {
	const next = {...state, ready: Math.max(state.ready, step)};
	return state.step === state.goal ? next : seek(next, state.goal);
}

export const stopWork: Update = (state) => ({...state, goal: state.step, search: undefined});

/** Goes where the prompt's text says: `5000`, `44%` or `line 1203`. */
export function goTo(state: State, text: string): State {
	const {motions} = state.journey;
	const words = text.replace(/[\s,_]/g, '').toLowerCase();
	if (words === '') return state;
	const [, step] = /^(?:step)?(\d+)$/.exec(words) ?? [];
	const [, percent] = /^(\d+\.?\d*)%$/.exec(words) ?? [];
	const [, line] = /^l(?:ine)?(\d+)$/.exec(words) ?? [];
	if (step) return pauseAt(state, Number(step));
	if (percent) return pauseAt(state, Math.round((motions.steps * Number(percent)) / 100));
	if (!line) return {...state, notice: `Cannot go to "${text}": try 5000, 44% or line 12`};
	const target = motions.stepOfLine(Number(line));
	return target === undefined
		? {...state, notice: `No motion on line ${line} or after it`}
		: pauseAt(state, target);
}
