/** The pairs of numbers in a program that may be a position. */
import type {Point} from '../../common/geometry.js';
import {type History, keyOf, type Trace} from './trace.js';

export class Position {
	constructor(
		readonly first: History,
		readonly second: History,
	) {}

	/** Whether it is the last item of a list, as in a program that keeps each knot's whole path. */
	get isLastItem(): boolean {
		return this.first.path.includes('-1');
	}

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

const axisNames = /^(x y|0 1|col(umn)?s? rows?|c r|i j|h v|horizontal vertical)$/;

/** Whether two names differ only as those of the axes do, like `head_x` and `head_y`. */
function nameTwoAxes(a: string, b: string): boolean {
	const [one, other] = [a, b].map((name) => [...name.toLowerCase()]);
	while (one.length > 1 && one[0] === other[0]) for (const letters of [one, other]) letters.shift();
	while (one.length > 1 && one.at(-1) === other.at(-1)) for (const letters of [one, other]) letters.pop();
	return axisNames.test([one.join(''), other.join('')].sort().join(' '));
}

/** Two numbers whose paths differ in one part: `hx` and `hy`, `knot[0]` and `knot[1]`, or `xs[3]` and `ys[3]`. */
export function positionsIn({histories}: Trace): Position[] {
	const groups = new Map<string, {part: number; members: History[]}>();
	for (const history of histories.values()) {
		const {path} = history;
		for (let part = 1; part < path.length && !path.at(-1)?.startsWith('#'); part++) {
			const key = keyOf(path.with(part, '*'));
			groups.set(key, {part, members: [...(groups.get(key)?.members ?? []), history]});
		}
	}
	return [...groups.values()].flatMap(({part, members}) => {
		const pairs = members.flatMap((a, index) => members.slice(index + 1).map((b) => new Position(a, b)));
		const named = pairs.filter(({first, second}) => nameTwoAxes(first.path[part], second.path[part]));
		// With other names, the two must have been defined one after the other.
		const isLastPart = part === members[0].path.length - 1;
		return named.length > 0 || !isLastPart
			? named
			: members.slice(1).map((b, index) => new Position(members[index], b));
	});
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
