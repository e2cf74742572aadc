import {Box} from 'ink';
import type {ReactElement} from 'react';
import {paint} from '../../board/palette.js';
import {useHost} from '../context.js';
import {shortLabel} from '../key-labels.js';
import {bindingsFor, modeOf} from '../keymap.js';
import type {State} from '../state.js';
import {message} from '../status.js';
import {LiveText} from './live-text.js';

type Hint = {keys: string; text: string; rank: number};

/** The hints that apply to a state, dropping whole ones until the rest fit. */
function hintsFor(state: State, room: number, ascii: boolean): Hint[] {
	let hints = bindingsFor(modeOf(state)).flatMap((binding) => {
		const {text: source, rank = 0} = binding.hint ?? {};
		const text = typeof source === 'function' ? source(state) : source;
		return text ? [{keys: shortLabel(binding, ascii), text, rank}] : [];
	});
	while (
		hints.length > 0 &&
		hints.reduce((sum, {keys, text}) => sum + keys.length + text.length + 3, -2) > room
	) {
		const least = hints.reduce((worst, hint) => (hint.rank > worst.rank ? hint : worst));
		hints = hints.filter((hint) => hint !== least);
	}
	return hints;
}

/** The prompt or a message, then the keys. */
export function Footer({state}: {state: State}): ReactElement {
	const {look, size} = useHost();
	const {overlay} = state;
	const lead =
		overlay?.kind === 'prompt'
			? `Go to (5000, 44%, line 12): ${overlay.text}${look.symbol('▏', '_')}`
			: message(state);
	const room = size.width - 2;
	return (
		<Box paddingX={1} gap={2}>
			{lead && (
				<LiveText bold maxWidth={room}>
					{overlay?.kind === 'prompt' ? lead.slice(-room) : lead}
				</LiveText>
			)}
			{hintsFor(state, room - (lead ? lead.length + 2 : 0), look.ascii).map(({keys, text}) => (
				<Box key={keys} gap={1} flexShrink={0}>
					<LiveText paint={paint.accent}>{keys}</LiveText>
					<LiveText dimColor>{text}</LiveText>
				</Box>
			))}
		</Box>
	);
}
