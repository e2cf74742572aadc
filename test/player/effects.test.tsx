// What the hooks and the components do, beyond what the reducer says.
import {afterEach, expect, test, vi} from 'vitest';
import {Appearance} from '../../source/board/appearance.js';
import {hasVisits} from '../../source/player/model/state.js';
import {keys, motionsOf} from '../support/run.js';
import {show, turn} from './support.js';

afterEach(() => {
	vi.useRealTimers();
	vi.restoreAllMocks();
});

const fakeClock = () => vi.useFakeTimers({toFake: ['setInterval', 'clearInterval', 'performance']});

test.each([
	['a seek', 'G', 'paused  step 3000000/'],
	['a search', 'x\r', 'paused  step 100002/'],
	['a change of knots', 'G[', 'paused  step 3000000/.*knots 9'],
])('%s far beyond what is prepared finishes', async (_name, typed, status) => {
	const {type, shows} = show({motions: motionsOf('R 100000, U 2900000')});
	type(typed);
	await shows(new RegExp(status));
});

test.each([1, 60, 2000])('the clock makes %i steps a second, and stops when paused', async (speed) => {
	fakeClock();
	const {store, type} = show({input: 'generated', playing: true, speed});
	while (vi.getTimerCount() === 0) await turn();
	vi.advanceTimersByTime(3030);
	expect(Math.abs(store.state.step - speed * 3.03)).toBeLessThan(1.01);
	type(` ${keys.right}`);
	while (vi.getTimerCount() > 0) {
		vi.advanceTimersByTime(100);
		await turn();
	}
});

const inPixels = new Appearance({colour: 3, ascii: false, graphics: 'kitty', drawPicture: () => undefined});

/** How many ticks the clock gives in 300 ms of its own time. */
async function ticksOf(store) {
	await turn();
	let ticks = 0;
	const unsubscribe = store.subscribe((_before, seconds) => {
		if (seconds !== undefined) ticks++;
	});
	vi.advanceTimersByTime(300);
	unsubscribe();
	return ticks;
}

test.each([
	['pixels', 20, 20],
	['pixels', 30, 9],
	['characters', 30, 20],
])('in %s at %i steps a second, the clock ticks %i times in 300 ms', async (boardStyle, speed, ticks) => {
	fakeClock();
	const {store} = show({input: 'generated', appearance: inPixels, boardStyle, playing: true, speed});
	while (vi.getTimerCount() === 0) await turn();
	expect(await ticksOf(store)).toBe(ticks);
});

test('a fast run in pixels gets the faster clock for as long as the camera zooms', async () => {
	fakeClock();
	const {store} = show({input: 'generated', appearance: inPixels, playing: true, speed: 60});
	while (vi.getTimerCount() === 0) await turn();
	store.dispatch({type: 'key', key: 'o'});
	expect(await ticksOf(store)).toBe(20);
	while (store.state.transition) vi.advanceTimersToNextTimer();
	expect(await ticksOf(store)).toBe(9);
});

test('the text shows the last step as soon as a fast run ends', async () => {
	fakeClock();
	const {store, frame} = show({playing: true, speed: 1000});
	while (vi.getTimerCount() === 0) await turn();
	while (store.state.playing) vi.advanceTimersToNextTimer();
	await turn();
	expect(frame()).toMatch(/paused +step 24\/24/);
});

test('the visits are counted again for a new number of knots', async () => {
	const {store, type} = show({motions: motionsOf('R 30000, L 30000'), colouring: 'visits'});
	await expect.poll(() => hasVisits(store.state)).toBe(true);
	type('2');
	expect(hasVisits(store.state)).toBe(false);
	await expect.poll(() => hasVisits(store.state)).toBe(true);
});

test('Ink is given no new text to remember as the run goes on', async () => {
	const {type, shows} = show({
		input: 'generated',
		at: 5000,
		compare: 'previous-cell',
		screen: {width: 100, height: 40},
	});
	await shows('step 5000/');
	// Ink keeps a map from each string that it has measured to its size.
	const set = vi.spyOn(Map.prototype, 'set');
	for (let step = 5001; step <= 5012; step++) {
		type(keys.right);
		await shows(new RegExp(`step 50${String(step).slice(2)}/`));
	}
	const measured = set.mock.calls.filter(
		([key, size]) => typeof key === 'string' && size?.height && size.width,
	);
	expect(measured.map(([text]) => text).filter((text) => /\d/.test(text))).toEqual([]);
});

test.each([
	['h', [1, 0]],
	['l', [-1, 0]],
	['k', [0, 1]],
	['j', [0, -1]],
])('%s looks that way, so the board slides %j, and c comes back', async (key, slide) => {
	const {type, find, shows, still} = show({input: 'generated', at: 300, screen: {width: 80, height: 40}});
	await still();
	const before = find('H');
	type(key);
	await shows('free view');
	expect(find('H').map((value, axis) => Math.sign(value - before[axis]))).toEqual(slide);
	type(`${key.repeat(20)}c`);
	await shows('head at');
	expect(find('H')).toBeDefined();
});

test('a first difference that is far into the run is found in the background', async () => {
	const {shows, store} = show({motions: motionsOf('R 30000, U 9'), compare: 'previous-cell'});
	expect(store.state.firstDifference).toBeUndefined();
	await shows('to go to the first difference, at step 30002.');
});

test.each([
	['generated', 120, 36, true],
	['generated', 80, 24, false],
	['larger', 120, 36, false],
])('for %s at %i by %i, there is an overview: %s', async (input, width, height, expected) => {
	const {still, store} = show({input, screen: {width, height}});
	await still();
	expect(store.state.areas.overview !== undefined).toBe(expected);
});
