import chalk from 'chalk';
import {Box} from 'ink';
import type {ReactElement} from 'react';
import {legendSamples} from '../../board/legend.js';
import {heatSteps, paint} from '../../board/palette.js';
import {useEscape, useHost} from '../hooks/use-host.js';
import {layoutOf, stageSize} from '../model/layout.js';
import {messageOf, ruleNote} from '../model/messages.js';
import {ruleChoices} from '../model/overlay.js';
import type {State} from '../model/state.js';
import {boardStyleOf} from '../model/view.js';
import {LiveText} from '../runtime/live-text.js';

function useMessage(state: State): string | undefined {
	const appearance = useHost().appearance.forBoard(boardStyleOf(state));
	const {styled, filled} = appearance;
	const escaped = useEscape();
	const {overlay, screen} = state;
	if (overlay?.kind === 'prompt') return chalk.bold(`:${escaped(overlay.text).slice(8 - screen.width)}▏`);
	if (overlay) return overlay.kind === 'rules' ? ruleNote(ruleChoices[overlay.index]) : undefined;

	const message = messageOf(state);
	if (state.colouring === 'visits' && (!message || message.isResult)) {
		const shades = heatSteps.map(({least, glyph}, index) => {
			const sample = styled(filled ? '██' : `${glyph}:`, paint.heat + index);
			return `${sample} ${least}${heatSteps[index + 1]?.least === least + 1 ? '' : '+'}`;
		});
		return `Visits  ${shades.join('  ')}`;
	}
	if (message) {
		const text = chalk.bold(styled(escaped(message.text), message.isResult ? paint.accent : paint.text));
		return message.hint ? `${text}  ${message.hint}` : text;
	}
	if (state.hasPressedKey || state.compared) return undefined;
	const {head, tail, visited} = legendSamples(state.journey.knots, appearance);
	const tour = state.driving ? '' : ` Press ${styled('w', paint.accent)} for a tour.`;
	return `Head ${head} pulls the rope. ${visited} is where tail ${tail} has been.${tour}`;
}

/** The prompt or the most urgent message, set into the lower edge of the panes. */
export function MessageLine({state}: {state: State}): ReactElement | undefined {
	const message = useMessage(state);
	const {width, height} = stageSize(state);
	const {columns, motions} = layoutOf(state);
	const left = 2 + (columns === 3 && state.overlay?.kind !== 'rules' ? (motions?.width ?? 0) : 0);
	if (!message) return undefined;
	return (
		<Box position="absolute" marginTop={height - 1} marginLeft={left} width={width - left - 1}>
			<LiveText>{` ${message} `}</LiveText>
		</Box>
	);
}
