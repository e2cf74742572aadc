import fc from 'fast-check';
import {expect, test} from 'vitest';
import {isInView} from '../../source/board/camera.js';
import {drawnBounds, sceneOf} from '../../source/board/scene.js';
import {boundsAt} from '../../source/common/geometry.js';
import {Motions, motionsText} from '../../source/motions/motions.js';
import {bindingsFor, keymap} from '../../source/player/model/keymap.js';
import {messageOf} from '../../source/player/model/messages.js';
import {reduce} from '../../source/player/model/reducer.js';
import {sceneOptionsOf} from '../../source/player/model/state.js';
import {viewSizeOf} from '../../source/player/model/view.js';
import {visitedAt} from '../../source/rope/journey.js';
import {anyMotions} from '../support/model.js';
import {exampleText, motionsOf} from '../support/run.js';
import {command, message, press, ropeUnder, settle, stateFor, wait} from './support.js';

const start = (options = {}) => stateFor({input: 'larger', ...options});
const tick = (state, steps) => wait(state, steps / state.speed);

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
	expect(press(start(), ': x enter').notice).toBe('"x" is not a step, line or cell, knots N, or save NAME');
	expect(press(start(), ': l 9 enter').notice).toBe('No motion on line 9 or after it');
});

test.each([
	['5,000', 5000, undefined],
	['5,120', 5120, undefined],
	['5, 120', 0, [5, 120]],
	['(-0,-7)', 0, [0, -7]],
	['100,120', 0, [100, 120]],
])('at the prompt, %s is step %i or the cell %j', (text, step, mark) => {
	const state = command(start({input: 'generated'}), text);
	expect([state.step, state.mark]).toEqual([step, mark]);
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
	expect([ended.step, ended.playing, message(ended)]).toEqual([96, false, 'Part 2: 36']);
	expect(press(ended, 'space')).toMatchObject({step: 0, playing: true});
	expect(tick(tick(start({playing: true, atEnd: 'loop'}), 500), 1)).toMatchObject({step: 0, playing: true});
	expect(tick(start({playing: true, atEnd: 'exit'}), 500).exit).toBe('quit');
});

test.each([
	['end', 'Part 2: 36', 'Press s to save a picture.'],
	['end 2', 'Part 1: 88', 'Press s to save a picture.'],
	['end 3', 'The tail visited 80 cells.', 'Press 2 or 0 for the answers.'],
	['end t', 'The head visited 96 cells.', undefined],
])('after %s the result is "%s"', (keys, text, hint) => {
	expect(messageOf(press(start(), keys))).toEqual({text, hint, isResult: true});
});

test("a wrong rule's count is not called the answer", () => {
	const journey = ropeUnder('previous-cell', motionsOf(exampleText('larger')));
	expect(message(press(start({journey}), 'end'))).toBe('The tail visited 80 cells.');
	expect(message(press(start({compare: 'previous-cell'}), 'end'))).toBeUndefined();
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

test('n and N go to where the ropes begin to differ, or else to a gap of two on both axes', () => {
	const compared = start({motions: motionsOf('R 4, U 30, R 30'), knots: 3, compare: 'previous-cell'});
	expect(['n', 'n n', 'end N', 'end N N'].map((keys) => press(compared, keys).step)).toEqual([6, 36, 36, 6]);
	expect(press(compared, 'n N')).toMatchObject({
		step: 6,
		notice: 'No earlier step at which the ropes begin to differ',
	});
	expect(press(start({motions: motionsOf('R 3, U 4'), knots: 5}), 'n')).toMatchObject({
		step: 7,
		notice: 'Knot 3 got 2 away from knot 4 on both axes, which never happens in part 1.',
	});
});

test('choosing a rule pauses at its first difference, and Esc returns to the step before the first choice', () => {
	const compared = press(start({at: 60, playing: true}), 'x enter');
	expect(compared).toMatchObject({step: 7, playing: false});
	for (const keys of ['escape', 'right x down enter escape', 'x up enter'])
		expect(press(compared, keys)).toMatchObject({step: 60, playing: false, compared: undefined});
});

test('choosing a rule that never differs keeps the step', () => {
	expect(press(start({at: 60, knots: 2}), 'x enter')).toMatchObject({step: 60, firstDifference: 'none'});
});

test('? opens the help from the list of rules', () => {
	expect(press(start(), 'x ?').overlay.kind).toBe('help');
});

test('a short run is compared at once, so its caption does not flicker', () => {
	expect(['x enter', 'x enter 2'].map((keys) => press(start(), keys).firstDifference)).toEqual([7, 'none']);
});

test('a far seek or search goes in slices, and Esc stops it', () => {
	const long = () => start({motions: motionsOf('R 300000, U 9')});
	const seeking = press(long(), 'end');
	expect(message(seeking)).toBe('Going to step 300009: 6%');
	const before = long();
	expect([1, 2, 3].map(() => press(before, 'end').step)).toEqual([20_000, 20_000, 20_000]);
	expect(settle(seeking).step).toBe(300_009);
	expect(settle(press(long(), 'end escape')).step).toBe(20_000);
	expect(settle(press(long(), 'x enter')).step).toBe(300_002);
	expect(settle(press(settle(seeking), '[')).step).toBe(300_009);
});

test('driving merges motions, and Backspace undoes a step', () => {
	const driven = press(
		start({driving: true, motions: Motions.of([])}),
		'backspace right right right up backspace right down',
	);
	expect([motionsText(driven.journey.motions.list()), driven.step]).toEqual(['R 4\nD 1\n', 5]);
});

const keysOf = ({keys, aliases = {}}) => [...Object.keys(keys), ...Object.keys(aliases)];

test('no key has two meanings in one mode', () => {
	for (const mode of ['play', 'drive', 'help', 'prompt', 'rules', 'tour']) {
		const keys = bindingsFor(mode).flatMap(keysOf);
		expect(keys).toEqual([...new Set(keys)]);
	}
});

test('no sequence of actions breaks it, and replaying them gives the same states', () => {
	const keys = keymap.flatMap(keysOf).filter((key) => key !== 'q' && key !== 'ctrl+c');
	const typed = (type, fields) => fc.record({type: fc.constant(type), ...fields});
	const size = {width: fc.integer({min: 15, max: 300}), height: fc.integer({min: 3, max: 90})};
	const action = fc.oneof(
		{weight: 8, arbitrary: typed('key', {key: fc.constantFrom(...keys, '%', 'f1')})},
		{
			weight: 3,
			arbitrary: typed('mouse', {
				kind: fc.constantFrom('press', 'drag', 'release', 'wheel-up', 'wheel-down'),
				at: fc.tuple(fc.nat(40), fc.nat(20)),
			}),
		},
		typed('tick', {seconds: fc.constantFrom(0, 0.016, 1, 40)}),
		typed('layout', {
			name: fc.constantFrom('board', 'bar'),
			area: fc.record({...size, left: fc.nat(1), top: fc.nat(20)}),
		}),
	);
	fc.assert(
		fc.property(
			anyMotions(),
			fc.boolean(),
			fc.array(action, {maxLength: 80, size: 'max'}),
			(list, driving, actions) => {
				const first = start({driving, motions: Motions.of(driving ? [] : list)});
				const replay = () => {
					const states = [first];
					for (const each of actions) states.push(settle(reduce(states.at(-1), each)));
					return states;
				};
				const states = replay();
				// By the second time the journeys have remembered more, which must change nothing.
				const plain = (state) =>
					JSON.stringify({
						...state,
						journey: [state.journey.knots, state.journey.motions.steps],
						compared: state.compared?.source.id,
						tour: state.tour?.stop,
					});
				expect(replay().map(plain)).toEqual(states.map(plain));
				for (const state of states) {
					const {step, journey, camera, cameraMode, compared, mousePress} = state;
					const scene = sceneOf(sceneOptionsOf(state));
					const wanted =
						cameraMode === 'fit'
							? drawnBounds(scene)
							: boundsAt(scene.rope[state.knot ?? 0].at.map(Math.round));
					const mayLookElsewhere =
						cameraMode === 'free' || (driving && mousePress) || 1 / camera.scale > viewSizeOf(state).closest;
					expect(Number.isInteger(step) && step >= 0 && step <= journey.motions.steps).toBe(true);
					expect([...camera.centre, camera.scale].every(Number.isFinite)).toBe(true);
					expect(Boolean(mayLookElsewhere) || isInView(camera, viewSizeOf(state), wanted)).toBe(true);
					expect(compared?.knots ?? journey.knots).toBe(journey.knots);
				}
			},
		),
		{numRuns: 150},
	);
});
