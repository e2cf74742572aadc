import {cpSync, readdirSync, readFileSync} from 'node:fs';
import {XMLParser, XMLValidator} from 'fast-xml-parser';
import {parseGIF} from 'gifuct-js';
import {describe, expect, test} from 'vitest';
import {emulator, linesOf, root} from '../../scripts/pty.js';
import {history, motionsIn} from '../support/model.js';
import {
	boardIn,
	colourOf,
	decodeGif,
	decodePng,
	decodeSvg,
	expectedBoard,
	imagesIn,
	isColoured,
	isKnot,
	pixelAt,
	placesOf,
} from '../support/pictures.js';
import {example, exampleText, folder, node, onTerminal, rope} from '../support/run.js';

function saved(command, name, ...flags) {
	const cwd = folder();
	expect(rope([...command, '--output', name, ...flags], {cwd})).toMatchObject({status: 0, stdout: ''});
	return readFileSync(`${cwd}/${name}`);
}

const [mapSmall, mapGenerated] = [
	['map', example('small')],
	['map', example('generated')],
];

const cellsOf = ({trail, rope}) => [...new Set([...trail, ...rope])].sort();

describe.each([
	['a.png', decodePng],
	['a.svg', decodeSvg],
])('%s', (name, decode) => {
	test('with --scale, each visited cell and knot is a square of one colour, and the rest is floor', async () => {
		const image = await decode(saved(mapGenerated, name, '--scale', '3', '--at', '3000', '-k', '3'));
		const heads = history(motionsIn(exampleText('generated')), 1).map(([head]) => head);
		const [xs, ys] = [heads.map(([x]) => x), heads.map(([, y]) => y)];
		const [left, top] = [Math.min(...xs), Math.max(...ys)];
		expect([image.width, image.height]).toEqual([
			(Math.max(...xs) - left + 1) * 3,
			(top - Math.min(...ys) + 1) * 3,
		]);

		const pixels = new Uint32Array(new Uint8Array(image.data).buffer);
		const cornerOf = (at) => at - (at % 3) - (Math.floor(at / image.width) % 3) * image.width;
		expect(pixels.every((pixel, at) => pixel === pixels[cornerOf(at)])).toBe(true);
		const found = {cells: [], rope: []};
		pixels.forEach((pixel, at) => {
			if (at !== cornerOf(at) || pixel === pixels[0]) return;
			const [x, y] = [at % image.width, Math.floor(at / image.width)];
			found.cells.push(`${left + x / 3},${top - y / 3}`);
			if (isKnot(pixelAt(image, x, y))) found.rope.push(found.cells.at(-1));
		});
		const board = expectedBoard('generated', 3, 3000);
		expect([found.cells.sort(), found.rope.sort()]).toEqual([cellsOf(board), board.rope]);
		// The trail is coloured by time.
		expect(new Set(pixels).size).toBeGreaterThan(30);
	});

	test('--follow frames the rope at the size asked for, with smooth edges', async () => {
		const image = await decode(saved(mapSmall, name, '--follow', '--at', '8', '--size', '500x600'));
		expect([image.width, image.height]).toEqual([500, 600]);
		expect(boardIn(image)).toEqual(expectedBoard('small', 10, 8));
		// Above the head's disc, its colour fades into the floor.
		const [x, y] = placesOf(image, colourOf('knot'), 0)[0];
		const [red] = pixelAt(image, x, y - 1);
		expect(red > colourOf('floor')[0] && red < colourOf('knot')[0]).toBe(true);
	});
});

test('an SVG merges cells into runs, and its title stays text', () => {
	const name = '<script>&"\x01.txt';
	const cwd = folder({[name]: exampleText('generated')});
	rope(['map', name, '-o', 'a.svg', '--scale', '2'], {cwd});
	const text = readFileSync(`${cwd}/a.svg`, 'utf8');
	expect(XMLValidator.validate(text)).toBe(true);
	const {svg} = new XMLParser({ignoreAttributes: false, htmlEntities: true}).parse(text);
	expect(svg.title).toBe('<script>&"\\x01.txt: 3322 cells visited (10 knots, step 11468 of 11468)');
	expect(text.match(/M\d/g).length).toBeLessThan(3000);
});

const delaysOf = (bytes) => parseGIF(bytes).frames.flatMap(({gce}) => (gce ? gce.delay * 10 : []));

test('a GIF lasts its duration, glides, and ends on the last step', () => {
	const flags = ['--size', '400x400', '--duration', '2.5', '--fps', '10', '-k', '3', '--to', '8', '--fit'];
	const frames = decodeGif(saved(['record', example('small')], 'a.gif', ...flags));
	const delays = frames.map(({delay}) => delay);
	expect([delays.length, delays.at(-1), delays.reduce((a, b) => a + b)]).toEqual([21, 500, 2500]);
	expect(boardIn(frames.at(-1), colourOf('start'))).toEqual(expectedBoard('small', 3, 8));
	// What has not changed since the first frame must still be there.
	expect(pixelAt(frames.at(-1), 0, 0)).toEqual([...colourOf('floor'), 255]);
	// A step lasts two and a half frames, and the head moves in each of them.
	const headPlaces = frames.slice(0, 4).map((frame) => placesOf(frame, colourOf('knot'), 0)[0][0]);
	expect(new Set(headPlaces).size).toBe(4);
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

test('a compared recording pauses at the first difference, and says why', async () => {
	const flags = ['--compare', 'previous-cell', '--duration', '9'];
	const delays = delaysOf(saved(['record', example('small')], 'a.gif', '--size', '64x64', ...flags));
	expect(delays.slice(0, -1).filter((delay) => delay >= 3000)).toHaveLength(1);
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
	expect(linesOf(terminal).join()).toMatch(/First difference: knot 2.*paused {2}step 6\//);
});

const textsIn = (...args) =>
	[...String(saved(mapSmall, 'a.svg', ...args)).matchAll(/<text[^>]*>([^<]+)/g)].map(([, text]) =>
		text.trim(),
	);

test('a picture has its title, and names a wrong rule', () => {
	expect(textsIn('--rule', 'snap-y', '--title', 'a<b 縄')).toEqual(
		expect.arrayContaining(['a&#60;b 縄', '10 knots, wrong rule snap-y', 'step 24/24']),
	);
	const titleRows = (title) => {
		const {data, width} = decodePng(saved(mapSmall, 'a.png', '--title', title));
		return Buffer.from(data.subarray(0, width * 4 * 40));
	};
	expect(titleRows('Day 8').equals(titleRows('Day 9'))).toBe(false);
});

test("a picture names the count as a part's answer only if it is one", () => {
	const count = (...flags) => textsIn('--title', 'x', ...flags).find((text) => /^(Part|visited)/.test(text));
	expect([
		count('-k', '2'),
		count(),
		count('-k', '3'),
		count('--at', '23'),
		count('--rule', 'snap-y'),
	]).toEqual(['Part 1: 13', 'Part 2: 1', 'visited 7', 'visited 1', expect.stringContaining('visited')]);
});

test('at the first difference, a picture marks the cells and gives the reason', () => {
	const texts = textsIn('--compare', 'previous-cell', '--at', '6');
	expect(texts).toEqual(
		expect.arrayContaining(['correct', 'wrong: previous-cell', '2 belongs here', '1 was here']),
	);
	expect(texts.join(' ')).toMatch(
		/First difference: knot 2 .* Knot 1 moved diagonally, so its previous cell/,
	);
});

test.each([
	['previous-cell', 7, 'so its previous cell is not where knot 2 belongs.'],
	['snap-y', 9, 'is then a jump of 2.'],
])('a slide about %s has the step before, and gives the reason within three lines', (rule, step, reason) => {
	const svg = String(saved(['map', example('larger')], 'a.svg', '--compare', rule, '--at', String(step)));
	const texts = [...svg.matchAll(/<text[^>]*>([^<]+)/g)].map(([, text]) => text.trim());
	expect(texts).toEqual(expect.arrayContaining([`before, step ${step - 1}`, 'correct', `wrong: ${rule}`]));
	const lines = texts.slice(texts.findIndex((text) => text.startsWith(`10 knots, step ${step}/`)));
	expect(lines.length).toBeLessThanOrEqual(3);
	expect(lines.join(' ')).toContain(reason);
});

test('ropes that never differ are called identical, with no legend and nothing marked wrong', () => {
	const words = textsIn('--compare', 'previous-cell', '-k', '2').join(' ');
	expect(words).toContain('With 2 knots, the two ropes are identical');
	expect(words).not.toMatch(/wrong:|only by|missed by/);
	expect(textsIn('--compare', 'previous-cell', '-k', '3').join(' ')).toMatch(/wrong:.*only by/);
});

test('a comparison at a step frames the ropes, unless --fit asks for the whole map', () => {
	const headPixels = (...flags) => {
		const png = saved(
			mapGenerated,
			'a.png',
			'--compare',
			'previous-cell',
			'--at',
			'900',
			'--size',
			'800x500',
			...flags,
		);
		return placesOf(decodePng(png), colourOf('knot'), 0).length;
	};
	expect(headPixels()).toBeGreaterThan(200);
	expect(headPixels('--fit')).toBeLessThan(30);
});

test('--theme light has a white floor', () => {
	const corner = (...flags) => [
		...decodePng(saved(['map', example('small')], 'a.png', ...flags)).data.subarray(0, 3),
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

const lastFrame = (name, ...flags) =>
	decodeGif(saved(['record', example(name)], 'a.gif', '--duration', '0.5', ...flags)).at(-1);

test('a GIF with --follow stays close to the head, and one without shows the whole map', () => {
	const [fitted, following] = [[], ['--follow']].map((flags) =>
		lastFrame('generated', '--size', '300x300', ...flags),
	);
	const headPixels = (frame) => placesOf(frame, colourOf('knot'), 0).length;
	expect([headPixels(fitted) < 20, headPixels(following) > 60]).toEqual([true, true]);
	expect([fitted, following].map((frame) => placesOf(frame, colourOf('start'), 0).length > 0)).toEqual([
		true,
		false,
	]);
});

test('the default GIF opens close on several knots, and ends on the whole map', () => {
	const frames = decodeGif(
		saved(['record', example('generated')], 'a.gif', '--size', '360x270', '--fps', '2'),
	);
	const areaOf = (frame, isWanted) =>
		Array.from({length: frame.width * frame.height}).filter((_, at) =>
			isWanted(frame.data.subarray(at * 4, at * 4 + 4)),
		).length;
	const headOf = (frame) => placesOf(frame, colourOf('knot'), 0).length;
	const [first, last] = [frames[0], frames.at(-1)];
	expect(headOf(first)).toBeGreaterThan(60);
	expect(areaOf(first, isKnot)).toBeGreaterThan(headOf(first) * 4);
	// A second in, it is still close.
	expect(headOf(frames[2])).toBeGreaterThan(60);
	const fitted = lastFrame('generated', '--size', '360x270', '--fit');
	const differing = last.data.filter((value, at) => Math.abs(value - fitted.data[at]) > 40);
	expect([differing.length, areaOf(last, isColoured) > 3322]).toEqual([0, true]);
});

test("a compared GIF marks only the wrong rope's board", () => {
	const frame = lastFrame('larger', '--size', '400x200', '--compare', 'previous-cell', '--to', '70');
	const onBoards = placesOf(frame, colourOf('extra'), 0).filter(([, y]) => y < 120);
	expect([...new Set(onBoards.map(([x]) => Math.floor(x / 200)))]).toEqual([1]);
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
	expect(linesOf(terminal)[12]).toMatch(
		/^ playing {2}step 4\/24 {2}visited 4 {2}knots 2 {2}speed 5\/s {2}=+O-+$/,
	);
	await replay(events.slice(1));
	const lines = linesOf(terminal);
	expect(lines[12]).toContain('step 24/24  visited 13');
	expect(lines[11]).toContain('Part 1: 13  Part 2: 1 ');
	const board = lines.slice(1, 11).map((line) => line.slice(1, -1).trim());
	expect(board.filter(Boolean)).toEqual(['..##..', '...##.', '.TH##.', '....#.', 's###..']);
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
			rope([command, example('demo'), '-o', name, ...(command === 'record' ? ['--duration', '1'] : [])], {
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
	['map -o m.txt', 'for text, put > m.txt in place of --output'],
	['record -o a.png', 'unknown extension; use .gif or .cast'],
	['map -o no/a.png', 'cannot write no/a.png: no such file or directory'],
	['map -o old.png', 'already exists; add --force'],
	['map -o a.png --scale 200', 'past the limit of 8,192 a side'],
	['map -o a.png --follow --fit', 'cannot be used together'],
	['map --size 100x100', '--size needs --output'],
	['map --follow', '--follow needs --output'],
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
	expect(decodePng(readFileSync(`${cwd}/old.png`)).width).toBeLessThanOrEqual(1400);
});

test('with no canvas, a PNG or a GIF is a clear error, and an SVG and the player still work', async () => {
	// A copy of the build, with no node_modules above it.
	const cwd = folder();
	for (const name of ['dist', 'package.json']) cpSync(root + name, `${cwd}/${name}`, {recursive: true});
	const run = (...args) => onTerminal([node, 'dist/cli.js', ...args], {cwd, columns: 250});
	for (const [command, name] of [
		['map', 'a.png'],
		['record', 'a.gif'],
	]) {
		const session = run(command, example('small'), '-o', name);
		expect((await session.exited).exitCode).toBe(2);
		expect(session.text.trim()).toMatch(/^rope: cannot draw a PNG or a GIF: the package @napi-rs\/canvas.*$/);
	}
	await run(...mapSmall, '-o', 'a.svg').exited;
	expect(readdirSync(cwd)).toEqual(['a.svg', 'dist', 'package.json']);

	const player = run(example('generated'), '--graphics', 'kitty', '--paused', '--fit', '--at', '7000');
	await player.until(/[▖-▟]/);
	player.type('q');
	expect([(await player.exited).exitCode, imagesIn.kitty(player.output)]).toEqual([0, []]);
});

test("the bundled font's licence is in the notices", () => {
	expect(readFileSync(`${root}dist/third-party-notices.txt`, 'utf8')).toMatch(
		/jetbrains-mono[^=]*SIL OPEN FONT LICENSE/,
	);
});

test("the README's pictures are under 1 MB together", () => {
	const pictures = readdirSync(`${root}docs`).filter((name) => !name.endsWith('.md'));
	const sizes = pictures.map((name) => readFileSync(`${root}docs/${name}`).length);
	expect(sizes.reduce((a, b) => a + b)).toBeLessThan(1e6);
});
