// What the player asks to have saved. The files themselves are tested in test/terminal/player.test.ts.
import {expect, test} from 'vitest';
import {reduce} from '../../source/player/model/reducer.js';
import {command, message, press, show, stateFor} from './support.js';

const start = (options = {}) => stateFor({input: 'generated', at: 500, ...options});

test('s asks for the cells that are on screen, with the same knots and comparison', () => {
	const state = press(start(), '4 x enter : 5 0 0 enter l s');
	const [{format, scene, region}] = state.saves;
	expect([format, scene.step, scene.journey.knots, scene.compared.source.id]).toEqual([
		'png',
		500,
		4,
		'previous-cell',
	]);
	expect(region.centre).toEqual(state.camera.centre);
	// A cell is two columns by one row, and the board has 48 columns by 20 rows.
	expect(press(start(), 's').saves[0].region).toMatchObject({width: 24, height: 20});
	expect(press(start(), 'o s').saves[0].region).toMatchObject({width: 48, height: 40});
});

test.each([
	['save', {format: 'png'}],
	['save My quiz.PNG', {format: 'png', name: 'My quiz.PNG'}],
	['SAVE a 1-2.svg', {format: 'svg', name: 'a 1-2.svg'}],
	[
		'save turn.gif 100-160',
		{format: 'gif', name: 'turn.gif', from: 100, to: 160, speed: 12, cameraMode: 'follow'},
	],
	['save turn.gif 0 - 6000', {from: 0, to: 6000, speed: 60}],
	['save turn.gif', {from: 485, to: 515}],
])(':%s asks for %j', (text, request) => {
	expect(command(start(), text).saves).toMatchObject([request]);
});

test('with the whole map on screen, a GIF has the whole run', () => {
	expect(command(press(start(), 'f'), 'save all.gif').saves).toMatchObject([
		{from: 0, to: 11_468, cameraMode: 'fit'},
	]);
});

test.each([
	['save turn', 'type save NAME.png'],
	['save turn.jpg', 'type save NAME.png'],
	['save turn.gif 100', 'NAME.gif FROM-TO'],
	['save turn.png 1-2', 'only a .gif takes a range'],
	['save turn.gif 9-3', 'must end at a later step'],
	['save turn.gif 0-99999', 'the last step is 11468'],
])(':%s is refused', (text, reason) => {
	const state = command(start(), text);
	expect([state.saves, message(state)]).toEqual([[], expect.stringContaining(reason)]);
});

test('q still quits from the prompt, unless it is in a name', () => {
	expect([press(start(), ': 5 q').exit, press(start(), ': s a v e space q').exit]).toEqual([
		'quit',
		undefined,
	]);
});

test('a save shows its progress, and Esc ends it', async () => {
	const events = [];
	async function* saveFile() {
		try {
			for (;;) yield await new Promise((resolve) => setImmediate(resolve, 0.425));
		} finally {
			events.push('ended');
		}
	}
	const {type, shows} = show({saveFile});
	type(':save a.gif\r');
	await shows('Saving a.gif: 42%');
	type('\x1b');
	await shows('Not saved: cancelled');
	await expect.poll(() => events).toEqual(['ended']);
});

test('q during a save is acknowledged, and later keys start no more saves', () => {
	const quitting = press(start(), 's q');
	expect([message(quitting), quitting.exit]).toEqual(['Quitting when the save is done: 0%', undefined]);
	const later = command(press(quitting, 's s'), 'save a.png');
	expect(later.saves).toEqual(quitting.saves);
	expect(reduce(later, {type: 'saved', name: 'rope.png'}).exit).toBe('quit');
});

test('after q during a save, Esc cancels both and Ctrl+C quits at once', () => {
	const cancelled = press(start(), 's q escape');
	expect([cancelled.saves, cancelled.exit, press(cancelled, 'right').step]).toEqual([[], undefined, 501]);
	expect(press(start(), 's q ctrl+c').exit).toBe('interrupt');
});

test('the saves behind a failed one go on, and the failure is shown after them', () => {
	const queued = press(command(command(start(), 'save a.png'), 'save b.png'), 'q');
	const failed = reduce(queued, {type: 'save-failed', message: 'a.png already exists'});
	expect(failed.saves).toMatchObject([{name: 'b.png'}]);
	const done = reduce(failed, {type: 'saved', name: 'b.png'});
	expect([message(done), done.exit]).toEqual(['Not saved: a.png already exists', undefined]);
	expect(message(press(failed, 'escape'))).toBe('Not saved: cancelled; a.png already exists');
	expect(message(reduce(command(done, 'save c.png'), {type: 'saved', name: 'c.png'}))).toBe('Saved c.png');
});
