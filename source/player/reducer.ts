/**
 * Everything that can happen to the player, as a function from one state to the next. Timelines remember
 * what they have worked out, which changes how soon a far step is reached but never what it holds.
 */
import type {Size} from '../common/geometry.js';
import {bindingsFor, modeOf} from './keymap.js';
import type {State} from './state.js';
import {editPrompt, open} from './updates/overlay.js';
import {tick, work} from './updates/time.js';
import {resize} from './updates/view.js';

export type Action =
	| {type: 'key'; key: string}
	| {type: 'tick'; steps: number; seconds: number}
	| {type: 'work'; seconds: number}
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
		case 'work':
			return work(state);
		case 'resize':
			return resize(state, action.view);
	}
}
