// The demonstration, and the last step of a run.
import {expect, test} from 'vitest';
import {isInView} from '../../source/board/camera.js';
import {drawnBounds} from '../../source/board/scene.js';
import {isAnimating} from '../../source/player/model/state.js';
import {shownCamera, viewSizeOf} from '../../source/player/model/view.js';
import {countFor} from '../support/model.js';
import {exampleText, keys} from '../support/run.js';
import {demonstration, press, show, stateFor, wait} from './support.js';

/** The state at each tenth of a second. */
function played(first, seconds) {
	const states = [first];
	while (states.length <= seconds * 10) states.push(wait(states.at(-1), 0.1));
	return states;
}

test.each([
	[80, 24],
	[200, 60],
])(
	'at %i by %i, the demonstration starts close and slow, and is whole within 20 seconds',
	(width, height) => {
		const states = played(stateFor({...demonstration, screen: {width, height}}), 20);
		const [early, last] = [states[20], states.at(-1)];
		expect(early.speed).toBeLessThanOrEqual(10);
		expect(early.camera.scale).toBeLessThanOrEqual(1 / 2);
		expect([last.step, isAnimating(last)]).toEqual([last.journey.motions.steps, false]);
		expect(isInView(shownCamera(last), viewSizeOf(last), drawnBounds(last))).toBe(true);
		const speeds = states.slice(1).map(({speed}) => speed);
		expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
	},
);

test('the demonstration keeps a speed that the user has chosen', () => {
	const chosen = press(wait(stateFor(demonstration), 1), 'up');
	expect(played(chosen, 10).at(-1).speed).toBe(chosen.speed);
});

const [part1, part2] = [2, 10].map((knots) => countFor(exampleText('generated'), knots));

test.each([2, 10])('with %i knots, the finish has the map and the answer of each part', async (knots) => {
	const {type, still, rowsOf} = show({input: 'generated', knots, screen: {width: 100, height: 30}});
	type(keys.end);
	expect(await still()).toMatch(
		new RegExp(`Part 1: ${part1} \\(2 knots\\) +│ +Part 2: ${part2} \\(10 knots\\)`),
	);
	expect(rowsOf('board')).not.toEqual(rowsOf('compared'));
	for (const rows of [rowsOf('board'), rowsOf('compared')])
		expect(rows.filter((row) => row.trim()).length / rows.length).toBeGreaterThan(0.85);
});

test('a narrow window has one map, and both answers', async () => {
	const {type, still, store} = show({input: 'generated', screen: {width: 50, height: 20}});
	type(keys.end);
	expect(await still()).toContain(`Part 1: ${part1}  Part 2: ${part2}`);
	expect(store.state.areas.compared).toBeUndefined();
});

test.each([
	['a step back', keys.left],
	['3 knots', '3'],
	["another knot's trail", 't'],
])('after %s, no count is called an answer', async (_name, typed) => {
	const {type, still} = show({input: 'larger'});
	type(keys.end);
	expect(await still()).toContain('Part 1: 88');
	type(typed);
	expect(await still()).not.toContain('Part ');
});

test('playing the small example to its end gives both answers too', async () => {
	await show({playing: true, speed: 1000}).shows('Part 1: 13  Part 2: 1 ');
});
