// Gliding, going knot by knot, and the keys that also move the camera.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Appearance} from '../../source/board/appearance.js';
import {isInView} from '../../source/board/camera.js';
import {drawnBounds, sceneOf} from '../../source/board/scene.js';
import {Motions} from '../../source/motions/motions.js';
import {isAnimating, sceneOptionsOf} from '../../source/player/model/state.js';
import {viewSizeOf} from '../../source/player/model/view.js';
import {trailStep, visitedAt} from '../../source/rope/journey.js';
import {anyMotions, history} from '../support/model.js';
import {motionsOf} from '../support/run.js';
import {press, settle, stateFor, wait} from './support.js';

const screen = {width: 120, height: 36};
const drawn = (state) => sceneOf(sceneOptionsOf(state)).rope.map(({at}) => at);
const straightRope = (options = {}) => stateFor({motions: motionsOf('R 20'), knots: 3, at: 10, ...options});

test('on a step the pull runs down the rope from the head, and then all is still', () => {
	const stepped = press(straightRope(), 'right');
	expect([stepped.step, drawn(stepped).map(([x]) => x)]).toEqual([11, [10, 9, 8]]);
	const [head, middle, tail] = drawn(wait(stepped, 0.16)).map(([x], knot) => x - (10 - knot));
	expect(1 > head && head > middle && middle > tail && tail > 0).toBe(true);
	expect([drawn(wait(stepped, 1)).map(([x]) => x), isAnimating(wait(stepped, 1))]).toEqual([
		[11, 10, 9],
		false,
	]);
});

test('a key never waits for a glide', () => {
	expect(press(straightRope(), 'right right right left')).toMatchObject({
		step: 12,
		glide: {from: {step: 13}},
	});
});

test.each([
	[{speed: 5}, true],
	[{speed: 60}, false],
	[{speed: 5, appearance: new Appearance({colour: 0, ascii: true})}, false],
])('playing glides only when slow and not in ASCII: %#', (options, glides) => {
	const [[x]] = drawn(wait(straightRope({playing: true, ...options}), 1.25 / options.speed));
	expect(x > 10 && x < 11).toBe(glides);
});

test.each([
	['tab', 11, 0, 9],
	['tab tab', 11, 1, 9],
	['tab tab tab', 11, 2, 10],
	['tab tab tab tab', 12, 0, 10],
	['tab shift+tab', 10, undefined, 9],
	['shift+tab', 10, 1, 8],
	['tab right', 11, undefined, 10],
	['tab tab left', 10, undefined, 9],
	['home shift+tab', 0, undefined, 1],
	['end tab', 20, undefined, 19],
])('%s gives step %i, knot %s and %i visited cells', (keys, ...expected) => {
	const state = press(straightRope(), keys);
	const {journey, step, knot} = state;
	expect([step, knot, visitedAt(journey, trailStep(journey, state))]).toEqual(expected);
});

test("each Tab gives the model's next knot its turn, after its gap has been shown", () => {
	fc.assert(
		fc.property(anyMotions(4, 4), fc.integer({min: 1, max: 5}), (list, knots) => {
			const ropes = history(list, knots);
			let state = stateFor({motions: Motions.of(list), knots});
			for (let turn = knots; turn < ropes.length * knots; turn++) {
				const [step, knot] = [Math.floor(turn / knots), turn % knots];
				state = press(state, 'tab');
				if (knot > 0) expect(drawn(wait(state, 0.3))[knot]).toEqual(ropes[step - 1][knot]);
				state = wait(state, 1);
				expect(drawn(state)).toEqual([...ropes[step].slice(0, knot + 1), ...ropes[step - 1].slice(knot + 1)]);
			}
		}),
		{numRuns: 30},
	);
});

test('End pulls back too, even after a long seek', () => {
	const last = wait(settle(press(stateFor({motions: motionsOf('R 30000, U 30000'), screen}), 'end')), 2);
	expect([last.step, last.cameraMode]).toEqual([60_000, 'fit']);
	expect(isInView(last.camera, viewSizeOf(last), drawnBounds(last))).toBe(true);
});

test('n frames a difference even when the whole map was on screen', () => {
	const state = press(stateFor({input: 'generated', compare: 'previous-cell', at: 9000, screen}), 'f n');
	expect([state.cameraMode, state.camera.scale < 1 / 2]).toEqual(['follow', true]);
});
