/** Updates that move through time: stepping, seeking and playing. */
import {speedAt} from '../../board/pacing.js';
import {clamp} from '../../common/geometry.js';
import type {Instant} from '../../rope/journey.js';
import {quit} from './save.js';
import {faster, maxGlideSpeed, slower} from './speeds.js';
import {computedTo, furthestQuickStep, isBusy, lastStep, type State, type Update} from './state.js';
import {advanceTransition, canGlide, pullBack, updateCamera} from './view.js';

const demonstrationSeconds = 15;

const glideSeconds = {step: 0.32, longest: 0.6, knot: 0.7};

/** Goes to a step. If that is too far to compute at once, it goes part of the way and `continueSeek` does the rest. */
export function seek(state: State, target: number): State {
	const targetStep = clamp(target, 0, lastStep(state));
	const step = Math.min(targetStep, furthestQuickStep(state));
	return {
		...computedTo(state, step),
		step,
		targetStep,
		knot: undefined,
		glide: undefined,
		search: undefined,
		listedKnot: undefined,
	};
}

/** The journeys have been prepared as far as a step, so a long seek can continue. */
export function continueSeek(state: State, step: number): State {
	const next = computedTo(state, step);
	return state.step === state.targetStep ? next : updateCamera(seek(next, state.targetStep));
}

export const stopSeeking: Update = (state) => ({...state, targetStep: state.step, search: undefined});

export const pauseAt = (state: State, target: number): State =>
	seek({...state, playing: false, direction: 1}, target);

/** Animates the knots from a neighbouring instant, if the board is close enough for that to be seen. */
export function glideFrom(
	state: State,
	{step, knot}: Instant,
	seconds = glideSeconds.step,
	progress = 0,
): State {
	const isNeighbour = Math.abs(step - state.step) <= 1 && (step !== state.step || knot !== state.knot);
	if (!isNeighbour || !canGlide(state) || isBusy(state)) return state;
	return {...state, glide: {from: {step, knot}, progress, seconds}};
}

/** If only some of the knots have had their turn, this finishes the step instead of making another. */
export const stepForward: Update = (state) => {
	const target = state.knot === undefined ? state.targetStep + 1 : state.targetStep;
	return glideFrom(pauseAt(state, target), state);
};

export const stepBack: Update = (state) => glideFrom(pauseAt(state, state.targetStep - 1), state);

/** Gives the next knot its turn, or takes the last turn back. */
function stepByKnot(state: State, direction: 1 | -1): State {
	const {knots} = state.journey;
	const tail = knots - 1;
	const turn = state.step * knots + (state.knot ?? tail) + direction;
	const step = Math.floor(turn / knots);
	const knot = turn % knots;
	if (step > lastStep(state) || turn < tail || isBusy(state)) return {...state, playing: false};
	// Taking back the head's turn leaves the whole of the step before.
	const next = {...pauseAt(state, step), knot: direction < 0 && knot === tail ? undefined : knot};
	return glideFrom(next, state, direction > 0 && knot > 0 ? glideSeconds.knot : glideSeconds.step);
}

export const nextKnot: Update = (state) => stepByKnot(state, 1);
export const previousKnot: Update = (state) => stepByKnot(state, -1);

export const nextMotion: Update = (state) => {
	const {targetStep, journey} = state;
	if (targetStep === lastStep(state)) return pauseAt(state, targetStep);
	return pauseAt(state, journey.motions.ends[journey.motions.indexAt(targetStep + 1)]);
};

export const previousMotion: Update = (state) => {
	const {motions} = state.journey;
	return pauseAt(state, motions.startOf(motions.indexAt(state.targetStep)));
};

const tenthOfRun = (state: State): number => Math.max(1, Math.round(lastStep(state) / 10));

export const jumpForward: Update = (state) => seek(state, state.targetStep + tenthOfRun(state));
export const jumpBack: Update = (state) => seek(state, state.targetStep - tenthOfRun(state));
export const goToStart: Update = (state) => seek(state, 0);
export const goToEnd: Update = (state) => pullBack(seek(state, lastStep(state)));

export const speedUp: Update = (state) => ({...state, speed: faster(state.speed), gathersSpeed: false});
export const slowDown: Update = (state) => ({...state, speed: slower(state.speed), gathersSpeed: false});

const play = (state: State, direction: 1 | -1): State => ({
	...state,
	playing: true,
	direction,
	stepFraction: 0,
	knot: undefined,
	search: undefined,
});

/** At the end, playing starts again from the beginning. */
export const togglePlay: Update = (state) => {
	if (state.playing) return {...state, playing: false};
	const next = play(state, state.targetStep === 0 ? 1 : state.direction);
	return next.direction > 0 && state.targetStep === lastStep(state) ? seek(next, 0) : next;
};

/** When paused at either end, there is only one direction to play in. */
export const reverse: Update = (state) => {
	if (state.playing || (state.targetStep > 0 && state.targetStep < lastStep(state)))
		return play(state, state.direction > 0 ? -1 : 1);
	if (state.targetStep > 0 || state.atEnd === 'loop') return play(state, -1);
	return state.direction < 0 ? togglePlay(state) : {...state, notice: 'There is nothing before the start'};
};

function advanceGlide(state: State, seconds: number): State {
	const {glide} = state;
	if (!glide) return state;
	const progress = glide.progress + seconds / glide.seconds;
	return {...state, glide: progress < 1 ? {...glide, progress} : undefined};
}

function stopAtEnd(state: State): State {
	const stopped: State = {...state, playing: false, direction: 1, notice: undefined};
	if (state.direction < 0) return stopped;
	return state.atEnd === 'exit' ? quit(stopped) : pullBack(stopped);
}

/** Makes as many steps as the elapsed time calls for, so that the speed is right even when frames are dropped. */
function advanceSteps(state: State, seconds: number): State {
	const {speed, direction} = state;
	const loops = state.atEnd === 'loop';
	const end = direction > 0 ? lastStep(state) : 0;
	if (state.step === end && !loops) return stopAtEnd(state);

	const elapsedSteps = state.stepFraction + seconds * speed;
	const waited = {...state, stepFraction: elapsedSteps % 1};
	if (elapsedSteps < 1) return waited;
	if (state.step === end) return seek(waited, lastStep(state) - end);

	let next = seek(
		waited,
		Math.min(state.step + Math.floor(elapsedSteps) * direction, furthestQuickStep(state)),
	);
	if (speed <= maxGlideSpeed) {
		const duration = Math.min(1 / speed, glideSeconds.longest);
		next = glideFrom(next, state, duration, waited.stepFraction / speed / duration);
	}
	return next.step === end && !loops ? stopAtEnd(next) : next;
}

/** Lets some seconds pass. */
export function tick(state: State, seconds: number): State {
	const next = advanceTransition(advanceGlide(state, seconds), seconds);
	if (!state.playing || isBusy(state)) return updateCamera(next);
	if (!state.gathersSpeed) return updateCamera(advanceSteps(next, seconds), seconds);
	const speed = Math.round(speedAt(state.step, lastStep(state), demonstrationSeconds));
	return updateCamera(advanceSteps({...next, speed}, seconds), seconds);
}
