/**
 * Ink's `measureElement` gives a box's size but not its position, which painting and the mouse both need. So this
 * hook adds up the offsets in Ink's layout tree.
 */
import {type DOMElement, measureElement} from 'ink';
import {type RefObject, useLayoutEffect, useRef} from 'react';
import type {Area} from '../../common/geometry.js';
import {useHost} from '../hooks/use-host.js';
import type {AreaName} from '../model/state.js';

function areaOf(element: DOMElement): Area {
	const area = {left: 0, top: 0, ...measureElement(element)};
	for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
		area.left += node.yogaNode?.getComputedLeft() ?? 0;
		area.top += node.yogaNode?.getComputedTop() ?? 0;
	}
	return area;
}

/** A ref for a box. After every render its area is passed to `effect`, and stored in the state if it has a `name`. */
export function useArea(
	name: AreaName | undefined,
	effect?: (area: Area) => (() => void) | undefined,
): RefObject<DOMElement | null> {
	const {store} = useHost();
	const box = useRef<DOMElement>(null);
	// Any render can change the layout, so this has no list of dependencies.
	useLayoutEffect(() => {
		if (!box.current) return undefined;
		const area = areaOf(box.current);
		if (name && JSON.stringify(area) !== JSON.stringify(store.state.areas[name]))
			store.dispatch({type: 'layout', name, area});
		return effect?.(area);
	});
	useLayoutEffect(
		() => () => {
			if (name) store.dispatch({type: 'layout', name, area: undefined});
		},
		[store, name],
	);
	return box;
}
