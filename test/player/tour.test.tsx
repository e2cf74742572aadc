import {describe, expect, test} from 'vitest';
import {isInView} from '../../source/board/camera.js';
import {stops} from '../../source/player/model/tour.js';
import {viewSizeOf} from '../../source/player/model/view.js';
import {explanationsAt} from '../../source/rope/explain.js';
import {knotsAtInstant, visitedAt} from '../../source/rope/journey.js';
import {keys} from '../support/run.js';
import {message, paneText, press, show, stateFor} from './support.js';

const enters = (count) => 'enter '.repeat(count).trim();

function stop(title) {
	const index = stops.findIndex((each) => each.title === title);
	return press(stateFor(), `w ${enters(index)}`);
}

const turnOf = ({journey, step}, knot) => explanationsAt(journey, step)[knot];
const isDiagonal = ({move}) => move.every((part) => part !== 0);

test.each(stops.map((each, index) => ({...each, index})))(
	'at 80 by 24, "$title" shows all of its text and the whole rope',
	async ({title, text, index}) => {
		const {type, still, find} = show({startsTour: true});
		type('\r'.repeat(index));
		const screen = await still();
		expect(paneText(screen, `Tour ${index + 1} of ${stops.length}: ${title} `)).toContain(text);
		expect(screen).toContain('enter next  backspace back  esc leave');
		expect(find('H')).toBeDefined();
	},
);

describe('what each stop says is true', () => {
	test('touching', () => {
		expect(knotsAtInstant(stop('touching').journey, stop('touching')).map(String)).toEqual(['1,0', '0,0']);
	});

	test.each([
		['a straight pull', 1, [2, 0], [1, 0]],
		['a diagonal pull', 1, [1, 2], [1, 1]],
		['the rule', 2, [2, 1], [1, 1]],
		['two on both axes', 6, [2, 2], [1, 1]],
	])('%s', (title, knot, gap, move) => {
		const state = stop(title);
		expect([state.knot, turnOf(state, knot)]).toMatchObject([knot, {gap, move}]);
	});

	test.each([
		['the visited cells', 2, 24, 13],
		['your own input', 10, 96, 36],
	])('%s', (title, knots, steps, count) => {
		const {journey, step} = stop(title);
		expect([journey.knots, step, journey.motions.steps]).toEqual([knots, steps, steps]);
		expect(visitedAt(journey, step)).toBe(count);
	});

	test('ten knots', () => {
		let state = stop('ten knots');
		expect([state.journey.knots, message(state)]).toEqual([10, 'The head moves 1 up.']);
		for (const knot of [1, 2, 3, 4]) {
			state = press(state, 'tab');
			expect(message(state)).toContain(`Knot ${knot} moves 1 right and 1 up`);
		}
		expect(message(press(state, 'tab'))).toContain('Knot 5 stays');
	});

	test('a common mistake', () => {
		const state = stop('a common mistake');
		const {journey, compared, step} = state;
		expect([state.firstDifference, isDiagonal(turnOf(state, 1))]).toEqual([step, true]);
		expect(compared.knotsAt(step)[2]).toEqual(compared.knotsAt(step - 1)[1]);
		expect(compared.knotsAt(step)[2][1]).not.toBe(journey.knotsAt(step)[2][1]);
		expect(press(state, '2').firstDifference).toBe('none');
	});
});

test.each(['the visited cells', 'your own input'])(
	'"%s" shows all of the cells that it counts',
	async (title) => {
		const {type, still, store} = show({startsTour: true});
		type('\r'.repeat(stops.findIndex((each) => each.title === title)));
		await still();
		const {state} = store;
		const trail = state.journey.trailTo(state.step).boundsAt(state.step);
		expect(isInView(state.camera, viewSizeOf(state), trail)).toBe(true);
	},
);

test.each([
	['w', 0],
	['w enter enter backspace', 1],
	['w backspace', 0],
	['w enter ? escape', 1],
	['w enter x enter escape', 1],
])('%s is at stop %i', (typed, index) => {
	expect(press(stateFor(), typed).tour.stop).toBe(index);
});

test('the usual keys work at a stop, and the next stop is as it always is', () => {
	const changed = press(stateFor(), 'w right right 5 i');
	expect([changed.tour.stop, changed.step, changed.journey.knots]).toEqual([0, 3, 5]);
	const next = press(changed, 'enter');
	expect([next.step, next.journey.knots, next.camera]).toEqual([2, 2, stop('a straight pull').camera]);
});

test.each([
	['Esc', `\r\r${keys.escape}`],
	['Esc at the stop with two ropes', `${'\r'.repeat(6)}${keys.escape}`],
	['Enter at the last stop', '\r'.repeat(stops.length)],
])('%s returns to the screen from before the tour', async (_name, typed) => {
	const {type, still, shows} = show({input: 'generated', knots: 4, at: 500, hasPressedKey: true});
	const before = await still();
	type('w');
	await shows('Tour 1 of');
	type(typed);
	expect(await still()).toBe(before);
});
