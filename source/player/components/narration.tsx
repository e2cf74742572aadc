import {Text} from 'ink';
import type {ReactElement} from 'react';
import {comparisonLines} from '../../rope/comparison.js';
import {doubleGapNote, explanationsAt, knotName} from '../../rope/explain.js';
import {visitedText} from '../../rope/journey.js';
import {wrongRules} from '../../rope/wrong-rules.js';
import {keyLabel} from '../model/bindings.js';
import {bindingsFor, boardMode} from '../model/keymap.js';
import {historyNote, turnNote, turnText} from '../model/messages.js';
import {isBusy, type State} from '../model/state.js';
import {activity, facts, message, warnings, whereabouts} from '../model/status.js';

function sentences(state: State): (string | undefined)[] {
	const {overlay, journey, compared, step} = state;
	if (overlay?.kind === 'prompt') return [message(state)];
	if (overlay?.kind === 'help') {
		return bindingsFor(boardMode(state))
			.filter(({group}) => group !== 'Mouse')
			.map((binding) => `${keyLabel(binding, true)}: ${binding.help}`);
	}
	if (overlay) {
		const rule = wrongRules[overlay.index - 1];
		return [
			`Compare with ${rule ? `${rule.id}. ${rule.description}` : 'none.'} Up and Down choose, Enter confirms.`,
		];
	}

	const said = facts(state).map(({name, value}) => `${name} ${value}`);
	// Nobody can listen to six steps a second, so a running player says only what stays the same.
	if (state.playing || isBusy(state))
		return [[activity(state), ...said.slice(2), 'Space pauses, ? lists the keys'].join(', ')];

	const explanations = (state.explaining ? explanationsAt(journey, step) : []).map(
		(each) =>
			`${knotName(each.knot, journey.knots)}: ${turnText(each)}${each.doubleGap ? `; ${doubleGapNote}` : ''}`,
	);
	return [
		[activity(state), ...said, ...whereabouts(state), ...warnings(state)].join(', '),
		...(compared
			? [`${compared.source.id} ${visitedText(compared, step)}`, ...comparisonLines(journey, compared, state)]
			: []),
		...(state.knot === undefined ? explanations : [turnNote(state)]),
		historyNote(state),
		message(state),
	];
}

/** The whole player for a screen reader: words, and no board. */
export function Narration({state}: {state: State}): ReactElement {
	return <Text>{sentences(state).filter(Boolean).join('\n')}</Text>;
}
