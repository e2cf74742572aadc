import {checkProgram} from '../../../source/debugger/check.js';
import {motionsIn} from '../../../source/debugger/run/locations.js';
import {Transcript} from '../../../source/debugger/run/transcript.js';

const linesOf = (text, match) => {
	const transcript = new Transcript(match);
	transcript.add(`${text}\n`);
	return transcript.lines();
};

/**
 * Checks a function in place of a program, which is quick enough to try many. It returns its stdout, or
 * `{stdout, stderr, failure}`, and crashes by throwing.
 */
export function checkPrinter(
	print,
	{lengths = [2, 10], match = undefined, own = undefined, logged = false} = {},
) {
	async function run(input) {
		const printed = await (async () => print(input))().catch((error) => ({
			stderr: String(error),
			failure: {kind: 'crash', detail: 'exited with status 1'},
		}));
		const {stdout = '', stderr, failure} = typeof printed === 'object' ? printed : {stdout: printed};
		return {
			failure,
			stdout: linesOf(stdout, match),
			stderr: stderr ? linesOf(stderr) : [],
			logs: logged ? [stdout] : [],
		};
	}
	return checkProgram(run, {
		lengths,
		match,
		own: own && {file: 'input.txt', text: own, motions: motionsIn(own)},
	});
}

const moves = {R: [1, 0], L: [-1, 0], U: [0, 1], D: [0, -1]};

export const rightMove = (x, y) =>
	Math.abs(x) > 1 || Math.abs(y) > 1 ? [Math.sign(x), Math.sign(y)] : [0, 0];

/** A solution, any part of which can be swapped for a buggy one. */
export function solve(input, knots, {move = rightMove, key = (x, y) => x * 1e6 + y, each = undefined} = {}) {
	const rope = Array.from({length: knots}, () => [0, 0]);
	const seen = new Set([key(0, 0)]);
	for (const [, direction, distance] of input.matchAll(/(\w) (\d+)/g)) {
		for (let left = Number(distance); left > 0; left--) {
			for (const [knot, [x, y]] of rope.entries()) {
				const [across, up] = knot
					? move(rope[knot - 1][0] - x, rope[knot - 1][1] - y, moves[direction], knot)
					: moves[direction];
				rope[knot] = [x + across, y + up];
			}
			seen.add(key(...rope[knots - 1]));
			each?.(rope, seen);
		}
	}
	return seen.size;
}
