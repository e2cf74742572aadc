import {Text} from 'ink';
import type {ReactElement} from 'react';
import {pointText} from '../../common/geometry.js';
import {escapeControls, truncate} from '../../common/text.js';
import {capitalised, doubleGapNote, explanationsAt} from '../../rope/explain.js';
import {visitedText} from '../../rope/journey.js';
import {bindingLabel} from '../model/bindings.js';
import {bindingsFor, boardMode} from '../model/keymap.js';
import {captionSentences, messagesOf, puzzleSummary, ruleNote, turnText} from '../model/messages.js';
import {ruleChoices} from '../model/overlay.js';
import {promptHelp} from '../model/prompt.js';
import {sourceAt} from '../model/source.js';
import {comparisonOf, isBusy, type Overlay, type State} from '../model/state.js';
import {activity, position, statusFields, warnings} from '../model/status.js';

function overlayLines(state: State, overlay: Overlay): string[] {
	if (overlay.kind === 'prompt') return [`${promptHelp(state)}: ${overlay.text}`];
	if (overlay.kind === 'help') {
		const bindings = bindingsFor(boardMode(state)).filter(({group}) => group !== 'Mouse');
		return [puzzleSummary, ...bindings.map((binding) => `${bindingLabel(binding, true)}: ${binding.help}`)];
	}
	const rule = ruleChoices[overlay.index];
	return [
		`Compare with ${rule ? `${rule.id}. ${rule.description}` : 'none.'} ${ruleNote(rule)} Up and Down choose, Enter confirms.`,
	];
}

function comparisonLines(state: State): (string | undefined)[] {
	const comparison = comparisonOf(state);
	if (!comparison) return [];
	const {compared} = comparison;
	const lines = [
		`${compared.source.id} ${visitedText(compared, state.step)}`,
		...captionSentences(state, comparison),
	];
	if (!compared.sourceLineAt) return lines;
	const {title, source} = sourceAt(state, compared);
	return [...lines, title, source && truncate(source.lines[source.line - 1].trim(), 200)];
}

function explanationLines({journey, step, knot, explaining}: State): string[] {
	if (!explaining || knot !== undefined) return [];
	return explanationsAt(journey, step).map((each) => {
		const note = each.doubleGap ? ` That was ${doubleGapNote}.` : '';
		return `${capitalised(turnText(each, journey.knots))}${note} It is at ${pointText(each.to)}.`;
	});
}

function linesOf(state: State): (string | undefined)[] {
	if (state.overlay) return overlayLines(state, state.overlay);
	const fields = statusFields(state).map(({name, value}) => `${name} ${value}`);
	// Nobody can listen to several updates a second, so the step, the count and any progress are left out while they change.
	if (state.playing || isBusy(state))
		return [[activity(state), ...fields.slice(2), 'Space pauses, ? lists the keys'].join(', '), state.notice];
	if (state.saves.length > 0) return ['Saving. Esc stops it.'];
	return [
		[activity(state), ...fields, ...position(state), ...warnings(state)].join(', '),
		...comparisonLines(state),
		...explanationLines(state),
		...messagesOf(state).flatMap(({text, hint}) => [text, hint]),
	];
}

/** The whole player for a screen reader: the same information in sentences, with no board. */
export function Narration({state}: {state: State}): ReactElement {
	const lines = linesOf(state).flatMap((line) => (line ? escapeControls(line) : []));
	return <Text>{lines.join('\n')}</Text>;
}
