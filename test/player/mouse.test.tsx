// The mouse through the whole app, with the reports that a terminal sends.
import {expect, test} from 'vitest';
import {Appearance} from '../../source/board/appearance.js';
import {Motions, motionsText} from '../../source/motions/motions.js';
import {history, motionsIn} from '../support/model.js';
import {exampleText, motionsOf} from '../support/run.js';
import {click, mouse, show} from './support.js';

const screen = {width: 120, height: 36};

async function opened(options) {
	const app = show({screen, ...options});
	await app.still();
	return app;
}

test('the bar seeks, by a click and by a drag past either end', async () => {
	const {type, shows, store} = await opened({input: 'generated'});
	const {left, top, width} = store.state.areas.bar;
	type(mouse('press', [left + (width - 1) / 2, top].map(Math.round)));
	await shows(/step 5[67]\d\d\//);
	type(mouse('drag', [119, 3]));
	await shows('step 11468/');
	type(mouse('drag', [0, 3]) + mouse('release', [0, 3]) + mouse('drag', [60, top]));
	await shows('step 0/');
});

test.each(['', 'i', 'iii', 'o', 'oo'])(
	"after %j, a click on the head shows its cell's history",
	async (typed) => {
		const {type, shows, find, still} = await opened({motions: motionsOf('L 3, U 200'), knots: 1, at: 3});
		type(typed);
		await still();
		type(click(find('H')));
		await shows('(-3, 0): first visited at step 3, line 1; 1 visit so far');
	},
);

test('with real pixels, a click finds a visited cell under that character', async () => {
	const appearance = new Appearance({
		colour: 3,
		ascii: false,
		graphics: 'kitty',
		drawPicture: () => undefined,
		character: {width: 9, height: 18},
	});
	const {type, store} = await opened({
		motions: motionsOf('R 400'),
		knots: 1,
		at: 400,
		cameraMode: 'fit',
		appearance,
	});
	const {left, top, width, height} = store.state.areas.board;
	type(click([left + width / 2 + 10, top + height / 2]));
	// Cell 200 is in the middle of the board, and the click is between 10 and 11 columns to its right.
	const [x, y] = store.state.mark;
	expect([Math.round((x - 200) / store.state.camera.scale), y]).toEqual([10, 0]);
});

test("a cell's history agrees with the model, and Enter, n and N go to its visits", async () => {
	const tails = history(motionsIn(exampleText('small')), 2).map(([, tail]) => String(tail));
	const visits = [...tails.keys()].filter((step) => tails[step] === '3,2' && tails[step - 1] !== '3,2');
	const {type, shows} = await opened({motions: motionsOf(`${exampleText('small')}R 3\nL 4\n`), knots: 2});
	type(':3,2\r');
	await shows(`(3, 2): not visited until step ${visits[0]}, line 7`);
	type('\r');
	await shows(new RegExp(`first visited at step ${visits[0]}, line 7; 1 visit so far[^]*step ${visits[0]}/`));
	type('n');
	await shows(/2 visits so far[\s\S]*step 26\//);
	type('NN');
	await shows('No earlier visit to that cell');
	type(':9,-9\r');
	await shows('(9, -9): never visited by the tail');
});

test('the visits of a long run are counted in the background', async () => {
	const {type, shows, store} = await opened({motions: motionsOf('R 5, L 5, '.repeat(6000)), knots: 1});
	type(':2,0\r');
	expect(store.state.computed.visits).toBe(0);
	type('G');
	await shows('first visited at step 2, line 1; 12000 visits so far');
});

test('a drag carries the board with it, and marks no cell', async () => {
	const {type, shows, find, store} = await opened({input: 'generated', at: 30});
	const [column, row] = find('H');
	type(
		mouse('press', [40, 20]) +
			mouse('drag', [41, 21]) +
			mouse('drag', [45, 20]) +
			mouse('drag', [46, 17]) +
			mouse('release', [46, 17]),
	);
	await shows('free view');
	expect([find('H'), store.state.mark]).toEqual([[column + 6, row - 3], undefined]);
});

test.each([
	['up', 1 / 4],
	['down', 1],
])('the wheel goes %s about the pointer', async (way, scale) => {
	const {type, shows, find, store} = await opened({
		motions: motionsOf('R 2000'),
		at: 14,
		screen: {width: 90, height: 24},
	});
	const before = find('s');
	type(mouse(way, before));
	await shows('free view');
	expect(store.state.camera.scale).toBe(scale);
	expect(Math.hypot(...find('s').map((value, axis) => value - before[axis]))).toBeLessThan(2.3);
});

test.each([
	['small', 0, 'L 3', 'paused  step 9/24'],
	['generated', 7000, '1509 U 13', '›1509 U 13   1/13'],
])('in %s at step %i, a click on "%s" pauses at its first step', async (input, at, line, expected) => {
	const {type, shows, find} = await opened({input, at});
	type(click(find(line, 'motions')));
	await shows(expected);
});

test('a click below the last motion does nothing', async () => {
	const {type, find, store} = await opened({at: 3});
	const [column, row] = find('R 2', 'motions');
	type(click([column, row + 1]));
	expect([store.state.step, store.state.mark]).toEqual([3, undefined]);
});

test('a click on the overview looks there', async () => {
	const {type, shows, find, store} = await opened({motions: motionsOf('R 2000'), at: 300});
	type(click(find('s', 'overview')));
	await shows('free view');
	expect(Math.hypot(...store.state.camera.centre)).toBeLessThan(30);
});

test('in drive, a drag pulls the head a step at a time', async () => {
	const {type, shows, find, store} = await opened({driving: true, motions: Motions.of([])});
	const [column, row] = find('H');
	type(
		mouse('press', [column, row]) + mouse('drag', [column + 12, row]) + mouse('drag', [column + 20, row - 4]),
	);
	await shows('head at 5,2');
	expect(motionsText(store.state.journey.motions.list())).toBe('R 4\nU 1\nR 1\nU 1\n');
});

test('a drag far from the head pulls it only so far', async () => {
	const {type, store} = await opened({driving: true, motions: Motions.of([])});
	type(`:99999999,0\r${mouse('press', [39, 9])}${mouse('drag', [42, 9])}`);
	expect(store.state.journey.motions.steps).toBe(500);
});

test('after m, and for other buttons, reports are ignored', async () => {
	const {type, store} = await opened({input: 'generated'});
	type('\x1b[<2;39;9M\x1b[<2;39;9m\x1b[<35;39;9M\x1b[M 12');
	type(`m${click([39, 9])}${mouse('up', [39, 9])}`);
	expect([store.state.mark, store.state.zoom, store.state.journey.knots]).toEqual([undefined, undefined, 10]);
	type(`m${click([39, 9])}`);
	expect(store.state.mark).toBeDefined();
});
