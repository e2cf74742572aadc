/** Everything that can happen to the player. The same state and action always give the same next state. */
import type {Size} from '../../common/geometry.js';
import {bindingsFor, modeOf} from './keymap.js';
import {editPrompt, open} from './overlay.js';
import type {State} from './state.js';
import {prepared, searchOn, tick} from './time.js';
import {resize} from './view.js';

export type Action =
	| {type: 'key'; key: string}
	| {type: 'tick'; steps: number; seconds: number}
	| {type: 'prepared'; step: number}
	| {type: 'search'}
	| {type: 'resize'; view: Size};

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

export function reduce(state: State, action: Action): State {
	if (state.exit) return state;
	switch (action.type) {
		case 'key':
			return press(state, action.key);
		case 'tick':
			return tick(state, action.steps, action.seconds);
		case 'prepared':
			return prepared(state, action.step);
		case 'search':
			return searchOn(state);
		case 'resize':
			return resize(state, action.view);
	}
}
