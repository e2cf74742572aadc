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

	get isInList(): boolean {
		return this.first.path.slice(2, -1).some(isIndex);
	}

	existsAt(time: number): boolean {
		return this.first.times[0] <= time;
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
export function positionsIn({histories, events}: Trace): Position[] {
	const groups = new Map<string, {part: number; members: History[]}>();
	for (const history of histories.values()) {
		const {path} = history;
		for (let part = 1; part < path.length && !path.at(-1)?.startsWith('#'); part++) {
			const key = keyOf(path.with(part, '*'));
			groups.set(key, {part, members: [...(groups.get(key)?.members ?? []), history]});
		}
	}
	const positions = [...groups.values()].flatMap(({part, members}) => {
		const pairs = members.flatMap((a, index) => members.slice(index + 1).map((b) => new Position(a, b)));
		const named = pairs.filter(({first, second}) => nameTwoAxes(first.path[part], second.path[part]));
		// In a list, or with other names, the two must have been defined one after the other.
		const {path} = members[0];
		const isNamed = part < path.length - 1 || (named.length > 0 && !isIndex(path[part]));
		return isNamed ? named : members.slice(1).map((b, index) => new Position(members[index], b));
	});
	// A parameter is only another name for a knot, and may stand for a different one in each call.
	const isCall = (time: number): boolean => events[time]?.kind === 'function';
	return positions.filter((position) => position.changesIn(0, Infinity).filter(isCall).length <= 4);
}

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

/** 1 from `knots[3]` to `knots[4]`, from `tail1` to `tail2`, and from `head` to `head.next`. */
function pathDistance(a: History, b: History): number {
	const [shorter, longer] = [a.path, b.path].sort((one, other) => one.length - other.length);
	if (shorter.length < longer.length) {
		const isLink = (field: string, part: number): boolean =>
			!isIndex(field) && keyOf(longer.toSpliced(part, 1)) === keyOf(shorter);
		return longer.length === shorter.length + 1 && longer.some(isLink) ? 1 : Infinity;
	}
	const [textA, textB] = [keyOf(a.path), keyOf(b.path)];
	if (a.path[0] !== b.path[0] || textA.replace(/\d+/g, '') !== textB.replace(/\d+/g, '')) return Infinity;
	const numbersB = numbersIn(textB);
	return numbersIn(textA).reduce((sum, value, index) => sum + Math.abs(value - numbersB[index]), 0);
}

const isInOneObject = ({first, second}: Position): boolean =>
	keyOf(first.path.slice(0, -1)) === keyOf(second.path.slice(0, -1));

/** Whether their names make two positions neighbours in one rope. In a flat list of numbers, each knot takes two places. */
export function areNeighbours(a: Position, b: Position): boolean {
	const [fieldA = '', fieldB] = [a, b].map(({first}) => first.path.at(-1));
	const distance = isIndex(fieldA) && fieldA !== fieldB && isInOneObject(a) ? 2 : 1;
	return pathDistance(a.first, b.first) === distance && pathDistance(a.second, b.second) === distance;
}

export const sharesNumber = (a: Position, b: Position): boolean =>
	[a.first, a.second].some((history) => history === b.first || history === b.second);
