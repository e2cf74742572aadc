import {Box} from 'ink';
import type {ReactElement} from 'react';
import {paint} from '../../board/palette.js';
import {escaped, visible} from '../../common/words.js';
import {trailOwner} from '../../rope/explain.js';
import {standard} from '../../rope/rule.js';
import {useHost} from '../context.js';
import type {State} from '../state.js';
import {whereabouts} from '../status.js';
import {LiveText} from './live-text.js';

const shortestName = 8;

/** The input's name and anything unusual about the rope; then the motion and where the head is. */
export function Header({state}: {state: State}): ReactElement {
	const {look, size} = useHost();
	const {source: rule, knots, trailKnot} = state.timeline;
	const separator = look.symbol(' · ', ' | ');
	const name = look.ascii ? visible(state.name).replace(/[^ -~]/gu, escaped) : visible(state.name);
	const warning = [
		...(rule === standard ? [] : [`wrong rule ${rule.id}`]),
		...(trailKnot === knots - 1 ? [] : [`trail of ${trailOwner(state.timeline)}`]),
	].join(separator);

	const room = size.width - 2 - (warning ? warning.length + 2 : 0);
	const parts = whereabouts(state);
	while (parts.length > 0 && parts.join(separator).length > room - shortestName - 2) parts.pop();
	const position = parts.join(separator);

	return (
		<Box paddingX={1} justifyContent="space-between">
			<Box gap={2}>
				<LiveText bold maxWidth={room - position.length - 2}>
					{name}
				</LiveText>
				{warning && (
					<LiveText bold paint={paint.differs} maxWidth={size.width - 4}>
						{warning}
					</LiveText>
				)}
			</Box>
			<LiveText>{position}</LiveText>
		</Box>
	);
}
