import {Box} from 'ink';
import type {ReactElement} from 'react';
import {paint} from '../../board/palette.js';
import {clamp, type Size} from '../../common/geometry.js';
import {aligned} from '../../common/words.js';
import {wrapped} from '../../common/wrap.js';
import {wrongRules} from '../../mistakes/catalogue.js';
import {useHost} from '../context.js';
import {LiveText} from './live-text.js';
import {insideOf, Panel} from './panel.js';

const choices = aligned([
	['none', 'Show one rope.'],
	...wrongRules.map(({id, description}) => [id, description]),
]);

export function RuleList({index, room}: {index: number; room: Size}): ReactElement {
	const {look} = useHost();
	const inside = insideOf(room);
	const fullWidth = choices[0].join('').length + 4;
	const width = Math.min(fullWidth, inside.width);
	// Where descriptions are cut, the chosen one is repeated in full below.
	const detailRows = width < fullWidth && inside.height > 6 ? 3 : 0;
	const height = Math.min(choices.length, inside.height - detailRows);
	const start = clamp(index - Math.floor(height / 2), 0, choices.length - height);
	const detail = ['', ...wrapped(choices[index][1].trimEnd(), width)].slice(0, detailRows);
	return (
		<Panel title="Compare with a wrong rule" width={width + 4} height={height + detailRows + 2}>
			{choices.slice(start, start + height).map(([id, description], row) => {
				const chosen = start + row === index;
				return (
					<Box key={id} gap={2}>
						<LiveText bold={chosen} paint={chosen ? paint.differs : undefined}>
							{`${chosen ? look.symbol('›', '>') : ' '} ${id}`}
						</LiveText>
						<LiveText dimColor={!chosen} maxWidth={width - id.length - 4}>
							{description.trimEnd()}
						</LiveText>
					</Box>
				);
			})}
			{detail.map((line, row) => (
				<LiveText key={row}>{line}</LiveText>
			))}
		</Panel>
	);
}
