/** Everything that can happen to the player. The same state and action always give the same next state. */
import type {Resolution} from '../../board/projection.js';
import type {Area, Size} from '../../common/geometry.js';
import type {RecordingFrame} from '../../formats/frames.js';
import type {Input} from '../../terminal/keys.js';
import {bindingsFor, modeOf} from './keymap.js';
import {gestureOf} from './mouse.js';
import {editPrompt, open} from './overlay.js';
import {prepared, seek, tick} from './playback.js';
import {searchOn} from './search.js';
import {type AreaName, initialState, type PlayerOptions, type State} from './state.js';
import {aim, reframe} from './view.js';

export type Action =
	| Input
	| {type: 'tick'; seconds: number}
	/** A recording has these in place of the clock. */
	| {type: 'frame'; frame: RecordingFrame; seconds: number; last: boolean}
	/** Long work has come as far as a step, or a search may have its next slice. */
	| {type: 'prepared' | 'counted'; step: number}
	| {type: 'search'}
	| {type: 'terminal'; screen: Size; resolution: Resolution}
	| {type: 'layout'; name: AreaName; area: Area | undefined};

export const startState = (options: PlayerOptions): State =>
	reframe(seek(initialState(options), options.at ?? 0));

function press(state: State, key: string): State {
	const mode = modeOf(state);
	for (const {keys, run} of bindingsFor(mode)) {
		const set = keys.find((each) => each.includes(key));
		if (set) return run({...state, notice: undefined}, set.indexOf(key));
	}
	if (mode === 'prompt' && (key.length === 1 || key === 'space')) {
		return editPrompt(state, (text) => text + (key === 'space' ? ' ' : key));
	}
	// A key that was just read about in the help closes it, and acts.
	return mode === 'help' ? press(open(state, undefined), key) : state;
}

/** After the user has acted the camera arrives at once, unless it is easing after a rope that is playing on. */
const reaim = (before: State, after: State): State =>
	aim(after, before.playing && after.step === before.step ? 0 : undefined);

export function reduce(state: State, action: Action): State {
	if (state.exit) return state;
	switch (action.type) {
		case 'key':
			return reaim(state, press(state, action.key));
		case 'mouse': {
			if (!state.mouse) return state;
			const [next, gesture] = gestureOf(state, action);
			return reaim(state, gesture ? press(next, gesture) : next);
		}
		case 'tick':
			return tick(state, action.seconds);
		case 'frame': {
			const {step, glide, parting} = action.frame;
			return aim({...seek(state, step), glide, playing: !parting && !action.last}, action.seconds);
		}
		case 'prepared':
			return prepared(state, action.step);
		case 'counted':
			return prepared({...state, countedStep: action.step}, state.compared ? 0 : action.step);
		case 'search':
			return aim(searchOn(state));
		case 'terminal':
			return reframe({...state, screen: action.screen, resolution: action.resolution});
		case 'layout':
			return reframe({...state, areas: {...state.areas, [action.name]: action.area}});
	}
}
