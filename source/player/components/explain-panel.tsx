import {Box} from 'ink';
import type {ReactElement} from 'react';
import {paint} from '../../board/palette.js';
import type {Size} from '../../common/geometry.js';
import {grouped} from '../../common/words.js';
import {useHost} from '../context.js';
import {explained} from '../explanation.js';
import type {State} from '../state.js';
import {LiveText} from './live-text.js';
import {insideOf, Panel} from './panel.js';

export function ExplainPanel({state, size}: {state: State; size: Size}): ReactElement {
	const {look} = useHost();
	const {width} = insideOf(size);
	const {header, rows, notes} = explained(state, insideOf(size), look.ascii);
	return (
		<Panel title={`Step ${grouped(state.step)}, knot by knot`} {...size}>
			<LiveText dimColor maxWidth={width}>
				{header}
			</LiveText>
			{rows.map(({knot, name, text, tone}) => (
				<Box key={knot} gap={1}>
					<LiveText bold paint={paint.rope}>
						{name}
					</LiveText>
					<LiveText
						dimColor={tone === 'still'}
						paint={tone === 'notable' ? paint.differs : undefined}
						maxWidth={width - name.length - 1}
					>
						{text}
					</LiveText>
				</Box>
			))}
			{notes.map((note, row) => (
				<LiveText key={row} maxWidth={width}>
					{note}
				</LiveText>
			))}
		</Panel>
	);
}
