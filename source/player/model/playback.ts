/** Updates to the step on show. Every kind of seek becomes one clamped goal. */
import {labelledScale} from '../../board/camera.js';
import {clamp} from '../../common/geometry.js';
import type {Instant} from '../../rope/journey.js';
import {maxGlideSpeed} from './speeds.js';
import {furthestQuickStep, isBusy, lastStep, type State, type Update} from './state.js';
import {aim, pullBack} from './view.js';

const glideSeconds = {step: 0.32, longest: 0.6, knot: 0.7};
const endingSeconds = 1.1;

/** Shows a whole step. Leaving the last one undoes the ending. */
function show(state: State, step: number, targetStep: number): State {
	const left =
		state.ending && targetStep < lastStep(state) ? ({ending: undefined, cameraMode: 'follow'} as const) : {};
	const preparedStep = Math.max(state.preparedStep, step);
	return {
		...state,
		...left,
		step,
		targetStep,
		preparedStep,
		knot: undefined,
		glide: undefined,
		search: undefined,
		explainFocus: undefined,
	};
}

/** Lets the knots come from an instant next to the one on show, if the board is close enough to see it. */
export function glideFrom(state: State, {step, knot}: Instant, seconds = glideSeconds.step, part = 0): State {
	const visible = state.resolution.closest > 2 && state.camera.scale <= labelledScale && !isBusy(state);
	const adjacent = Math.abs(step - state.step) <= 1 && (step !== state.step || knot !== state.knot);
	return visible && adjacent ? {...state, glide: {from: {step, knot}, part, seconds}} : state;
}

export function seek(state: State, target: number): State {
	const targetStep = clamp(target, 0, lastStep(state));
	return show(state, Math.min(targetStep, furthestQuickStep(state)), targetStep);
}

export const pauseAt = (state: State, target: number): State =>
	seek({...state, playing: false, direction: 1}, target);

/** Within a step, going on finishes it and going back undoes it. */
export function stepBy(state: State, direction: 1 | -1): State {
	const finishing = state.knot !== undefined && direction > 0;
	return glideFrom(pauseAt(state, state.targetStep + (finishing ? 0 : direction)), state);
}

export function stepByKnot(state: State, direction: 1 | -1): State {
	const {knots} = state.journey;
	const turn = state.step * knots + (state.knot ?? knots - 1) + direction;
	const [step, knot] = [Math.floor(turn / knots), turn % knots];
	if (step > lastStep(state) || turn < knots - 1 || isBusy(state)) return {...state, playing: false};
	const whole = pauseAt(state, step);
	// Taking back the head's turn leaves the step before it whole.
	const next = direction < 0 && knot === knots - 1 ? whole : {...whole, knot};
	const following = next.ending ? ({...next, ending: undefined, cameraMode: 'follow'} as const) : next;
	return glideFrom(following, state, direction > 0 && knot > 0 ? glideSeconds.knot : glideSeconds.step);
}

export function stepByMotion(state: State, direction: 1 | -1): State {
	const {motions} = state.journey;
	if (direction < 0) return pauseAt(state, motions.startOf(motions.indexAt(state.targetStep)));
	return pauseAt(
		state,
		state.targetStep < motions.steps ? motions.ends[motions.indexAt(state.targetStep + 1)] : state.targetStep,
	);
}

const play = (state: State, direction: 1 | -1): State => ({
	...state,
	playing: true,
	direction,
	stepFraction: 0,
	knot: undefined,
	search: undefined,
});

export const togglePlay: Update = (state) => {
	if (state.playing) return {...state, playing: false};
	const playing = play(state, state.targetStep === 0 ? 1 : state.direction);
	return playing.direction > 0 && state.targetStep === lastStep(state) ? seek(playing, 0) : playing;
};

/** From a rest at either end, there is only one way to go. */
export const reverse: Update = (state) => {
	if (state.playing || (state.targetStep > 0 && state.targetStep < lastStep(state)))
		return play(state, state.direction > 0 ? -1 : 1);
	if (state.targetStep > 0 || state.atEnd === 'loop') return play(state, -1);
	return state.direction < 0 ? togglePlay(state) : {...state, notice: 'There is nothing before the start'};
};

/** Takes a glide and the ending a little further. */
function animate(state: State, seconds: number): State {
	const {glide, ending} = state;
	const part = glide ? glide.part + seconds / glide.seconds : 1;
	return {
		...state,
		glide: glide && part < 1 ? {...glide, part} : undefined,
		ending: ending && {...ending, progress: Math.min(1, ending.progress + seconds / endingSeconds)},
	};
}

/** Makes the steps that have come due. They come by elapsed time, so the speed holds when frames are dropped. */
function advance(state: State, seconds: number): State {
	const {speed, direction, atEnd} = state;
	const steps = Math.floor(state.stepFraction + seconds * speed);
	const waited = {...state, stepFraction: state.stepFraction + seconds * speed - steps};
	const [start, end] = direction > 0 ? [0, lastStep(state)] : [lastStep(state), 0];
	if (steps === 0 && (state.step !== end || atEnd === 'loop')) return waited;
	if (state.step === end && atEnd === 'loop') return seek(waited, start);

	const step = clamp(state.step + steps * direction, 0, furthestQuickStep(state));
	const length = Math.min(1 / speed, glideSeconds.longest);
	const shown = show(waited, step, step);
	const next =
		speed <= maxGlideSpeed ? glideFrom(shown, state, length, waited.stepFraction / speed / length) : shown;
	if (step !== end || atEnd === 'loop') return next;
	const stopped: State = {...next, playing: false, direction: 1, notice: undefined};
	return direction < 0 ? stopped : atEnd === 'exit' ? {...stopped, exit: 'quit'} : pullBack(stopped);
}

export function tick(state: State, seconds: number): State {
	const next = animate(state, seconds);
	return state.playing && !isBusy(state) ? aim(advance(next, seconds), seconds) : aim(next);
}

/** The journeys have been worked out as far as a step, so a waiting seek can go on. */
export function prepared(state: State, step: number): State {
	const next = {...state, preparedStep: Math.max(state.preparedStep, step)};
	return state.step === state.targetStep ? next : aim(seek(next, state.targetStep));
}

export const stopWork: Update = (state) => ({...state, targetStep: state.step, search: undefined});
