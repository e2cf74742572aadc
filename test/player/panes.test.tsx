// The layout of the panes, and that they agree with the board.
import {expect, test} from 'vitest';
import {history, motionsIn} from '../support/model.js';
import {example, exampleText, keys, rope} from '../support/run.js';
import {paneText, show, turn} from './support.js';

const titlesIn = (screen) => [...screen.matchAll(/╭─ (\S+)/g)].map(([, title]) => title);

test.each([
	[120, 36, ['Motions', 'small.txt', '==']],
	[80, 24, ['small.txt', 'Motions', '==']],
	[79, 24, ['small.txt']],
	[120, 19, ['small.txt']],
	[32, 9, ['small.txt']],
])('a window of %i by %i is filled by the panes %j', async (width, height, titles) => {
	const screen = await show({screen: {width, height}, at: 6, hasPressedKey: true}).still();
	const lines = screen.trimEnd().split('\n');
	expect([titlesIn(screen), lines.length]).toEqual([titles, height]);
	expect(new Set(lines.slice(0, -2).map(({length}) => length))).toEqual(new Set([width]));
});

test('e hides the side panes and shows them again', async () => {
	const {type, still} = show({at: 6, hasPressedKey: true});
	const before = await still();
	type('e');
	expect(titlesIn(await still())).toEqual(['small.txt']);
	type('e');
	expect(await still()).toBe(before);
});

test("b gives the puzzle's exact characters", async () => {
	const {type, still, rowsOf} = show({knots: 2, at: 8});
	type('b');
	await still();
	const rows = rowsOf('board').map((row) => row.trim());
	expect(rows.filter(Boolean)).toEqual(['....H.', '....T.', '....#.', '....#.', 's###..']);
});

test.each([2, 10])("with %i knots, the step's boards and note are those of rope trace", async (knots) => {
	const boards = rope(['trace', example('small'), '-k', String(knots)])
		.stdout.split('\n\n')
		.filter((block) => /^[.\dHTs]{6}/.test(block))
		.map((block) => block.trimEnd().split('\n'));
	expect(boards).toHaveLength(25);
	const {type, still} = show({knots, screen: {width: 180, height: 36}, boardStyle: 'plain'});
	for (let step = 1; step <= 24; step++) {
		type(keys.right);
		const pane = paneText(await still(), '==');
		const rows = boards[step].map(
			(row, index) => `${boards[step - 1][index].slice(0, 6)} ${row.slice(0, 6)}`,
		);
		expect(pane).toContain(`step ${step - 1} step ${step} ${rows.join(' ')}`);
		for (const note of boards[step].join().match(/\w covers [^;)]+/g) ?? []) expect(pane).toContain(note);
	}
});

test('at 80 by 24, no note on covered knots in the small example is cut short', async () => {
	const {type, still} = show({clock: false, boardStyle: 'plain'});
	const notes = [];
	for (let step = 1; step <= 24; step++) {
		type(keys.right);
		// The note may stand beside the boards, whose rows are taken out.
		const pane = paneText(await still(), '==').replace(/[.\dHs]{6} /g, '');
		notes.push(/\(\w covers [^)]*\)/.exec(pane)?.[0]);
	}
	const traced = rope(['trace', example('small'), '-k', '10']).stdout.split('\n\n');
	const boards = traced.filter((block) => /^[.\dHs]{6}/.test(block)).slice(1);
	const covers = (text) => text?.match(/\w covers [^;)]+/g).sort();
	expect(notes.map(covers)).toEqual(boards.map(covers));
});

test.each([
	['small', {}],
	['generated', {at: 5000}],
	['larger', {at: 30, compare: 'previous-cell'}],
])('with %s and %j, the layout does not jump when play pauses', async (input, options) => {
	const {type, still, store} = show({input, ...options, playing: true, clock: false, hasPressedKey: true});
	const layout = async () => {
		const screen = await still();
		const {board, compared, motions} = store.state.areas;
		const corners = [...screen.matchAll(/╭─ /g)].map(({index}) => index);
		return {board, compared, motions, corners, rule: screen.indexOf('if max')};
	};
	const playing = await layout();
	type(' ');
	expect([await layout(), store.state.playing]).toEqual([playing, false]);
});

test.each([3, 10])('playing at %i steps a second, every pane shows the step of the board', async (speed) => {
	const ropes = history(motionsIn(exampleText('small')), 2);
	const {still, frame, find, store} = show({
		knots: 2,
		playing: true,
		speed,
		clock: false,
		boardStyle: 'plain',
	});
	await still();
	const [left, bottom] = find('H');
	const seconds = 0.4 / speed;
	while (store.state.step < 12) {
		store.dispatch({type: 'tick', seconds}, seconds);
		await turn();
		const {step} = store.state;
		const [x, y] = ropes[step][0];
		expect(find('H')).toEqual([left + x, bottom - y]);
		expect(frame()).toMatch(new RegExp(`head at ${x},${y} [^]*│ H ${x},${y} [^]*playing  step ${step}/`));
	}
});

test('the text of a fast run waits, but not for a key or once play stops', async () => {
	const {type, still, frame, store} = show({input: 'generated', playing: true, speed: 100, clock: false});
	await still();
	async function statusAfter(act) {
		act();
		await turn();
		return /(playing|paused) {2}step \d+/.exec(frame())[0];
	}
	const tick = () => store.dispatch({type: 'tick', seconds: 0.125}, 0.125);
	expect(await statusAfter(tick)).toBe('playing  step 0');
	expect(await statusAfter(() => type('v'))).toBe('playing  step 12');
	expect(await statusAfter(tick)).toBe('playing  step 12');
	expect(await statusAfter(() => type(' '))).toBe('paused  step 25');
});
