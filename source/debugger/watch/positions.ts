/** The pairs of numbers in a program that may be a position. */
import type {Point} from '../../common/geometry.js';
import {type History, keyOf, type Trace} from './trace.js';

export class Position {
	constructor(
		readonly first: History,
		readonly second: History,
	) {}

	/** In the program's own coordinates. */
	at(time: number): Point {
		return [this.first.at(time), this.second.at(time)];
	}

	changesIn(from: number, to: number): number[] {
		const times = new Set([...this.first.changesIn(from, to), ...this.second.changesIn(from, to)]);
		return [...times].sort((a, b) => a - b);
	}
}

const isIndex = (field: string): boolean => /^-?\d+$/.test(field);

/** Two numbers whose paths differ in one part: `hx` and `hy`, `knot[0]` and `knot[1]`, or `xs[3]` and `ys[3]`. */
export function positionsIn({histories}: Trace): Position[] {
	const groups = new Map<string, History[]>();
	const positions: Position[] = [];
	for (const history of histories.values()) {
		const {path} = history;
		if (path.at(-1)?.startsWith('#')) continue;
		for (let part = 1; part < path.length; part++) {
			if (isIndex(path[part]) && path[part] !== '0' && path[part] !== '1') continue;
			const key = keyOf(path.with(part, '*'));
			const group = groups.get(key) ?? [];
			for (const other of group) positions.push(new Position(other, history));
			groups.set(key, [...group, history]);
		}
	}
	return positions;
}

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

/** `knots[4]` is next to `knots[3]`, `tail2` to `tail1`, and `head.next` to `head`. */
function isNextPath(a: History, b: History): boolean {
	const [shorter, longer] = [a.path, b.path].sort((one, other) => one.length - other.length);
	if (shorter.length < longer.length) {
		return longer.some(
			(field, part) => !isIndex(field) && keyOf(longer.toSpliced(part, 1)) === keyOf(shorter),
		);
	}
	const [textA, textB] = [keyOf(a.path), keyOf(b.path)];
	if (textA.replace(/\d+/g, '') !== textB.replace(/\d+/g, '') || a.path[0] !== b.path[0]) return false;
	const numbersB = numbersIn(textB);
	const differences = numbersIn(textA).map((value, index) => Math.abs(value - numbersB[index]));
	return differences.reduce((sum, value) => sum + value, 0) === 1;
}

/** Whether the names of two positions make them neighbours in one rope. */
export const areNeighbours = (a: Position, b: Position): boolean =>
	isNextPath(a.first, b.first) && isNextPath(a.second, b.second);

export const sharesNumber = (a: Position, b: Position): boolean =>
	[a.first, a.second].some((history) => history === b.first || history === b.second);
