/** Finds the part of a picture that must be drawn again, from its shapes alone. */
import type {Area, Size} from '../../common/geometry.js';
import {type Shape, textWidth} from './shapes.js';

/** Left, top, right and bottom. */
type Edges = [number, number, number, number];

/** Smoothing reaches a little beyond a shape. */
const margin = 2;

function edgesOf(shape: Shape, edgesOfPath: (path: string) => Edges): Edges {
	if (shape.kind === 'group') return [-Infinity, -Infinity, Infinity, Infinity];
	if (shape.kind === 'text') {
		const [{text, size}, [x, y]] = [shape, shape.start];
		return [x, y - size, x + textWidth(text, size), y + size / 2];
	}
	const [left, top, right, bottom] = edgesOfPath(shape.path);
	const reach = shape.kind === 'stroke' ? shape.width : 0;
	return [left - reach, top - reach, right + reach, bottom + reach];
}

/** The area around every shape that is in only one of two lists. It may be empty. */
export function changedArea(
	before: Shape[],
	after: Shape[],
	size: Size,
	edgesOfPath: (path: string) => Edges,
): Area {
	const [oldKeys, newKeys] = [before, after].map((shapes) => shapes.map((shape) => JSON.stringify(shape)));
	const [had, has] = [new Set(oldKeys), new Set(newKeys)];
	const changed = [
		...before.filter((_, index) => !has.has(oldKeys[index])),
		...after.filter((_, index) => !had.has(newKeys[index])),
	];
	let [left, top, right, bottom] = [size.width, size.height, 0, 0];
	for (const shape of changed) {
		if (right - left === size.width && bottom - top === size.height) break;
		const edges = edgesOf(shape, edgesOfPath);
		left = Math.max(0, Math.min(left, Math.floor(edges[0]) - margin));
		top = Math.max(0, Math.min(top, Math.floor(edges[1]) - margin));
		right = Math.min(size.width, Math.max(right, Math.ceil(edges[2]) + margin));
		bottom = Math.min(size.height, Math.max(bottom, Math.ceil(edges[3]) + margin));
	}
	return {left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top)};
}
