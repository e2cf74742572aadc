import {Box} from 'ink';
import type {ReactElement} from 'react';
import {arrowOf} from '../../board/labels.js';
import {plus} from '../../common/geometry.js';
import {explanationsAt} from '../../rope/explain.js';
import {touches, towards} from '../../rope/rule.js';
import {useColours} from '../hooks/use-host.js';
import type {State} from '../model/state.js';
import {LiveText} from '../runtime/live-text.js';

/** The rule as code. When a knot has just had its turn, its numbers take the place of the names. */
export function RuleCode({state: {journey, step, knot}, width}: {state: State; width: number}): ReactElement {
	const {accent} = useColours();
	const {from, gap} = (knot !== undefined && explanationsAt(journey, step)[knot]) || {};
	const [dx, dy] = gap ?? ['dx', 'dy'];
	const isSkipped = gap !== undefined && touches(gap);
	const difference = gap && from ? `(${plus(from, gap)}) - (${from})` : 'leader - knot';
	const lines = [
		[`dx, dy = ${difference.length + 9 <= width ? difference : `${dx}, ${dy}`}`, ''],
		[`if max(|${dx}|, |${dy}|) > 1:`, gap ? (isSkipped ? 'no' : 'yes') : ''],
		[`  move sign(${dx}), sign(${dy})`, gap && !isSkipped ? arrowOf(towards(gap)) : ''],
	];
	return (
		<Box flexDirection="column" aria-hidden>
			{lines.map(([code, result], row) => (
				<Box key={row} gap={1}>
					<Box flexShrink={0}>
						<LiveText dimColor={isSkipped && row === 2}>{code}</LiveText>
					</Box>
					<LiveText color={accent}>{result}</LiveText>
				</Box>
			))}
		</Box>
	);
}
