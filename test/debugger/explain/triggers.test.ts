import {describe, expect, test} from 'vitest';
import {fixedTriggers} from '../../../source/debugger/explain/triggers.js';
import {motionsText} from '../../../source/motions/motions.js';
import {realisticMotions} from '../../../source/motions/samples.js';
import {checkFunction, correctMove, crash, except, onePart, prose, solve} from '../fake-program.js';

const {abs, max} = Math;

const triggerOf = async (program, options = {}) => (await checkFunction(program, options)).failure.clue?.id;

/** Each trigger's id, with the length of rope and a bug that needs it. */
const bugs = {};

const isPull = (x, y) => max(abs(x), abs(y)) > 1;
const stays = () => [0, 0];
const overshoots = (x, y) => [x, y];
const sides = {left: (x) => x < 0, right: (x) => x > 0, up: (_x, y) => y > 0, down: (_x, y) => y < 0};
const corners = ['up-and-left', 'up-and-right', 'down-and-left', 'down-and-right'];
const isOn = (names) => (x, y) => names.split('-and-').every((name) => sides[name](x, y));

for (const side of Object.keys(sides))
	bugs[`straight-${side}`] = [
		2,
		except((x, y) => isPull(x, y) && x * y === 0 && isOn(side)(x, y), overshoots),
	];
for (const side of [...Object.keys(sides), ...corners])
	bugs[`diagonal-${side}`] = [2, except((x, y) => abs(x * y) === 2 && isOn(side)(x, y), stays)];
for (const side of corners)
	bugs[`double-gap-${side}`] = [10, except((x, y) => abs(x * y) === 4 && isOn(side)(x, y), overshoots)];

/** A bug in which the tail's cells are all recorded as one, or the program gives up, in some places. */
const tailLostIn = (isOutside) => [2, {key: (x, y) => (isOutside(x, y) ? '0,0' : `${x},${y}`)}];
const headCrashesIn = (isOutside) => [10, {each: ([head]) => isOutside(...head) && crash()}];

Object.assign(bugs, {
	diagonal: [2, except((x, y) => abs(x * y) === 2, stays)],
	'double-gap': [10, except((x, y) => abs(x * y) === 4, overshoots)],
	overlap: [
		2,
		except(
			(x, y, moved) => !x && !y && moved.some(Boolean),
			(_x, _y, moved) => [-moved[1], moved[0]],
		),
	],
	'diagonal-touch': [2, except((x, y) => abs(x * y) === 1, crash)],
	'after-diagonal': [10, except((x, y, [across, up]) => across && up && isPull(x, y), overshoots)],
	'pull-down-or-left': [2, except((x, y) => isPull(x, y) && (x < 0 || y < 0), crash)],
	'pull-up-or-left': [2, except((x, y) => isPull(x, y) && (x < 0 || y > 0), crash)],
	revisit: [2, (input) => 2 * tailMoves(input) + 2 - solve(input, 2)],
	'return-to-start': [
		2,
		(input) =>
			solve(input, 2) +
			Math.min(
				2,
				tailMoves(input, (x, y) => !x && !y),
			),
	],
	'two-digits': [
		2,
		(input) =>
			solve(
				input.replace(/\d\d+/g, (digits) => digits - 1),
				2,
			),
	],
	'negative-tail-left-of': tailLostIn((x) => x < 0),
	'negative-tail-below': tailLostIn((_x, y) => y < 0),
	'negative-tail-above': tailLostIn((_x, y) => y > 0),
	'negative-tail-left-of-or-below': tailLostIn((x, y) => x < 0 || y < 0),
	'negative-tail-left-of-or-above': tailLostIn((x, y) => x < 0 || y > 0),
	'negative-head-left-of': headCrashesIn((x) => x < 0),
	'negative-head-below': headCrashesIn((_x, y) => y < 0),
	'negative-head-above': headCrashesIn((_x, y) => y > 0),
	'negative-head-left-of-or-below': headCrashesIn((x, y) => x < 0 || y < 0),
	'negative-head-left-of-or-above': headCrashesIn((x, y) => x < 0 || y > 0),
});

/** How many times the tail of a rope of 2 moves, to a cell that passes a test. */
function tailMoves(input, isCounted = () => true) {
	let [count, last] = [0, '0,0'];
	const each = ([, tail]) => {
		if (String(tail) !== last && isCounted(...tail)) count++;
		last = String(tail);
	};
	solve(input, 2, {each});
	return count;
}

test('every trigger has a bug here', () => {
	expect(Object.keys(bugs).sort()).toEqual(fixedTriggers.map(({id}) => id).sort());
});

test.each(Object.keys(bugs))('%s is found', async (id) => {
	expect(await triggerOf(onePart(...bugs[id]))).toBe(id);
});

describe('a limit on size', () => {
	const own = motionsText(realisticMotions(9, 600));
	const limits = [
		['size-tail-span', {key: (x, y) => `${(x + 1200) % 120},${y}`}, 'more than 100 cells wide or tall'],
		['size-cells', (input) => Math.min(500, solve(input, 2)), 'visits more than 400 cells'],
		['size-lines', (input) => solve(input.slice(0, 1024), 2), 'has more than 200 lines'],
	];

	test.each(limits)('%s is told from the others, with a limit that is true', async (id, bug, words) => {
		const {clue} = (await checkFunction(onePart(2, bug), {own})).failure;
		expect(clue).toMatchObject({id, finding: expect.stringContaining(words)});
	});
});

test.each([
	[2, undefined],
	[10, undefined],
	[2, 600],
	[10, 600],
])(
	'using only the first 40 motions is not blamed on two-digit distances (%i knots, own input: %s)',
	async (knots, lines) => {
		const program = onePart(knots, (input) => solve(input.split('\n').slice(0, 40).join('\n'), knots));
		const own = lines && motionsText(realisticMotions(9, lines));
		const {failure} = await checkFunction(program, {own});
		expect(failure.trial.motions.length).toBeGreaterThan(40);
		expect(failure.clue?.id).toBeOneOf([undefined, 'size-lines']);
	},
);

describe('no trigger is given', () => {
	const hash = (input) =>
		[...input.trim()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1009, 0);

	test.each([
		['for failures with nothing in common', (input) => solve(input, 2) + (hash(input) % 4 === 1 ? 3 : 0)],
		['for a single failure', (input) => solve(input, 2) + Number(input.trim() === 'R 14\nL 28\nR 14')],
		['for a rule that is always wrong', {move: (x, y) => correctMove(x, y).map((part) => part * 2)}],
		['that a bug in counting only happens to need', {key: (x, y) => x * x + y * y}],
		['about following, for a key that fails on a long path', {key: (x, y) => x * 31 + y}],
	])('%s', async (_name, bug) => {
		expect(await triggerOf(onePart(2, bug))).toBeUndefined();
	});
});

test('the number of inputs in the report is of those that were run and lack the trigger', async () => {
	const inputs = new Set();
	const program = onePart(...bugs['negative-tail-left-of']);
	const verdict = await checkFunction((input) => {
		if (!input.includes('\r')) inputs.add(input.trim());
		return program(input);
	});
	const staysRight = [...inputs].filter((input) => solve(input, 2, {key: (x) => x < 0}) === 1);
	expect(prose(verdict)).toContain(`tested on ${staysRight.length} inputs without that`);
});
