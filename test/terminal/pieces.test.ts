// The whole player on a display that decodes what it is sent. Time passes only by a tick from the test.
import {PassThrough} from 'node:stream';
import {describe, expect, onTestFinished, test} from 'vitest';
import {darkBackground} from '../../source/board/palette.js';
import {comparedScene, sceneOf} from '../../source/board/scene.js';
import {viewportGrid} from '../../source/board/viewport.js';
import {isAnimating, isFinished, sceneOptionsOf, shownJourneys} from '../../source/player/model/state.js';
import {boardStyleOf, shownCamera, viewSizeOf} from '../../source/player/model/view.js';
import {mount} from '../../source/player/runtime/mount.js';
import {Store} from '../../source/player/runtime/store.js';
import {loadGraphics, settingsFor, withAnswers} from '../../source/terminal/graphics.js';
import {ropeUnder, stateFor, turn} from '../player/support.js';
import {GraphicsScreen} from '../support/graphics-screen.js';
import {exampleText, motionsOf} from '../support/run.js';

const character = {width: 7, height: 15};

const terminals = {
	kitty: {kitty: true, background: darkBackground},
	sixel: {sixel: true, background: darkBackground},
	'sixel on an unknown background': {sixel: true},
};

/** Each board's whole picture, and the area where it belongs. */
function freshPictures(state, appearance) {
	if (boardStyleOf(state) !== 'pixels') return [];
	const options = sceneOptionsOf(state);
	return shownJourneys(state).flatMap((journey, side) => {
		const area = state.areas[side === 0 ? 'board' : 'compared'];
		if (!area) return [];
		const visits = journey === state.journey ? options.visits : undefined;
		const scene =
			journey === state.compared ? comparedScene(options, journey) : sceneOf({...options, journey, visits});
		const viewSize = {...viewSizeOf(state), width: area.width, height: area.height * 2};
		return [{area, picture: viewportGrid(scene, shownCamera(state), viewSize, appearance).picture}];
	});
}

/** The pixels that some pictures should give on a screen. Sixel rounds each channel to a percentage. */
function pixelsFor(pictures, size, {sixel, background}) {
	const stride = size.width * character.width;
	const pixels = new Uint32Array(stride * size.height * character.height);
	const channel = (value) => (sixel ? Math.round((Math.round((value / 255) * 100) * 255) / 100) : value);
	for (const {area, picture} of pictures) {
		const colours = new Uint32Array(
			Uint8Array.from(picture.colours.flatMap((rgb) => [...rgb.map(channel), 255])).buffer,
		);
		if (!(sixel && background)) colours[0] = 0;
		for (let y = 0; y < picture.height; y++) {
			const start = (area.top * character.height + y) * stride + area.left * character.width;
			for (let x = 0; x < picture.width; x++)
				pixels[start + x] = colours[picture.indices[y * picture.width + x]];
		}
	}
	return pixels;
}

async function open(claims, {size = {width: 100, height: 28}, ...options} = {}) {
	const answers = {character, ...claims};
	const capabilities = withAnswers({colour: 3, ascii: false}, answers, size, {});
	await loadGraphics(capabilities);
	const {appearance, protocol} = settingsFor(capabilities, answers);
	const screen = new GraphicsScreen(size, answers.character);
	const display = {size, write: async (text) => void screen.write(text)};
	const store = new Store(stateFor({appearance, screen: size, ...options}));
	const settings = () => ({appearance, protocol});
	const app = mount({store, display, keys: new PassThrough(), settings, recording: true});
	onTestFinished(app.unmount);

	async function settled() {
		for (let last: unknown; last !== store.state; await app.settled()) {
			last = store.state;
			await turn();
		}
	}
	/** Checks every pixel of the screen, inside the boards and out. */
	async function check() {
		await settled();
		const {width, data} = screen.picture();
		const actual = new Uint32Array(data.buffer);
		const expected = pixelsFor(freshPictures(store.state, appearance), display.size, answers);
		const wrong = [];
		for (let at = 0; at < expected.length; at++) {
			if (actual[at] !== expected[at]) wrong.push(`${at % width},${Math.floor(at / width)}`);
		}
		expect(wrong.slice(0, 5), `${wrong.length} wrong pixels at step ${store.state.step}`).toEqual([]);
		if (answers.sixel) expect(screen.images.length, 'xterm keeps 16 images').toBeLessThanOrEqual(16);
	}
	/** Plays up to some frames, while anything moves. Gives the number of images that each sent. */
	async function frames(count, seconds = 0.07) {
		const sent = [];
		while (sent.length < count && isAnimating(store.state)) {
			const before = screen.sent.length;
			store.dispatch({type: 'tick', seconds}, seconds);
			await check();
			sent.push(screen.sent.length - before);
		}
		return sent;
	}
	/** Presses keys, and plays a few frames after each. */
	async function press(keys, count = 3) {
		for (const key of keys.split(' ')) {
			store.dispatch({type: 'key', key});
			await check();
			await frames(count, 0.11);
		}
	}
	async function resize(width, height) {
		display.size = {width, height};
		screen.resize(display.size);
		app.redraw();
		await check();
	}
	await settled();
	expect(screen.images).not.toEqual([]);
	return {store, screen, check, frames, press, resize};
}

describe.each(Object.entries(terminals))('%s: the pieces make the picture drawn afresh', (_name, claims) => {
	test.each([
		['gliding', {input: 'larger', at: 20}],
		['gliding backwards', {input: 'small', at: 20, direction: -1}],
		['following', {input: 'generated', at: 3000}],
		['fitted', {input: 'generated', at: 3000, speed: 600, cameraMode: 'fit'}],
		['a comparison', {input: 'larger', at: 6, compare: 'previous-cell'}],
		['a file name with an emoji', {input: 'larger', at: 20, name: '🪢 ❤️ 縄.txt'}],
	])('%s', async (_what, options) => {
		const {frames} = await open(claims, {playing: true, ...options});
		const sent = await frames(16);
		expect(sent.filter((count) => count > 0).length).toBeGreaterThan(8);
	});

	test("wide characters in the user's source, whose rows are written again through the board", async () => {
		const compared = ropeUnder('previous-cell', motionsOf(exampleText('larger')));
		compared.linesAt = (step) =>
			[1, 2, 3].map((line) => ({file: 'day9.py', line, text: '縄 += 1', depth: 0, values: {縄: step}}));
		const {press, store} = await open(claims, {input: 'larger', compared, size: {width: 160, height: 22}});
		await press('right right right');
		expect(store.state.step).toBe(3);
	});

	test('knot by knot', async () => {
		const {press, store} = await open(claims, {input: 'larger', at: 11});
		await press('tab tab tab tab shift+tab right left');
		expect(store.state.step).toBeGreaterThan(9);
	});

	test('zooming, looking around and changing the colours', async () => {
		const {press, store} = await open(claims, {input: 'generated', at: 2000});
		await press('i o o o right h f v right c');
		expect(store.state.step).toBe(2002);
	});

	test('the finish, and back', async () => {
		const {frames, press, store} = await open(claims, {input: 'larger', at: 94, playing: true});
		await frames(30, 0.15);
		await expect.poll(() => isFinished(store.state) && shownJourneys(store.state).length).toBe(2);
		await press('e e left');
		expect(shownJourneys(store.state)).toHaveLength(1);
	});

	test('the help, the rules, the prompt and the other styles, opened and closed', async () => {
		const {press, screen} = await open(claims, {input: 'larger', at: 30});
		await press('?');
		expect(screen.images).toEqual([]);
		await press('? x escape : escape b b b e right');
		expect(screen.images).not.toEqual([]);
	});

	test('resizing in mid-move', async () => {
		const {frames, resize, screen} = await open(claims, {input: 'larger', at: 20, playing: true});
		for (const [width, height] of [
			[120, 36],
			[81, 23],
			[20, 5],
			[50, 14],
			[50, 14],
		]) {
			await resize(width, height);
			await frames(2);
			expect(screen.images.length > 0).toBe(width > 20);
		}
	});
});

test('kitty gets up to 8 strips, and while the camera rests only those that changed', async () => {
	const pieces = 8;
	const {screen, frames, press} = await open(terminals.kitty, {input: 'larger', at: 3, playing: true});
	expect(screen.images).toHaveLength(pieces);
	const sent = await frames(10);
	expect(Math.max(...sent)).toBeGreaterThan(0);
	expect(Math.max(...sent)).toBeLessThanOrEqual(pieces / 2);
	await press('space', 20);
	const before = screen.sent.length;
	await press('m m');
	expect(screen.sent).toHaveLength(before);
});

test('in sixel each board is one image, since xterm keeps only its last 16', async () => {
	const size = {width: 181, height: 47};
	const {screen, check} = await open(terminals.sixel, {size, input: 'larger', compare: 'previous-cell'});
	await check();
	expect(screen.images).toHaveLength(2);
});

test.each([
	[{width: 1296, height: 792}, 'sixel'],
	[{width: 1300, height: 800}, 'sixel'],
	[{width: 1000, height: 1000}, 'braille'],
])('room for sixel of %j in 144 by 44 characters gives %s', (sixelRoom, graphics) => {
	const answered = withAnswers(
		{colour: 3, ascii: false},
		{sixel: true, sixelRoom},
		{width: 144, height: 44},
		{},
	);
	expect(answered.graphics).toBe(graphics);
});

test('a picture that kitty has to stretch is one image, since pieces would show seams', async () => {
	const {screen, store} = await open({kitty: true, character: {width: 24, height: 48}}, {input: 'larger'});
	const {board} = store.state.areas;
	expect(screen.images.map(({area}) => area)).toEqual([board]);
	expect(screen.images[0].size.width).toBeLessThan(board.width * 24);
});
