/** Everything that can happen to the player. The same state and event always give the same next state. */
import type {Resolution} from '../../board/projection.js';
import type {Area, Size} from '../../common/geometry.js';
import type {RecordingFrame} from '../../formats/frames.js';
import type {Journey} from '../../rope/journey.js';
import type {KeyOrMouseEvent, Mouse} from '../../terminal/keys.js';
import {actionFor, modeOf} from './keymap.js';
import {trackMouse} from './mouse.js';
import {continueSeek, seek, tick} from './playback.js';
import {isTypingFileName, typeKey} from './prompt.js';
import {withFirstDifference} from './rope.js';
import {saveFailed, saveFinished} from './save.js';
import {continueSearch} from './search.js';
import {type AreaName, hasAnswer, initialState, type PlayerOptions, type State} from './state.js';
import {startTour} from './tour.js';
import {pullBack, reframe, updateCamera} from './view.js';

export type PlayerEvent =
	// A key or the mouse.
	| KeyOrMouseEvent
	// The clock, or in a recording the frame that takes its place.
	| {type: 'tick'; seconds: number}
	| {type: 'frame'; frame: RecordingFrame; seconds: number; last: boolean}
	// Work in the background.
	| {type: 'prepared' | 'counted'; step: number}
	| {type: 'search'}
	| {type: 'other-part'; journey: Journey}
	| {type: 'compared'; firstDifference: number | 'none'}
	| {type: 'saving'; progress: number}
	| {type: 'saved'; name: string}
	| {type: 'save-failed'; message: string}
	// The terminal and Ink's layout.
	| {type: 'terminal'; screen: Size; resolution: Resolution}
	| {type: 'layout'; name: AreaName; area: Area | undefined};

export function startState(options: PlayerOptions): State {
	const initial = initialState(options);
	const state = seek(options.firstDifference ? initial : withFirstDifference(initial), initial.targetStep);
	const start = reframe({...state, knot: state.step > 0 ? options.knot : undefined});
	if (options.startsTour) return startTour(start);
	return hasAnswer(start) ? {...pullBack(start), transition: undefined} : start;
}

function press(state: State, key: string): State {
	// After `q`, the saves are waited for or cancelled, and nothing new is started.
	if (state.quitAfterSaving && key !== 'escape' && key !== 'ctrl+c') return state;
	const mode = modeOf(state);
	// `q` quits from anywhere, except that it can be part of a file's name.
	const action = key === 'q' && isTypingFileName(state) ? undefined : actionFor(mode, key);
	if (action) return action({...state, notice: undefined, hasPressedKey: true});
	if (mode === 'prompt') return typeKey(state, key);
	// A key that the user has just read about in the help closes it, and acts.
	if (mode === 'help') return press({...state, overlay: undefined}, key);
	return state;
}

function handleMouse(state: State, report: Mouse): State {
	const {state: next, gesture} = trackMouse(state, report);
	return gesture ? press(next, gesture) : next;
}

/** After the user acts, the camera jumps to its target, unless the rope was playing and the step is unchanged. */
const afterInput = (before: State, after: State): State =>
	updateCamera(after, before.playing && after.step === before.step ? 0 : undefined);

export function reduce(state: State, event: PlayerEvent): State {
	if (state.exit) return state;
	switch (event.type) {
		case 'key':
			return afterInput(state, press(state, event.key));
		case 'mouse':
			return state.mouse ? afterInput(state, handleMouse(state, event)) : state;
		case 'tick':
			return tick(state, event.seconds);
		case 'frame': {
			const {step, glide, atDifference} = event.frame;
			return updateCamera(
				{...seek(state, step), glide, playing: !atDifference && !event.last},
				event.seconds,
			);
		}
		case 'prepared':
			return continueSeek(state, event.step);
		case 'counted':
			// Counting computes the journey too, but not the compared one.
			return continueSeek(
				{...state, computed: {...state.computed, visits: event.step}},
				state.compared ? 0 : event.step,
			);
		case 'search':
			return updateCamera(continueSearch(state));
		case 'other-part':
			return updateCamera({...state, otherPart: event.journey});
		case 'compared':
			return {...state, firstDifference: event.firstDifference};
		case 'saving':
			return {...state, saveProgress: event.progress};
		case 'saved':
			return saveFinished(state, event.name);
		case 'save-failed':
			return saveFailed(state, event.message);
		case 'terminal':
			return reframe({...state, screen: event.screen, resolution: event.resolution});
		case 'layout': {
			const next = {...state, areas: {...state.areas, [event.name]: event.area}};
			return event.name === 'board' ? reframe(next) : next;
		}
	}
}
