import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {clamp} from '../../common/geometry.js';
import type {Journey, SourceLine} from '../../rope/journey.js';
import {useColours, useEscape} from '../hooks/use-host.js';
import {sourceAt} from '../model/source.js';
import type {State} from '../model/state.js';
import {Pane} from './pane.js';

/** More of a line than this can never be on screen, and a minified file would be slow to measure. */
const maxLineLength = 2000;

/** Tabs become spaces, and the indent that all of the lines share is removed. */
function withoutIndent(lines: readonly string[]): string[] {
	const expanded = lines.map((line) => line.slice(0, maxLineLength).replaceAll('\t', '    ').trimEnd());
	const indent = Math.min(...expanded.filter(Boolean).map((line) => line.search(/[^ ]/)));
	return expanded.map((line) => line.slice(indent));
}

/** The marked line is wrapped, so that all of it can be read. The others are cut short. */
function Listing({source, rows}: {source: SourceLine; rows: number}): ReactElement {
	const {accent} = useColours();
	const escaped = useEscape();
	const first = clamp(source.line - Math.floor(rows / 2), 1, Math.max(1, source.lines.length - rows + 1));
	const lines = withoutIndent(source.lines.slice(first - 1, first - 1 + rows));
	const numberWidth = String(source.lines.length).length;
	return (
		<Box flexDirection="column" height={rows} overflowY="hidden">
			{lines.map((text, index) => {
				const number = first + index;
				const marked = number === source.line;
				const style = marked ? {bold: true, color: accent} : {};
				return (
					<Box key={number} flexShrink={0} gap={2}>
						<Box flexShrink={0}>
							<Text {...style} dimColor={!marked}>
								{`${marked ? '›' : ' '} ${String(number).padStart(numberWidth)}`}
							</Text>
						</Box>
						<Text {...style} wrap={marked ? 'wrap' : 'truncate'}>
							{escaped(text)}
						</Text>
					</Box>
				);
			})}
		</Box>
	);
}

/** The user's program, around the line that moved a knot in this step. */
export function SourcePane({
	state,
	compared,
	height,
}: {
	state: State;
	compared: Journey;
	height: number;
}): ReactElement {
	const escaped = useEscape();
	const {title, source} = sourceAt(state, compared);
	return (
		<Pane title={escaped(title)} height={height} width={state.screen.width}>
			{source && <Listing source={source} rows={height - 2} />}
		</Pane>
	);
}
