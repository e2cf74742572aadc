import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Size} from '../../common/geometry.js';
import {useColours, useHost} from '../hooks/use-host.js';
import {fullLabel} from '../model/key-labels.js';
import {bindingsFor, type Mode} from '../model/keymap.js';
import {Panel} from './panel.js';

/** Every key, in two columns where they fit, and otherwise in one that scrolls. */
export function Help({mode, scroll, room}: {mode: Mode; scroll: number; room: Size}): ReactElement {
	const {look} = useHost();
	const {accent} = useColours();
	return (
		<Panel title="Keys" width={Math.min(room.width, 80)}>
			<Box flexWrap="wrap" height={room.height - 2} overflowY="hidden">
				{bindingsFor(mode)
					.slice(scroll)
					.map((binding) => (
						<Box key={binding.help} width={38}>
							<Box width={15}>
								<Text color={accent}>{fullLabel(binding, look.ascii)}</Text>
							</Box>
							<Text>{binding.help}</Text>
						</Box>
					))}
			</Box>
		</Panel>
	);
}
