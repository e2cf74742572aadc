import {Text} from 'ink';
import type {ReactElement} from 'react';
import {pointText} from '../../common/geometry.js';
import {wrongRules} from '../../mistakes/catalogue.js';
import {doubleGapNote, explanationsAt, knotName, outcomeText} from '../../rope/explain.js';
import {visitedAt} from '../../rope/journey.js';
import {comparisonLines} from '../model/comparison.js';
import {fullLabel} from '../model/key-labels.js';
import {bindingsFor, boardMode} from '../model/keymap.js';
import {isBusy, type State} from '../model/state.js';
import {activity, facts, message, warnings, whereabouts} from '../model/status.js';

function sentences(state: State): string[] {
	const {overlay, journey, rival, step} = state;
	if (overlay?.kind === 'prompt') return [`Go to a step, a percentage or a line: ${overlay.text}`];
	if (overlay?.kind === 'help') {
		return bindingsFor(boardMode(state)).map((binding) => `${fullLabel(binding, true)}: ${binding.help}`);
	}
	if (overlay) {
		const rule = wrongRules[overlay.index - 1];
		return [
			`Compare with ${rule ? `${rule.id}. ${rule.description}` : 'none.'} Up and Down choose, Enter confirms.`,
		];
	}

	const said = facts(state).map(({name, value}) => `${name} ${value}`);
	// Nobody can listen to eight steps a second, so a running player says only what stays the same.
	if (state.playing || isBusy(state))
		return [[activity(state), ...said.slice(2), 'Space pauses, ? lists the keys'].join(', ')];

	const explanations = (state.explaining ? explanationsAt(journey, step) : []).map((each) => {
		const gap = each.gap ? `gap ${pointText(each.gap)}, ` : '';
		return `${knotName(each.knot, journey.knots)}: ${gap}${outcomeText(each)}${each.doubleGap ? `; ${doubleGapNote}` : ''}`;
	});
	return [
		[activity(state), ...said, ...whereabouts(state), ...warnings(state)].join(', '),
		...(rival
			? [`${rival.source.id} visited ${visitedAt(rival, step)}`, ...comparisonLines(journey, rival, step)]
			: []),
		...explanations,
		message(state) ?? '',
	];
}

/** The whole player for a screen reader: words, and no board. */
export function Narration({state}: {state: State}): ReactElement {
	return <Text>{sentences(state).join('\n').trimEnd()}</Text>;
}
