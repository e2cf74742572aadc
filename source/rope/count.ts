/**
 * Counts visited cells without a timeline.
 *
 * Under the standard rule a knot's path depends on its leader's path alone, so knots are worked out one
 * after another instead of step by step, and one pass serves every length of rope. A path is a list of
 * runs of equal moves, without the steps on which the knot rests. Within three moves of a run the gap stops
 * changing, and the rest of the run is copied whole: the cost follows the turns, not the distance.
 */
import type {Point} from '../common/geometry.js';
import {asPart, type Work} from '../common/work.js';
import {headingMoves, type Motions} from '../motions/motions.js';
import {CellSet} from './cell-set.js';
import {type Rule, standard, stay} from './rule.js';
import {Walker} from './walker.js';

/** The nine moves, which are also the nine gaps between touching knots, as codes from 0 to 8. */
const codeOf = ([x, y]: Point): number => (x + 1) * 3 + y + 1;
const moves = Array.from({length: 9}, (_, code): Point => [Math.floor(code / 3) - 1, (code % 3) - 1]);
const rest = codeOf(stay);
const headingCodes = headingMoves.map(codeOf);

/** At `gap * 9 + leader's move`: the knot's move, and the gap after it. */
const knotMoves = new Uint8Array(81);
const nextGaps = new Uint8Array(81);
for (let index = 0; index < 81; index++) {
	const [before, leaderMove] = [moves[Math.floor(index / 9)], moves[index % 9]];
	const gap: Point = [before[0] + leaderMove[0], before[1] + leaderMove[1]];
	const move = standard.follow(gap, leaderMove, leaderMove);
	knotMoves[index] = codeOf(move);
	nextGaps[index] = codeOf([gap[0] - move[0], gap[1] - move[1]]);
}

/** Each run is its length times 16, plus the code of its move. */
type Path = Int32Array;

function headPath(motions: Motions, buffer: Int32Array): Path {
	for (let index = 0; index < motions.length; index++) {
		buffer[index] =
			((motions.ends[index] - motions.startOf(index)) << 4) | headingCodes[motions.headings[index]];
	}
	return buffer.subarray(0, motions.length);
}

function pathBehind(leader: Path, buffer: Int32Array): Path {
	let length = 0;
	let gap = rest;
	let lastMove = rest;
	for (let index = 0; index < leader.length; index++) {
		const leaderMove = leader[index] & 15;
		for (let left = leader[index] >> 4; left > 0; ) {
			const move = knotMoves[gap * 9 + leaderMove];
			const nextGap = nextGaps[gap * 9 + leaderMove];
			const times = nextGap === gap ? left : 1;
			left -= times;
			gap = nextGap;
			if (move === rest) continue;
			if (move === lastMove) buffer[length - 1] += times << 4;
			else buffer[length++] = (times << 4) | move;
			lastMove = move;
		}
	}
	return buffer.subarray(0, length);
}

function cellsOn(path: Path): number {
	const cells = new CellSet();
	let x = 0;
	let y = 0;
	cells.add(x, y);
	for (let index = 0; index < path.length; index++) {
		const move = moves[path[index] & 15];
		for (let left = path[index] >> 4; left > 0; left--) {
			x += move[0];
			y += move[1];
			cells.add(x, y);
		}
	}
	return cells.size;
}

function* countStandard(motions: Motions, lengths: readonly number[]): Work<number[]> {
	// A knot moves at most once a step, so two buffers of that size serve leader and follower in turn.
	const buffers = [new Int32Array(motions.steps), new Int32Array(motions.steps)];
	const counts: number[] = [];
	const longest = Math.max(...lengths);
	let path = headPath(motions, buffers[1]);
	for (let knots = 1; knots <= longest; knots++) {
		if (knots > 1) path = pathBehind(path, buffers[knots % 2]);
		if (lengths.includes(knots)) counts[knots] = cellsOn(path);
		yield knots / longest;
	}
	return lengths.map((knots) => counts[knots]);
}

function* countByWalking(motions: Motions, knots: number, rule: Rule): Work<number> {
	const walker = new Walker(motions, knots, rule);
	const cells = new CellSet();
	cells.add(0, 0);
	const tail = {knot: knots - 1, visit: (x: number, y: number): boolean => cells.add(x, y)};
	yield* walker.walk(motions.steps, tail);
	return cells.size;
}

/** The number of cells that the tail visits, for each length of rope. */
export function* countVisited(motions: Motions, lengths: readonly number[], rule = standard): Work<number[]> {
	if (rule === standard) return yield* countStandard(motions, lengths);
	const counts: number[] = [];
	for (const [index, knots] of lengths.entries()) {
		counts.push(yield* asPart(countByWalking(motions, knots, rule), index, lengths.length));
	}
	return counts;
}
