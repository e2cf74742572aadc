import fc from 'fast-check';
import {expect, test} from 'vitest';
import {sees, terminalLens} from '../../source/board/camera.js';
import {drawnBounds} from '../../source/board/scene.js';
import {boundsAt} from '../../source/common/geometry.js';
import {wrongRules} from '../../source/mistakes/catalogue.js';
import {Motions, motionsText} from '../../source/motions/motions.js';
import {bindingsFor, keymap} from '../../source/player/model/keymap.js';
import {reduce} from '../../source/player/model/reducer.js';
import {initialState, isBusy, sceneOf} from '../../source/player/model/state.js';
import {message} from '../../source/player/model/status.js';
import {Store} from '../../source/player/store.js';
import {visitedAt} from '../../source/rope/journey.js';
import {anyMotions} from '../support/model.js';
import {exampleText, motionsOf} from '../support/run.js';

const start = (options = {}) =>
	new Store(initialState({name: 'test', motions: motionsOf(exampleText('larger')), knots: 10, ...options}))
		.live;
const press = (state, keys) => keys.split(' ').reduce((last, key) => reduce(last, {type: 'key', key}), state);
const tick = (state, steps) => reduce(state, {type: 'tick', steps, seconds: 0.016});

function settle(state) {
	let last = state;
	while (isBusy(last))
		last = reduce(last, last.search ? {type: 'search'} : {type: 'prepared', step: last.ready + 5000});
	return last;
}

test.each([
	['right right . left', 2],
	['left', 0],
	['shift+right >', 13],
	['> > right <', 13],
	['> > < <', 0],
	['end right', 96],
	['G g', 0],
	['pagedown pagedown pageup', 10],
	[': 4 0 enter', 40],
	[': 5 0 % enter', 48],
	[': l 3 enter', 14],
	[': l i n e space 2 enter', 6],
	[': 9 9 9 enter', 96],
	[': 4 0 backspace enter', 4],
	[': 4 0 escape', 0],
	['> ] ] 3 [ 0 t', 5],
	['? right', 1],
])('%s goes to step %i', (keys, step) => {
	expect(press(start(), keys).step).toBe(step);
});

test('a prompt that makes no sense says so', () => {
	expect(press(start(), ': x enter').notice).toBe('Cannot go to "x": try 5000, 44% or line 12');
	expect(press(start(), ': l 9 enter').notice).toBe('No motion on line 9 or after it');
});

test('the speed suits the input, and goes from 1 to a million', () => {
	expect(
		['small', 'larger', 'generated'].map((name) => start({motions: motionsOf(exampleText(name))}).speed),
	).toEqual([3, 5, 60]);
	expect(press(start(), 'up + = '.repeat(9).trim()).speed).toBe(1_000_000);
	expect(press(start(), 'down - '.repeat(9).trim()).speed).toBe(1);
});

test('at the end it stays and shows the result, loops or leaves', () => {
	const ended = tick(start({playing: true}), 500);
	expect([ended.step, ended.playing, message(ended)]).toEqual([96, false, 'Done: the tail visited 36 cells']);
	expect(press(ended, 'space')).toMatchObject({step: 0, playing: true});
	expect(tick(tick(start({playing: true, atEnd: 'loop'}), 500), 1)).toMatchObject({step: 0, playing: true});
	expect(tick(start({playing: true, atEnd: 'exit'}), 500).exit).toBe('quit');
});

test('r plays backwards to the start', () => {
	const back = tick(press(start(), 'end r'), 10);
	expect(back.step).toBe(86);
	expect(tick(back, 500)).toMatchObject({step: 0, playing: false, direction: 1});
});

test.each([
	['r space home space', 1],
	['r space end r', -1],
	['r space right space', 1],
	['r space space', -1],
])('from the middle, %s plays in direction %i', (keys, direction) => {
	const playing = press(start({at: 50}), keys);
	expect(tick(playing, 1).step - playing.step).toBe(direction);
});

test('t counts the trail of each knot in turn', () => {
	const counts = ['end t', 'end t t', 'end T', 'end t t 3'].map((keys) =>
		visitedAt(press(start(), keys).journey, 96),
	);
	expect(counts).toEqual([96, 88, 41, 88]);
});

test('n and N go between partings, or else between double gaps', () => {
	const compared = start({motions: motionsOf('R 4, U 30, R 30'), knots: 3, compare: wrongRules[0]});
	expect(['n', 'n n', 'end N', 'end N N'].map((keys) => press(compared, keys).step)).toEqual([6, 36, 36, 6]);
	expect(press(compared, 'n N')).toMatchObject({step: 6, notice: 'No earlier step at which the ropes part'});
	expect(press(start({motions: motionsOf('R 3, U 4'), knots: 5}), 'n').step).toBe(7);
});

test('a far seek or search goes in slices, and Esc stops it', () => {
	const long = () => start({motions: motionsOf('R 300000, U 9')});
	const seeking = press(long(), 'end');
	expect(message(seeking)).toBe('Going to step 300009: 6%; Esc stops');
	const before = long();
	expect([1, 2, 3].map(() => press(before, 'end').step)).toEqual([20_000, 20_000, 20_000]);
	expect(settle(seeking).step).toBe(300_009);
	expect(settle(press(long(), 'end escape')).step).toBe(20_000);
	expect(settle(press(long(), 'x enter n')).step).toBe(300_002);
	expect(settle(press(settle(seeking), '[')).step).toBe(300_009);
});

test('driving merges motions, and Backspace undoes a step', () => {
	const driven = press(
		start({driving: true, motions: Motions.of([])}),
		'backspace right right right up backspace right down',
	);
	expect([motionsText(driven.journey.motions.list()), driven.step]).toEqual(['R 4\nD 1\n', 5]);
});

test('no key has two meanings in one mode', () => {
	for (const mode of ['play', 'drive', 'help', 'prompt', 'rules']) {
		const keys = bindingsFor(mode).flatMap((binding) => binding.keys.flat());
		expect(keys).toEqual([...new Set(keys)]);
	}
});

test('the text follows the clock at its own pace, and keys at once', () => {
	const store = new Store(start({playing: true}));
	const shownAfter = (action) => {
		store.dispatch(action, action.seconds);
		return [store.live.step, store.shown.step];
	};
	const short = {type: 'tick', steps: 1, seconds: 0.05};
	expect([short, short, short, short, {type: 'key', key: 'space'}].map(shownAfter)).toEqual([
		[1, 0],
		[2, 0],
		[3, 3],
		[4, 3],
		[4, 4],
	]);
});

test('no sequence of keys, ticks and resizes breaks it', () => {
	const keys = keymap
		.flatMap((binding) => binding.keys.flat())
		.filter((key) => key !== 'q' && key !== 'ctrl+c');
	const key = fc.record({type: fc.constant('key'), key: fc.constantFrom(...keys, '%', 'f1')});
	const action = fc.oneof(
		{weight: 6, arbitrary: key},
		fc.record({type: fc.constant('tick'), steps: fc.nat(200), seconds: fc.constantFrom(0, 0.016, 1)}),
		fc.record({
			type: fc.constant('resize'),
			view: fc.record({width: fc.integer({min: 15, max: 300}), height: fc.integer({min: 1, max: 90})}),
		}),
	);
	fc.assert(
		fc.property(
			anyMotions(),
			fc.boolean(),
			fc.array(action, {maxLength: 80, size: 'max'}),
			(list, driving, actions) => {
				let state = start({driving, motions: Motions.of(driving ? [] : list)});
				for (const each of actions) {
					// Asking again gives the same, though the journeys have by then remembered more.
					expect(reduce(state, each)).toEqual(reduce(state, each));
					state = settle(reduce(state, each));
					const {step, journey, camera, cameraMode, view, rival} = state;
					const wanted =
						cameraMode === 'fit' ? drawnBounds(sceneOf(state)) : boundsAt(journey.knotsAt(step)[0]);
					expect(Number.isInteger(step) && step >= 0 && step <= journey.motions.steps).toBe(true);
					expect([...camera.centre, camera.scale].every(Number.isFinite)).toBe(true);
					expect(cameraMode === 'free' || sees(camera, terminalLens(view), wanted)).toBe(true);
					expect(rival?.knots ?? journey.knots).toBe(journey.knots);
				}
			},
		),
		{numRuns: 300},
	);
});
