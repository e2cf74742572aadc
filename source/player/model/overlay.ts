/** Updates to the help, the prompt and the list of rules. */

import {clamp} from '../../common/geometry.js';
import {isRule} from '../../rope/rule.js';
import {wrongRules} from '../../rope/wrong-rules.js';
import {stopWork} from './playback.js';
import {obey} from './prompt.js';
import {compareWith} from './rope.js';
import {isBusy, type Overlay, type State, type Update} from './state.js';

const longestPrompt = 24;

export const open = (state: State, overlay: Overlay | undefined): State => ({...state, overlay});

export const openRules: Update = (state) => {
	const current = wrongRules.findIndex(({id}) => id === state.compared?.source.id);
	return open(state, {kind: 'rules', index: Math.max(0, current) + 1});
};

/** Esc: closes one thing, from the top down. */
export const close: Update = (state) => {
	if (state.overlay) return open(state, undefined);
	if (isBusy(state)) return stopWork(state);
	if (state.mark) return {...state, mark: undefined};
	if (state.explaining) return {...state, explaining: false};
	// A log stays, as no key could bring it back.
	return state.compared && isRule(state.compared.source) ? {...state, compared: undefined} : state;
};

/** Moves up or down in the list of rules, or in a help of which so many lines are out of sight. */
export function move(state: State, by: number, hiddenLines: number): State {
	const {overlay} = state;
	const within = (scroll: number): number => clamp(scroll, 0, hiddenLines);
	if (overlay?.kind === 'help') return open(state, {...overlay, scroll: within(within(overlay.scroll) + by)});
	if (overlay?.kind !== 'rules') return state;
	return open(state, {
		...overlay,
		index: (overlay.index + by + wrongRules.length + 1) % (wrongRules.length + 1),
	});
}

export function editPrompt(state: State, edit: (text: string) => string): State {
	const {overlay} = state;
	return overlay?.kind === 'prompt'
		? open(state, {...overlay, text: edit(overlay.text).slice(0, longestPrompt)})
		: state;
}

export const confirm: Update = (state) => {
	const {overlay} = state;
	const closed = open(state, undefined);
	if (overlay?.kind === 'prompt') return obey(closed, overlay.text);
	return overlay?.kind === 'rules' ? compareWith(closed, wrongRules[overlay.index - 1]) : closed;
};
