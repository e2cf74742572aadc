import {Box, type DOMElement, measureElement, Text, Transform} from 'ink';
import {type ReactElement, useLayoutEffect, useRef, useState} from 'react';
import type {Size} from '../../common/geometry.js';
import {type Grid, gridLines} from '../../common/grid.js';
import {useHost} from '../hooks/use-host.js';
import {isBusy, type State} from '../model/state.js';

type Props = {
	draw: (state: State, size: Size) => Grid;
	onLayout?: (size: Size) => void;
};

/** Where Ink has put an element on the screen. */
function placeOf(element: DOMElement): {left: number; top: number} {
	const place = {left: 0, top: 0};
	for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
		place.left += node.yogaNode?.getComputedLeft() ?? 0;
		place.top += node.yogaNode?.getComputedTop() ?? 0;
	}
	return place;
}

/**
 * Like a browser's `<canvas>`: Ink lays out the box, and its contents are painted past Ink, from the live
 * state, as often as that changes. With no surface to paint on, the same characters are rendered as text.
 */
export function Canvas({draw, onLayout}: Props): ReactElement {
	const {store, surface} = useHost();
	const box = useRef<DOMElement>(null);
	const [textSize, setTextSize] = useState<Size>();

	// Any render can change the layout, so this runs after each.
	useLayoutEffect(() => {
		if (!box.current) return undefined;
		const size = measureElement(box.current);
		const place = placeOf(box.current);
		onLayout?.(size);
		if (surface) return surface.add(() => ({...place, grid: draw(store.live, size)}));
		if (size.width !== textSize?.width || size.height !== textSize.height) setTextSize(size);
		return undefined;
	});

	// While a long seek is under way the board keeps pace with the text, which leaves the time to the seek.
	useLayoutEffect(
		() => surface && store.subscribe(() => isBusy(store.live) || surface.invalidate()),
		[store, surface],
	);

	return (
		<Box ref={box} flexGrow={1} flexBasis={0}>
			{textSize && (
				<Box position="absolute" {...textSize} flexDirection="column">
					{gridLines(draw(store.shown, textSize)).map((line, row) => (
						<Transform key={row} transform={() => line}>
							<Text>_</Text>
						</Transform>
					))}
				</Box>
			)}
		</Box>
	);
}
