// The built executable on a pty that claims kitty or sixel graphics.
import {describe, expect, test} from 'vitest';
import {cli, emulator, linesOf} from '../../scripts/pty.js';
import {GraphicsScreen, wholeFrames} from '../support/graphics-screen.js';
import {
	boardIn,
	colourOf,
	expectedBoard,
	imagesIn,
	isColoured,
	middleOf,
	pixelAt,
	placesOf,
} from '../support/pictures.js';
import {example, folder, keys, node, play, rope, shell, unixTest} from '../support/run.js';

const generated = example('generated');
const size = {columns: 120, rows: 36};
const fitted = [generated, '--paused', '--fit', '--at', '7000'];

/** Answers as a terminal with some protocol would. Like iTerm2, `both` has kitty's and sixel. */
function claiming(
	protocol,
	session,
	{room = '1080;648', background = true, character = '18;9', colours = 256} = {},
) {
	session.terminal.parser.registerCsiHandler({final: 'c'}, () => {
		const hasKitty = protocol !== 'sixel' && session.output.includes('a=q');
		const replies = [
			background ? '\x1b]11;rgb:10/12/1b\x1b\\' : '',
			hasKitty ? '\x1b_Gi=31;OK\x1b\\' : '',
			`\x1b[6;${character}t`,
			protocol === 'kitty' ? '\x1b[?62;c' : `\x1b[?2;0;${room}S\x1b[?1;0;${colours}S\x1b[?63;4c`,
		];
		session.type(replies.join(''));
		return true;
	});
	return session;
}

const framesOf = ({output}) => wholeFrames(output).split('\x1b[?2026l');

const hasImage = (frame) => /a=T|\x1bP/.test(frame);

/** The player's screen, once a whole frame has brought images. */
async function screenOf(player, character = {width: 9, height: 18}) {
	await player.until(() => framesOf(player).some(hasImage));
	const characters = {width: size.columns, height: size.rows};
	return new GraphicsScreen(characters, character).write(wholeFrames(player.output));
}

const boardArea = {left: 21, top: 1, width: 62, height: 32};

/** Where the start's ring crosses the trail, their colours may blend to a light grey. */
const isBright = ([red, green, blue, alpha]) => alpha > 0 && Math.max(red, green, blue) > 100;

/** Checks that a map has every visited cell at some size, and besides only the rope and two rings. */
function expectMap(image, step?) {
	const cells = expectedBoard('generated', 10, step).trail.map((cell) => cell.split(',').map(Number));
	const middle = middleOf(placesOf(image, colourOf('start')));
	// The start's ring gives the origin only to the nearest pixel.
	const shifts = [0, 0.5, -0.5, 1, -1];
	const starts = shifts.flatMap((dx) => shifts.map((dy) => [middle[0] + dx, middle[1] + dy]));
	const sides = Array.from({length: 2000}, (_, index) => 1 + index / 500);
	const fit = starts
		.flatMap((start) => sides.map((side) => [...start, side]))
		.find(([left, top, side]) =>
			cells.every(([x, y]) => isBright(pixelAt(image, left + x * side, top - y * side))),
		);
	expect(fit).toBeDefined();
	const [left, top, side] = fit;
	const near = new Set(
		cells.flatMap(([x, y]) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => `${x + dx},${y + dy}`))),
	);
	let strays = 0;
	for (let y = 0; y < image.height; y++) {
		for (let x = 0; x < image.width; x++)
			if (
				isColoured(pixelAt(image, x, y)) &&
				!near.has(`${Math.round((x - left) / side)},${Math.round((top - y) / side)}`)
			)
				strays++;
	}
	expect(strays).toBeLessThan(400);
}

describe.each(['kitty', 'sixel'])('%s', (protocol) => {
	const images = imagesIn[protocol];

	test('the fitted player and the map that q leaves have every cell', async () => {
		const player = claiming(protocol, play(fitted, size));
		expectMap((await screenOf(player)).picture(boardArea), 7000);
		player.type('Gq');
		await player.exited;
		expectMap(images(player.output.split('\x1b[?1049l').at(-1))[0]());
		expect(player.text).toContain('3322 cells visited');
	});

	test('a close-up is in pixels too, and the first frame does not wait for them', async () => {
		const player = claiming(protocol, play([example('small'), '--paused', '--at', '8', '-k', '3'], size));
		expect(boardIn((await screenOf(player)).picture(boardArea))).toEqual(expectedBoard('small', 3, 8));
		const [firstFrame] = player.output.split('\x1b[?2026l');
		expect([firstFrame.includes('paused'), images(firstFrame)]).toEqual([true, []]);
	});

	test('map --fit asks, and a map that fits as text is still text', async () => {
		const [large, small] = ['generated', 'small'].map((name) =>
			claiming(protocol, play(['map', example(name), '--fit'], size)),
		);
		await Promise.all([large.exited, small.exited]);
		expectMap(images(large.output)[0]());
		expect([images(small.output), small.lines[4]]).toEqual([[], 's.....']);
	});

	test.each([['--ascii'], ['--no-color'], ['--graphics', 'braille']])(
		'%s gets no picture',
		async (...flags) => {
			const map = claiming(protocol, play(['map', generated, '--fit', ...flags], size));
			await map.exited;
			expect([images(map.output), /[⠁-⣿▖-▟]/.test(map.text)]).toEqual([[], flags[0] !== '--ascii']);
		},
	);
});

async function mapOn(protocol, {env = {}, flags = [], ...claims} = {}) {
	const map = claiming(protocol, play(['map', generated, '--fit', ...flags], {...size, env}), claims);
	await map.exited;
	return map.output;
}

const drawnIn = (output) =>
	['kitty', 'sixel'].find((protocol) => imagesIn[protocol](output).length > 0) ?? 'characters';

describe('what particular terminals need', () => {
	test.each([{TMUX: '/tmp/socket,1,0'}, {ZELLIJ: '0'}, {TERM: 'tmux-256color'}])(
		'a multiplexer (%j) gets sixel only if --graphics asks',
		async (env) => {
			const outputs = await Promise.all([
				mapOn('sixel', {env}),
				mapOn('sixel', {env, flags: ['--graphics', 'sixel']}),
			]);
			expect(outputs.map(drawnIn)).toEqual(['characters', 'sixel']);
		},
	);

	test.each([256, 16])(
		'for tmux, sixel registers have no gaps, and there are at most %i',
		async (colours) => {
			const output = await mapOn('sixel', {colours});
			const registers = [...output.matchAll(/#(\d+);2;/g)].map(([, register]) => Number(register));
			expect(registers).toEqual([...registers.keys()]);
			expect(registers.length > 4 && registers.length <= colours).toBe(true);
		},
	);

	test('for iTerm2, every chunk asks for no reply', async () => {
		const [question, ...chunks] = (await mapOn('kitty')).match(/\x1b_G[^;]*/g);
		expect([question.includes('a=q'), chunks.length > 1]).toEqual([true, true]);
		expect(chunks.filter((chunk) => !chunk.includes('q=2'))).toEqual([]);
	});

	test('for iTerm2, every piece of a comparison has its own placement', async () => {
		const player = claiming('kitty', play([...fitted, '--compare', 'previous-cell'], size));
		await screenOf(player);
		const placements = Array.from({length: 14}, (_, index) => `i=${index + 1},p=${index + 1}`);
		expect(
			framesOf(player)
				.find(hasImage)
				.match(/i=\d+,p=\d+/g),
		).toEqual(placements);
	});

	test.each([
		[{TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION: '3.6.6'}, 'sixel'],
		[{LC_TERMINAL: 'iTerm2', LC_TERMINAL_VERSION: '3.5.14beta2'}, 'sixel'],
		[{TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION: '3.6.7'}, 'kitty'],
		[{TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION: '3.6.11'}, 'kitty'],
	])('iTerm2 (%j) gets %s', async (env, protocol) => {
		expect(drawnIn(await mapOn('both', {env}))).toBe(protocol);
	});

	const iTerm = {TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION: '3.6.11'};

	test.each([
		[iTerm, 'kitty'],
		[{LC_TERMINAL: 'iTerm2', LC_TERMINAL_VERSION: '3.5.14'}, 'sixel'],
	])(
		'in iTerm2 (%j) the player has characters, and the map that q leaves is in %s',
		async (env, protocol) => {
			const player = claiming('both', play(fitted, {...size, env, cwd: folder()}));
			await player.until('paused');
			// Saving a PNG loads the renderer, so by then the player would have changed to pixels.
			player.type('s');
			await player.until('Saved');
			player.type(keys.right);
			await player.until('step 7001/');
			player.type('Gq');
			await player.exited;
			expect(player.output.split('\x1b[?1049l').map(drawnIn)).toEqual(['characters', protocol]);
		},
	);

	test.each(['kitty', 'sixel'])('in iTerm2 the player has pixels with --graphics %s', async (protocol) => {
		const player = claiming('both', play([...fitted, '--graphics', protocol], {...size, env: iTerm}));
		expectMap((await screenOf(player)).picture(boardArea), 7000);
		expect(drawnIn(player.output)).toBe(protocol);
	});

	test.each([
		['both', [], 'sixel'],
		['kitty', [], 'kitty'],
		['both', ['--graphics', 'kitty'], 'kitty'],
	])('VS Code with %s and the flags %j gets %s', async (claimed, flags, protocol) => {
		const env = {TERM_PROGRAM: 'vscode'};
		const player = claiming(claimed, play([...fitted, ...flags], {...size, env}));
		await screenOf(player);
		expect([player.output, await mapOn(claimed, {env, flags})].map(drawnIn)).toEqual([protocol, protocol]);
	});

	test('a JetBrains IDE is asked about neither kitty nor sixel', async () => {
		const asksAboutGraphics = /\x1b_|\x1b\[\?[\d;]*S/;
		expect(await mapOn('kitty')).toMatch(asksAboutGraphics);
		expect(await mapOn('kitty', {env: {TERMINAL_EMULATOR: 'JetBrains-JediTerm'}})).not.toMatch(
			asksAboutGraphics,
		);
	});
});

test.each([
	['changing to characters', 'b'],
	['the list of rules', 'x'],
	['leaving', keys.controlC],
])("%s deletes all of kitty's images", async (_name, typed) => {
	const player = claiming('kitty', play(fitted, size));
	expect((await screenOf(player)).images).toHaveLength(8);
	player.type(typed);
	await expect.poll(async () => (await screenOf(player)).images.length).toBe(0);
});

test('a sixel image is erased by writing over every row of it', async () => {
	const player = claiming('sixel', play(fitted, size));
	await screenOf(player);
	const before = player.output.length;
	player.type('b');
	await player.until('Board: characters');
	const terminal = emulator(size.columns, size.rows);
	const filled = '@'.repeat(size.columns * size.rows);
	await new Promise((resolve) => terminal.write(filled + player.output.slice(before), resolve));
	const board = linesOf(terminal)
		.slice(1, 33)
		.map((line) => line.slice(21, 83));
	expect(board.join('\n')).not.toContain('@');
});

test('a sixel image larger than the terminal takes is sent in smaller pieces', async () => {
	const player = claiming('sixel', play(fitted, size), {room: '250;1000', background: false});
	const screen = await screenOf(player);
	expect(screen.images.slice(0, 3).map((image) => image.size.width)).toEqual([243, 243, 72]);
	expectMap(screen.picture(boardArea), 7000);
});

test('a dense window gets a smaller image, which kitty stretches', async () => {
	const player = claiming('kitty', play(fitted, size), {character: '48;24'});
	await player.until(() => imagesIn.kitty(player.output).length > 0);
	expect([imagesIn.kitty(player.output)[0]().width, player.output.includes('c=62,')]).toEqual([
		62 * 15,
		true,
	]);
});

test('a pipe gets half blocks, unless something else is asked for', () => {
	const piped = (...flags) =>
		rope(['map', generated, '--fit', ...flags], {env: {TERM: 'xterm-kitty'}}).stdout;
	expect(piped('--graphics', 'auto')).toMatch(/^[ ▀▄█s\n]+The visited part/);
	expect(piped('--graphics', 'braille')).toMatch(/^[ ⠁-⣿s\n]+The visited part/);
});

unixTest('replies that come after q do not reach the shell', async () => {
	const session = shell(`rope ${generated}; echo left; read -r line; echo "read \${#line} bytes"`, size);
	session.terminal.parser.registerCsiHandler({final: 'c'}, () => true);
	// The keys are there from the start, so that it leaves at once.
	await session.until(() => session.output.includes('\x1b[c'));
	session.type('q');
	await session.until(() => session.output.includes('\x1b[?1049l'));
	session.type('\x1b]11;rgb:0/0/0\x07\x1b[?62;c');
	await session.until('left');
	session.type('\r');
	await session.until('read 0 bytes');
});

test('a terminal that answers nothing still gets frames, in characters', async () => {
	const player = play(fitted, size);
	for (const final of 'cn') player.terminal.parser.registerCsiHandler({final}, () => true);
	await player.until(/[▖-▟]/);
	expect(player.text).not.toMatch(/[⠁-⣿]/);
});

test('zoomed out in colour, the player uses braille if --graphics asks', async () => {
	const player = play([...fitted, '--graphics', 'braille'], size);
	await player.until(/[⠁-⣿]/);
	expect(player.text).not.toMatch(/[▖-▟]/);
});

test('a terminal that draws ambiguous characters wide gets ASCII', async () => {
	const player = play([example('small'), '--paused']);
	player.terminal.parser.registerCsiHandler({final: 'n'}, () => {
		player.type('\x1b[1;3R');
		return true;
	});
	await player.until(/^[ -~\n]*paused[ -~\n]*$/);
});

unixTest('in the background, map --fit asks nothing and is not stopped', async () => {
	const session = shell(`set -m; rope map ${generated} --fit & wait $!; echo "status $?"`, size);
	await session.until('status 0');
	expect(session.output).not.toContain('\x1b[c');
});

test('a terminal that is slow to read gets fewer frames, and no backlog', async () => {
	const player = play([generated, '--graphics', 'kitty'], size);
	const count = (pattern) => player.output.match(pattern)?.length ?? 0;
	let [replies, mostAhead] = [0, 0];
	// This terminal reads five questions a second.
	player.terminal.parser.registerCsiHandler({final: 'c'}, () => true);
	await player.until(() => player.output.includes('\x1b[c'));
	player.type('\x1b[?62;c');
	const timer = setInterval(() => {
		mostAhead = Math.max(mostAhead, framesOf(player).filter(hasImage).length - replies);
		if (count(/\x1b\[c/g) - 1 <= replies) return;
		replies++;
		player.type('\x1b[?62;c');
	}, 200);
	await player.until(() => replies > 6).finally(() => clearInterval(timer));
	expect(mostAhead).toBeLessThanOrEqual(3);
});

unixTest('a reply that is due when a signal ends the player does not reach the shell', async () => {
	const start = `exec "${node}" "${cli}" ${generated} --paused --graphics kitty`;
	const session = shell(
		`bash -c 'echo "pid $$"; ${start}'; echo left; read -r line; echo "read \${#line} bytes"`,
		size,
	);
	session.terminal.parser.registerCsiHandler({final: 'c'}, () => true);
	await session.until(() => session.output.includes('\x1b[c'));
	session.type('\x1b[?62;c');
	await session.until(() => /a=T.*\x1b\[c/s.test(session.output));
	process.kill(Number(/pid (\d+)/.exec(session.output)[1]), 'SIGTERM');
	await session.until(() => session.output.includes('\x1b[?1049l'));
	session.type('\x1b[?62;c'.repeat(session.output.match(/\x1b\[c/g).length - 1));
	await session.until('left');
	session.type('\r');
	await session.until('read 0 bytes');
});
