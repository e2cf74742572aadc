/** Finds the head: the position whose path is nearest, by edit distance, to the one that the motions give. */
import {distance as editDistance} from 'fastest-levenshtein';
import {allAxes, type Coordinates} from '../../common/axes.js';
import {minus, type Point, same} from '../../common/geometry.js';
import {unitMove} from '../../motions/motions.js';
import type {Position} from './positions.js';
import type {WatchedRun} from './record.js';
import {eventsIn, startsPass, type Trace} from './trace.js';

/** One use of a position as a head. It was set up at the time `start`, and moved at the times in `moves`. */
type Path = {position: Position; coordinates: Coordinates; start: number; moves: number[]; errors: number};

export type WatchedHead = (WatchedRun & Path) & {
	/** The times at which each step began and ended, with a step for each move. Step 0 is the moment before. */
	steps: {first: number; last: number}[];
	/** The time at which each motion began. It is empty if no loop or function begins them all. */
	motionStarts: number[];
	/** How many of the steps were made for the failing input. */
	failingSteps: number;
};

/** A move as text: one of nine letters for its direction, once for each cell up to 99. */
const spelled = ([x, y]: Point): string =>
	'abcdefghi'[3 * Math.sign(x) + Math.sign(y) + 4].repeat(Math.min(99, Math.max(Math.abs(x), Math.abs(y))));

/** `expected` is the correct path, spelled in each of the axes. */
function pathsOf(position: Position, expected: string[]): Path[] {
	const times = position.changesIn(0, Infinity).filter((time) => position.at(time).every(Number.isFinite));
	const cells = times.map((time) => position.at(time));
	const moves = cells.map((cell, index) => spelled(minus(cell, cells[index - 1] ?? cell)));
	const steps = expected[0].length;
	// A head is set up by anything but a move of one cell, and may be set up again for the other part.
	const setUps = [...times.keys()].filter((index) => moves[index].length !== 1);
	return setUps.flatMap((first) => {
		const again = setUps.find((index) => index > first && same(cells[index], cells[first])) ?? times.length;
		return [...new Set([again, Math.min(again, first + steps + 1)])].flatMap((end) => {
			if (end - first > 2 * steps) return [];
			const text = moves.slice(first + 1, end).join('');
			const errors = Math.min(...expected.map((each) => editDistance(text, each)));
			if (errors >= steps / 2) return [];
			// The program's axes are those in which its path is correct for longest.
			const lengths = expected.map((each) => [...text, 'end'].findIndex((letter, at) => letter !== each[at]));
			const coordinates = {axes: allAxes[lengths.indexOf(Math.max(...lengths))], start: cells[first]};
			return {position, coordinates, start: times[first], moves: times.slice(first + 1, end), errors};
		});
	});
}

/** The other knots follow much the same path as the head, and so does a copy of it that is made once a motion. */
function isBetter(one: Path, other: Path): boolean {
	const overlap = one.moves[0] <= Math.max(...other.moves) && other.moves[0] <= Math.max(...one.moves);
	// If the head goes too far, a knot behind it may be nearer to the correct path. But the head moves first.
	const mayLead = one.errors === 0 || one.moves[0] <= other.moves[0];
	return overlap && mayLead && (one.errors - other.errors || other.moves.length - one.moves.length) < 0;
}

/** The passes of the outermost loop or function that has one for each motion while the head moves. */
function motionStartsOf({trace, motions}: WatchedRun, {start, moves}: Path): number[] {
	const passes = eventsIn(trace, 0, Math.max(...moves)).filter(startsPass);
	const timesByLine = [...new Set(passes.map(({source}) => source))].map((line) =>
		passes.flatMap(({source, time}) => (source === line ? time : [])).slice(-motions.length),
	);
	const fits = (times: number[]): boolean =>
		times[0] < moves[0] && times[1] > start && times[motions.length - 1] > moves[0];
	return timesByLine.find(fits) ?? [];
}

function stepsOf(trace: Trace, moves: number[], [firstMotion = moves[0]]: number[]): WatchedHead['steps'] {
	// A step starts at the top of the outermost loop that goes round, since some programs move the tail first.
	const starts = moves.map((move, index) => {
		const passes = eventsIn(trace, index > 0 ? moves[index - 1] + 1 : firstMotion, move - 1).filter(
			startsPass,
		);
		return (
			passes.reverse().sort((a, b) => a.depth - b.depth || a.source.line - b.source.line)[0]?.time ?? move
		);
	});
	// The last step ends when a line runs that no earlier step ran, as the program has then left its loop.
	const lastMove = Math.max(...moves);
	const loop = new Set(eventsIn(trace, moves[0], lastMove).map(({source}) => source));
	const end = eventsIn(trace, lastMove, Infinity).find(({source}) => !loop.has(source))?.time;
	return [starts[0] - 1, ...starts].map((first, step) => ({
		first,
		last: (starts[step] ?? end ?? trace.events.length) - 1,
	}));
}

export function findHeads(run: WatchedRun, positions: Position[]): WatchedHead[] {
	const expected = allAxes.map(({convert}) =>
		run.motions
			.map(({direction, distance}) => spelled(convert(unitMove(direction))).repeat(distance))
			.join(''),
	);
	const paths = positions.flatMap((position) => pathsOf(position, expected));
	const best = paths.filter((path) => !paths.some((other) => isBetter(other, path)));
	return best.map((path) => {
		const motionStarts = motionStartsOf(run, path);
		const end = motionStarts[run.failing.motions.length];
		const failingSteps = end ? path.moves.filter((time) => time < end).length : run.failing.motions.steps;
		return {...run, ...path, motionStarts, failingSteps, steps: stepsOf(run.trace, path.moves, motionStarts)};
	});
}
