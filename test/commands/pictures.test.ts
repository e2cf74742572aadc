// Each format is decoded by a library other than the one that wrote it.
import {readdirSync, readFileSync} from 'node:fs';
import {XMLParser, XMLValidator} from 'fast-xml-parser';
import {decompressFrames, parseGIF} from 'gifuct-js';
import {PNG} from 'pngjs';
import {expect, test} from 'vitest';
import {emulator, linesOf, root} from '../../scripts/pty.js';
import {history, motionsIn, visited} from '../support/model.js';
import {example, exampleText, folder, rope} from '../support/run.js';

function saved(command, name, ...flags) {
	const cwd = folder();
	expect(rope([...command, '--output', name, ...flags], {cwd})).toMatchObject({status: 0, stdout: ''});
	return readFileSync(`${cwd}/${name}`);
}

/** What a picture should show at a step, with the board's top left corner. */
function expected(name, knots, step?) {
	const all = history(motionsIn(exampleText(name)), knots);
	const ropes = all.slice(0, step === undefined ? undefined : step + 1);
	const cells = [...new Set([...visited(ropes), ...ropes.at(-1).map(String)])].sort();
	return {
		cells,
		left: Math.min(...all.map(([head]) => head[0])),
		top: Math.max(...all.map(([head]) => head[1])),
	};
}

/** The trail, the rope and the start are vivid; the floor and its dots are grey. */
const vivid = ([red, green, blue]) => Math.max(red, green, blue) - Math.min(red, green, blue) > 40;

test("a PNG holds the engine's cells, coloured by time", () => {
	const {width, height, data} = PNG.sync.read(
		saved(['map', example('generated')], 'a.png', '--scale', '10', '--at', '3000', '-k', '3'),
	);
	const {cells, left, top} = expected('generated', 3, 3000);
	const [found, colours] = [[], new Set()];
	for (let row = 0; row < height; row += 10) {
		for (let column = 0; column < width; column += 10) {
			const pixel = data.subarray(((row + 4) * width + column + 4) * 4).subarray(0, 3);
			if (vivid(pixel)) found.push(`${left + column / 10},${top - row / 10}`);
			colours.add(String([...pixel]));
		}
	}
	expect(found.sort()).toEqual(cells);
	expect(colours.size).toBeGreaterThan(30);
});

test('an SVG holds them in merged runs, and its title stays text', () => {
	const name = '<script>&"\x01.txt';
	const cwd = folder({[name]: exampleText('generated')});
	rope(['map', name, '-o', 'a.svg', '--scale', '2'], {cwd});
	const text = readFileSync(`${cwd}/a.svg`, 'utf8');
	expect(XMLValidator.validate(text)).toBe(true);
	const {svg} = new XMLParser({ignoreAttributes: false, htmlEntities: true}).parse(text);
	expect(svg.title).toBe('<script>&"\\x01.txt: 3322 cells visited (10 knots, step 11468 of 11468)');

	const {cells, left, top} = expected('generated', 10);
	const runs = svg.g.path.flatMap((path) => [...path['@_d'].matchAll(/M(\d+) (\d+)h(\d+)/g)]);
	const found = runs.flatMap(([, x, y, length]) =>
		Array.from({length}, (_, along) => `${left + Number(x) + along},${top - y}`),
	);
	expect(found.sort()).toEqual(cells);
	expect(runs.length).toBeLessThan(cells.length);
});

function lastPicture(bytes) {
	const frames = decompressFrames(parseGIF(bytes), false);
	const {width, height} = frames[0].dims;
	const pixels = [];
	for (const {pixels: indices, colorTable, transparentIndex} of frames) {
		for (const [at, index] of indices.entries())
			if (index !== transparentIndex) pixels[at] = colorTable[index];
	}
	return {width, height, pixels, delays: frames.map(({delay}) => delay)};
}

const delaysOf = (bytes) => parseGIF(bytes).frames.flatMap(({gce}) => (gce ? gce.delay * 10 : []));

test("a GIF lasts its duration, glides, holds its last frame, and ends on the engine's cells", () => {
	const flags = ['--size', '200x200', '--duration', '5', '--fps', '30', '-k', '2'];
	const {width, height, pixels, delays} = lastPicture(saved(['record', example('small')], 'a.gif', ...flags));
	expect([width, height, delays.reduce((a, b) => a + b)]).toEqual([200, 200, 5000]);
	expect(delays.length).toBeGreaterThan(24 * 4);
	expect(delays.at(-1)).toBeGreaterThanOrEqual(1000);

	// The start's tile is the only green one, and cells are 20 pixels apart.
	const start = pixels.findIndex((pixel) => String(pixel) === '60,82,35') + 9 * (width + 1);
	const found = [];
	for (let y = -1; y <= 5; y++) {
		for (let x = -1; x <= 6; x++)
			if (vivid(pixels[start + 4 + x * 20 - y * 20 * width])) found.push(`${x},${y}`);
	}
	expect(found.sort()).toEqual(expected('small', 2).cells);
});

test('no delay is under 0.02 s, and --speed sets the length', () => {
	const delays = (...flags) =>
		delaysOf(saved(['record', example('larger')], 'a.gif', '--size', '64x64', ...flags));
	for (const flags of [
		['--duration', '2', '--fps', '46'],
		['--duration', '0.1', '--fps', '50'],
		['--speed', '1000000'],
	]) {
		expect(Math.min(...delays(...flags))).toBeGreaterThanOrEqual(20);
	}
	expect(delays('--speed', '48').reduce((a, b) => a + b)).toBe(2500);
});

test('following too fast to be seen is noted, with the flag that helps', () => {
	const notes = (...flags) =>
		rope(['record', example('generated'), '-o', 'a.gif', '--size', '64x64', '--follow', ...flags], {
			cwd: folder(),
		}).stderr;
	expect(notes()).toMatch(/moves 44 steps a frame.*--speed/);
	expect(notes('--speed', '10', '--to', '9')).not.toContain('steps a frame');
});

test('a compared recording rests where the ropes part, and says why', async () => {
	const flags = ['--compare', 'previous-cell', '--duration', '9'];
	const delays = delaysOf(saved(['record', example('small')], 'a.gif', '--size', '64x64', ...flags));
	expect(delays.slice(0, -1).filter((delay) => delay > 1000)).toEqual([3050]);
	const events = String(saved(['record', example('small')], 'a.cast', '--no-color', ...flags))
		.trim()
		.split('\n')
		.slice(1)
		.map((line) => JSON.parse(line));
	const rest = events.findIndex(([time], index) => events[index + 1][0] - time > 2.9);
	const terminal = emulator(100, 30);
	await new Promise((resolve) =>
		terminal.write(
			events
				.slice(0, rest + 1)
				.map(([, , text]) => text)
				.join(''),
			resolve,
		),
	);
	expect(linesOf(terminal).join()).toMatch(/The ropes part at knot 2.*paused {2}step 6\//);
});

test('a picture says what it shows: a title, a wrong rule, and why two ropes differ', () => {
	const texts = (...flags) =>
		[...String(saved(['map', example('small')], 'a.svg', ...flags)).matchAll(/<text[^>]*>([^<]+)/g)].map(
			([, text]) => text,
		);
	expect(texts('--rule', 'snap-y', '--title', 'a<b 縄')).toEqual(
		expect.arrayContaining(['a&#60;b 縄', '10 knots, wrong rule snap-y']),
	);
	expect(texts('--compare', 'previous-cell', '--at', '6')).toEqual(
		expect.arrayContaining([
			'✓ right rope',
			'✗ wrong: previous-cell',
			' ✗ knot 2 astray ',
			'The ropes part at knot 2, whose gap was (2, 1).',
		]),
	);
});

test('--theme light has a white floor', () => {
	const corner = (...flags) => [
		...PNG.sync.read(saved(['map', example('small')], 'a.png', ...flags)).data.subarray(0, 3),
	];
	expect([corner(), corner('--theme', 'light')]).toEqual([
		[16, 18, 27],
		[255, 255, 255],
	]);
});

test('--format visits has the first visit and the number of visits of each cell', () => {
	expect(
		rope(['map', '--format', 'visits', '-k', '2', '--axes', 'y-down'], {input: 'U 3, D 3, U 3'}).stdout,
	).toBe('x\ty\tfirst\tvisits\n0\t0\t0\t1\n0\t-1\t2\t2\n0\t-2\t3\t2\n');
});

test('a GIF with --follow stays close to the head, and leaves the start behind', () => {
	const showsStart = (...flags) => {
		const gif = saved(
			['record', example('generated')],
			'a.gif',
			'--size',
			'200x200',
			'--duration',
			'1',
			...flags,
		);
		return lastPicture(gif).pixels.some((pixel) => String(pixel) === '163,230,53');
	};
	expect([showsStart(), showsStart('--follow')]).toEqual([true, false]);
});

test("a compared GIF marks only the wrong rope's pane", () => {
	const flags = ['--size', '400x200', '--duration', '1', '--compare', 'previous-cell', '--to', '70'];
	const {width, pixels} = lastPicture(saved(['record', example('larger')], 'a.gif', ...flags));
	const panes = pixels.flatMap((pixel, at) =>
		String(pixel) === '196,79,216' ? [Math.floor((at % width) / 200)] : [],
	);
	expect([...new Set(panes)].sort()).toEqual([1]);
});

test("a cast is version 2, and replays to the player's own screen", async () => {
	const flags = ['--size', '70x14', '--ascii', '-k', '2', '--duration', '5', '--from', '4'];
	const [header, ...events] = String(saved(['record', example('small')], 'a.cast', ...flags))
		.trim()
		.split('\n')
		.map((line) => JSON.parse(line));
	expect(header).toMatchObject({version: 2, width: 70, height: 14});
	const times = events.map(([time]) => time);
	expect([times, times.at(-1)]).toEqual([times.toSorted((a, b) => a - b), 5]);

	const terminal = emulator(header.width, header.height);
	const replay = (part) =>
		new Promise((resolve) => terminal.write(part.map(([, , text]) => text).join(''), resolve));
	await replay(events.slice(0, 1));
	expect(linesOf(terminal)[12]).toBe(' playing  step 4/24  visited 4  knots 2  speed 5/s');
	await replay(events.slice(1));
	const lines = linesOf(terminal);
	expect(lines[12]).toContain('step 24/24  visited 13');
	const board = lines.slice(1, 11);
	const startRow = board.findIndex((line) => line.includes('s'));
	const found = board.flatMap((line, row) =>
		[...line.matchAll(/[#sHT]/g)].map(
			({index}) => `${(index - board[startRow].indexOf('s')) / 2},${startRow - row}`,
		),
	);
	expect(found.sort()).toEqual(expected('small', 2).cells);
});

test.each([
	['map', 'a.png'],
	['map', 'a.svg'],
	['record', 'a.gif'],
	['record', 'a.cast'],
])('%s gives the same %s in any surroundings', (command, name) => {
	const files = [{}, {NO_COLOR: '1', LC_ALL: 'C', CI: 'true', INK_SCREEN_READER: 'true', COLUMNS: '33'}].map(
		(env) => {
			const cwd = folder();
			rope([command, example('demo'), '-o', name, ...(command === 'record' ? ['--duration', '2'] : [])], {
				cwd,
				env,
			});
			return readFileSync(`${cwd}/${name}`);
		},
	);
	expect(files[0].equals(files[1])).toBe(true);
});

test.each([
	['map -o a.jpg', 'unknown extension; use .png or .svg'],
	['record -o a.png', 'unknown extension; use .gif or .cast'],
	['map -o no/a.png', 'cannot write no/a.png: no such file or directory'],
	['map -o old.png', 'already exists; add --force'],
	['map -o a.png --scale 200', 'past the limit of 8,192 a side'],
	['record -o a.gif --size 5000x5000', 'outside the limits for .gif'],
	['record -o a.gif --speed 1', 'past the limit of 600; raise --speed'],
	['record -o a.gif --speed 9 --duration 2', 'cannot be used together'],
	['map -o a.png --log x --compare stall', 'cannot be used together'],
	['record -o a.cast --size 10x5', 'outside the limits for .cast'],
])('%s is refused, and nothing is written', (line, message) => {
	const cwd = folder({'old.png': 'mine'});
	expect(rope([...line.split(' '), example('generated')], {cwd})).toMatchObject({
		status: 2,
		stderr: expect.stringContaining(message),
	});
	expect([readdirSync(cwd), readFileSync(`${cwd}/old.png`, 'utf8')]).toEqual([['old.png'], 'mine']);
});

test('--force replaces a file, and a huge map is scaled down', () => {
	const cwd = folder({'old.png': 'mine'});
	rope(['map', '-o', 'old.png', '--force'], {cwd, input: 'R 500000, U 500000'});
	expect(PNG.sync.read(readFileSync(`${cwd}/old.png`)).width).toBeLessThanOrEqual(1400);
});

test("the README's pictures are under 1 MB together", () => {
	expect(
		['rope.gif', 'player.svg', 'map.svg'].reduce(
			(sum, name) => sum + readFileSync(`${root}docs/${name}`).length,
			0,
		),
	).toBeLessThan(1e6);
});
