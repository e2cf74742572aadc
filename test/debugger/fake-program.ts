/** Checks a function in place of a program, which is quick enough to try hundreds of them. */
import {runToEnd} from '../../source/common/work.js';
import {checkProgram} from '../../source/debugger/check.js';
import {answerOf} from '../../source/debugger/mistakes/simulate.js';
import {ownVerdictText, verdictText} from '../../source/debugger/report/verdict.js';
import {Transcript} from '../../source/debugger/run/transcript.js';
import {motionsOf} from '../support/run.js';

const linesOf = (text, match) => {
	const transcript = new Transcript(match);
	transcript.add(`${text}\n`);
	return transcript.lines();
};

export const exitWithError = {kind: 'crash', detail: 'exited with status 1'};

/** `print` returns the program's stdout, or `{stdout, stderr, failure}`. It crashes by throwing. */
export function checkFunction(print, options = {}) {
	const {lengths = [2, 10], match, own, timeout, logged = false, listener} = options;
	async function run(input) {
		const printed = await (async () => print(input))().catch((error) => ({
			stderr: String(error),
			failure: exitWithError,
		}));
		const {stdout = '', stderr, failure} = typeof printed === 'object' ? printed : {stdout: printed};
		return {
			failure,
			refused: [],
			stdout: linesOf(stdout, match),
			stderr: stderr ? linesOf(stderr) : [],
			logs: logged ? [stdout] : [],
		};
	}
	const program = {
		run,
		sources: [{kind: 'stdin'}],
		sourceFiles: ['day9.go'],
		own: own && {name: 'input.txt', text: own, motions: motionsOf(own).list()},
		notes: () => [],
		async finish() {},
	};
	const silent = {showProgress() {}, async showOwnVerdict() {}};
	return checkProgram({lengths, match, timeout}, {...silent, ...listener}, async () => program);
}

export const reportOf = (verdict) =>
	(verdict.own ? ownVerdictText(verdict.own) : '') + verdictText(verdict, 'rope check --play ./day9');

/** The report on one line, so that a test does not depend on where it wraps. */
export const prose = (verdict) => reportOf(verdict).replace(/\s+/g, ' ');

const moves = {R: [1, 0], L: [-1, 0], U: [0, 1], D: [0, -1]};

export const correctMove = (x, y) =>
	Math.abs(x) > 1 || Math.abs(y) > 1 ? [Math.sign(x), Math.sign(y)] : [0, 0];

/** A solution, any part of which can be replaced by a buggy one. */
export function solve(
	input,
	knots,
	{move = correctMove, key = (x, y) => x * 1e6 + y, each = undefined} = {},
) {
	const rope = Array.from({length: knots}, () => [0, 0]);
	const seen = new Set([key(0, 0)]);
	for (const [, direction, distance] of input.matchAll(/(\w) (\d+)/g)) {
		for (let left = Number(distance); left > 0; left--) {
			let moved = moves[direction];
			for (const [knot, [x, y]] of rope.entries()) {
				if (knot > 0) moved = move(rope[knot - 1][0] - x, rope[knot - 1][1] - y, moved);
				rope[knot] = [x + moved[0], y + moved[1]];
			}
			seen.add(key(...rope[knots - 1]));
			each?.(rope, seen);
		}
	}
	return seen.size;
}

/** A bug for `solve`: a rule that makes a `wrong` move at some gaps. */
export const except = (applies, wrong) => ({
	move: (x, y, leaderMove) => (applies(x, y, leaderMove) ? wrong : correctMove)(x, y, leaderMove),
});

/** A program that prints one part's answer. `bug` is one for `solve`, or a function that gives the answer. */
export const onePart = (knots, bug) => (input) =>
	`Part ${knots === 2 ? 1 : 2}: ${typeof bug === 'function' ? bug(input) : solve(input, knots, bug)}`;

export const bothParts =
	(bugInPartTwo = {}) =>
	(input) =>
		`Part 1: ${solve(input, 2)}\nPart 2: ${solve(input, 10, bugInPartTwo)}`;

/** A program that prints one part's answer with a mistake from the catalogue. */
export const withMistake = (knots, behaviour) =>
	onePart(knots, (input) => runToEnd(answerOf(motionsOf(input), knots, behaviour)));

export function crash() {
	throw new Error('no \x07such key');
}
