/**
 * Ink parses the styles of every line on every frame, so a coloured board made of `<Text>` takes a whole core
 * and still drops frames. `<Canvas>` works like a browser's: Ink lays out an empty box, and `draw` paints that
 * area directly, whenever the state changes.
 */
import {Box, type BoxProps, Text, Transform} from 'ink';
import {type ReactElement, useState, useSyncExternalStore} from 'react';
import type {Size} from '../../common/geometry.js';
import {type Grid, gridLines} from '../../common/grid.js';
import {useHost} from '../hooks/use-host.js';
import type {AreaName, State} from '../model/state.js';
import {useArea} from './use-area.js';

type Draw = (state: State, size: Size) => Grid;

/** The same drawing as Ink text, for when there is no surface to paint on, as under ink-testing-library. */
function TextCanvas({draw, size}: {draw: Draw; size: Size}): ReactElement {
	const {store} = useHost();
	const state = useSyncExternalStore(store.subscribe, () => store.state);
	return (
		<Box position="absolute" flexDirection="column" {...size}>
			{gridLines(draw(state, size)).map((line, row) => (
				<Transform key={row} transform={() => line}>
					<Text>_</Text>
				</Transform>
			))}
		</Box>
	);
}

export function Canvas({name, draw, ...box}: BoxProps & {name?: AreaName; draw: Draw}): ReactElement {
	const {store, surface} = useHost();
	const [size, setSize] = useState<Size>();
	const ref = useArea(name, (area) => {
		if (surface) return surface.add({area, draw: () => draw(store.state, area)});
		if (area.width !== size?.width || area.height !== size.height)
			setSize({width: area.width, height: area.height});
		return undefined;
	});
	return (
		<Box ref={ref} {...box}>
			{size && <TextCanvas size={size} draw={draw} />}
		</Box>
	);
}
