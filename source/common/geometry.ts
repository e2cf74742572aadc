/** A cell, or the difference between two: x grows to the right and y upwards. */
export type Point = readonly [x: number, y: number];

/** A rectangle of cells, edges included. */
export type Bounds = {left: number; right: number; bottom: number; top: number};

export type Size = {width: number; height: number};

/** A rectangle of characters on the screen. */
export type Area = Size & {left: number; top: number};

export const origin: Point = [0, 0];

export const clamp = (value: number, low: number, high: number): number =>
	Math.min(Math.max(value, low), high);

export const same = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];

export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

export const manhattan = ([x, y]: Point): number => Math.abs(x) + Math.abs(y);

export const pointText = ([x, y]: Point): string => `(${x}, ${y})`;

export const boundsAt = ([x, y]: Point): Bounds => ({left: x, right: x, bottom: y, top: y});

export const union = (a: Bounds, b: Bounds): Bounds => ({
	left: Math.min(a.left, b.left),
	right: Math.max(a.right, b.right),
	bottom: Math.min(a.bottom, b.bottom),
	top: Math.max(a.top, b.top),
});

export const intersection = (a: Bounds, b: Bounds): Bounds => ({
	left: Math.max(a.left, b.left),
	right: Math.min(a.right, b.right),
	bottom: Math.max(a.bottom, b.bottom),
	top: Math.min(a.top, b.top),
});

/** Grows bounds, in place, to hold a cell. */
export function include(bounds: Bounds, x: number, y: number): void {
	if (x < bounds.left) bounds.left = x;
	if (x > bounds.right) bounds.right = x;
	if (y < bounds.bottom) bounds.bottom = y;
	if (y > bounds.top) bounds.top = y;
}

export function boundsOf(points: readonly Point[]): Bounds {
	const bounds = boundsAt(points[0]);
	for (const point of points) include(bounds, point[0], point[1]);
	return bounds;
}

export const contains = (outer: Bounds, inner: Bounds): boolean =>
	outer.left <= inner.left &&
	outer.right >= inner.right &&
	outer.bottom <= inner.bottom &&
	outer.top >= inner.top;

export const sizeOf = ({left, right, bottom, top}: Bounds): Size => ({
	width: right - left + 1,
	height: top - bottom + 1,
});

export const centreOf = ({left, right, bottom, top}: Bounds): Point => [
	(left + right) / 2,
	(bottom + top) / 2,
];
