import {Box} from 'ink';
import type {ReactElement} from 'react';
import {paint} from '../../board/palette.js';
import type {Size} from '../../common/geometry.js';
import {aligned} from '../../common/words.js';
import {useHost} from '../context.js';
import {fullLabel} from '../key-labels.js';
import {bindingsFor, type Mode} from '../keymap.js';
import {LiveText} from './live-text.js';
import {insideOf, Panel} from './panel.js';

const columnGap = 2;

type Props = {mode: Mode; scroll: number; room: Size};

/** Every key, in two columns where they fit, and otherwise in one that scrolls. */
export function Help({mode, scroll, room}: Props): ReactElement {
	const {look} = useHost();
	const entries = bindingsFor(mode).map((binding) => [fullLabel(binding, look.ascii), binding.help]);
	const half = Math.ceil(entries.length / 2);
	const widthOf = (columns: string[][][]): number =>
		columns.reduce((sum, [[keys, help]]) => sum + keys.length + help.length + columnGap * 2, -columnGap);
	const two = [aligned(entries.slice(0, half)), aligned(entries.slice(half))];
	const inside = insideOf(room);
	const columns = widthOf(two) <= inside.width ? two : [aligned(entries)];

	const width = Math.min(widthOf(columns), inside.width);
	const height = Math.min(columns[0].length, inside.height);
	const start = Math.min(scroll, columns[0].length - height);
	const title = height < columns[0].length ? 'Keys (j and k scroll)' : 'Keys';
	return (
		<Panel title={title} width={width + 4} height={height + 2}>
			<Box gap={columnGap}>
				{columns.map((column, index) => (
					<Box key={index} flexDirection="column">
						{column.slice(start, start + height).map(([keys, help]) => (
							<Box key={keys} gap={columnGap}>
								<LiveText paint={paint.accent}>{keys}</LiveText>
								<LiveText maxWidth={width - keys.length - columnGap}>{help}</LiveText>
							</Box>
						))}
					</Box>
				))}
			</Box>
		</Panel>
	);
}
