/** Updates to the help and the list of rules, and what Esc does. */
import {clamp} from '../../common/geometry.js';
import {isRule} from '../../rope/rule.js';
import {type WrongRule, wrongRules} from '../../rope/wrong-rules.js';
import {pauseAt, stopSeeking} from './playback.js';
import {compareWith} from './rope.js';
import {stopSaving} from './save.js';
import {findFirst} from './search.js';
import {isBusy, type State, type Update} from './state.js';
import {endTour} from './tour.js';

/** The list that `x` opens. The first choice ends the comparison. */
export const ruleChoices: readonly (WrongRule | undefined)[] = [
	undefined,
	...wrongRules.filter((rule) => rule.common),
	...wrongRules.filter((rule) => !rule.common),
];

/** Starts on the rule that is being compared, or else on the first rule. */
export const openRules: Update = (state) => {
	const current = ruleChoices.findIndex((rule) => rule?.id === state.compared?.source.id);
	return {...state, overlay: {kind: 'rules', index: Math.max(1, current)}};
};

function moveChoice(state: State, by: 1 | -1): State {
	if (state.overlay?.kind !== 'rules') return state;
	const index = (state.overlay.index + by + ruleChoices.length) % ruleChoices.length;
	return {...state, overlay: {kind: 'rules', index}};
}

export const nextRule: Update = (state) => moveChoice(state, 1);
export const previousRule: Update = (state) => moveChoice(state, -1);

export const chooseRule: Update = (state) => {
	if (state.overlay?.kind !== 'rules') return state;
	const rule = ruleChoices[state.overlay.index];
	if (!rule) return endComparison({...state, overlay: undefined});
	const next = compareWith({...state, overlay: undefined}, rule);
	if (state.driving) return next;
	return findFirst({...next, stepBeforeComparing: state.stepBeforeComparing ?? state.targetStep});
};

function endComparison(state: State): State {
	const next = {...state, compared: undefined, stepBeforeComparing: undefined};
	return state.stepBeforeComparing === undefined ? next : pauseAt(next, state.stepBeforeComparing);
}

export const toggleHelp: Update = (state) => ({
	...state,
	overlay: state.overlay?.kind === 'help' ? undefined : {kind: 'help', page: 0},
});

export function turnHelpPage(state: State, by: 1 | -1, pages: number): State {
	if (state.overlay?.kind !== 'help') return state;
	return {
		...state,
		overlay: {kind: 'help', page: clamp(Math.min(state.overlay.page, pages - 1) + by, 0, pages - 1)},
	};
}

/** Closes or stops one thing: the first of these that applies. */
export const close: Update = (state) => {
	if (state.overlay) return {...state, overlay: undefined};
	if (state.saves.length > 0) return stopSaving(state);
	if (isBusy(state)) return stopSeeking(state);
	if (state.mark) return {...state, mark: undefined};
	if (state.tour && state.stepBeforeComparing === undefined) return endTour(state);
	// A log stays, because no key could bring it back.
	if (state.compared && isRule(state.compared.source)) return endComparison(state);
	return state;
};
