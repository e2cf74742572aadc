import {Box} from 'ink';
import type {ReactElement} from 'react';
import {explanationsAt} from '../../rope/explain.js';
import {touches, towards} from '../../rope/rule.js';
import {useColours} from '../hooks/use-host.js';
import type {State} from '../model/state.js';
import {LiveText} from '../runtime/live-text.js';

/** The rule as code. When a knot has just had its turn, its numbers take the place of dx and dy. */
export function RuleCode({state: {journey, step, knot}}: {state: State}): ReactElement {
	const {accent} = useColours();
	const turn = knot === undefined ? undefined : explanationsAt(journey, step)[knot];
	const [dx, dy] = turn?.gap ?? ['dx', 'dy'];
	const isSkipped = turn?.gap !== undefined && touches(turn.gap);
	const change = (axis: number): string =>
		turn?.gap && !isSkipped ? `${turn.from[axis]} → ${turn.from[axis] + towards(turn.gap)[axis]}` : '';
	const lines = [
		[`if max(|${dx}|, |${dy}|) > 1:`, turn?.gap ? (isSkipped ? 'no' : 'yes') : ''],
		[`  x += sign(${dx})`, change(0)],
		[`  y += sign(${dy})`, change(1)],
	];
	return (
		<Box flexDirection="column">
			{lines.map(([code, result], row) => (
				<Box key={row} gap={1}>
					<Box flexShrink={0}>
						<LiveText dimColor={isSkipped && row > 0}>{code}</LiveText>
					</Box>
					<LiveText color={accent}>{result}</LiveText>
				</Box>
			))}
		</Box>
	);
}
