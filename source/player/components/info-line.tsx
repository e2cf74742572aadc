import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {useColours, useEscape} from '../hooks/use-host.js';
import {answerHint, messagesOf, puzzleSummary, ruleNote} from '../model/messages.js';
import {ruleChoices} from '../model/overlay.js';
import type {State} from '../model/state.js';
import {LiveText} from '../runtime/live-text.js';
import {BoardLegend, VisitsLegend} from './legend.js';
import {Row} from './row.js';

function Contents({state}: {state: State}): ReactElement {
	const {accent} = useColours();
	const escaped = useEscape();
	const {overlay} = state;
	if (overlay?.kind === 'prompt')
		return <Text bold wrap="truncate-start">{`:${escaped(overlay.text)}▏`}</Text>;
	if (overlay?.kind === 'help') return <Text wrap="truncate">{puzzleSummary}</Text>;
	if (overlay) return <Text wrap="truncate">{ruleNote(ruleChoices[overlay.index])}</Text>;

	const [message] = messagesOf(state);
	if (state.colouring === 'visits' && (!message || message.isResult)) return <VisitsLegend />;
	if (!message) return <BoardLegend state={state} note={answerHint(state)} />;
	return (
		<Row>
			<LiveText bold color={message.isResult ? accent : undefined}>
				{escaped(message.text)}
			</LiveText>
			{message.hint && <Text>{message.hint}</Text>}
		</Row>
	);
}

/** The line under the progress bar: the prompt, or the most urgent message, or else the legend. */
export function InfoLine({state}: {state: State}): ReactElement {
	return (
		<Box paddingX={1} height={1}>
			<Contents state={state} />
		</Box>
	);
}
