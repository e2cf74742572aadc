// The built executable on a pty that claims kitty or sixel graphics. What it sends is decoded by other libraries.
import {PNG} from 'pngjs';
import {decode} from 'sixel';
import {describe, expect, test} from 'vitest';
import {history, motionsIn, visited} from '../support/model.js';
import {example, exampleText, keys, play, rope, shell, unixTest} from '../support/run.js';

const generated = example('generated');
const ropes = history(motionsIn(exampleText('generated')), 10);
const size = {columns: 120, rows: 36};

function claiming(protocol, session, {room = '1080;648', background = true} = {}) {
	const {parser} = session.terminal;
	const answer = (text) => () => {
		session.type(text);
		return true;
	};
	parser.registerCsiHandler({final: 'c'}, () => {
		const own =
			protocol === 'kitty'
				? '\x1b_Gi=31;OK\x1b\\\x1b[6;18;9t\x1b[?62;c'
				: `\x1b[6;18;9t\x1b[?2;0;${room}S\x1b[?63;4c`;
		return answer((background ? '\x1b]11;rgb:1414/1414/1414\x1b\\' : '') + own)();
	});
	return session;
}

const decoders = {
	kitty: (output) =>
		[...output.matchAll(/\x1b_Ga=T[^;]*(?:m=1;[^\x1b]{4096}\x1b\\\x1b_G)*m=0;[^\x1b]{1,4096}\x1b\\/g)].map(
			([image]) =>
				() =>
					PNG.sync.read(
						Buffer.from([...image.matchAll(/;([^\x1b]*)/g)].map(([, part]) => part).join(''), 'base64'),
					),
		),
	sixel: (output) =>
		[...output.matchAll(/\x1bP0;1;0q([^\x1b]*)\x1b\\/g)].map(([, image]) => () => {
			const {width, height, data8} = decode(image, {fillColor: 0});
			return {width, height, data: data8};
		}),
};

/** Whether an image has the engine's cells at some whole number of pixels each, and nothing else but two rings. */
function expectCells({width, data}, step) {
	const lit = new Set();
	for (let at = 0; at < data.length; at += 4) {
		const [red, green, blue, alpha] = data.subarray(at, at + 4);
		if (alpha && Math.max(red, green, blue) - Math.min(red, green, blue) > 20) lit.add(at / 4);
	}
	const cells = [...new Set([...visited(ropes.slice(0, step + 1)), ...ropes[step].map(String)])].map((cell) =>
		cell.split(',').map(Number),
	);
	// The start is the only solid green square, and its ring is thinner than a cell.
	const isGreen = (at) =>
		Math.abs(data[at * 4] - 163) + Math.abs(data[at * 4 + 1] - 230) + Math.abs(data[at * 4 + 2] - 53) < 9;
	const greens = [...lit].filter(isGreen);
	const fits = (start, side) =>
		cells.every(
			([x, y]) =>
				lit.has(start + (x - y * width) * side) &&
				lit.has(start + (x - y * width) * side + (side - 1) * (width + 1)),
		);
	const side = [4, 3, 2, 1].find((each) => greens.some((start) => fits(start, each)));
	expect(side).toBeGreaterThan(0);
	expect(lit.size - cells.length * side ** 2).toBeLessThan(200);
}

describe.each(['kitty', 'sixel'])('%s', (protocol) => {
	const images = (output) => decoders[protocol](output);

	test('the fitted player and the map that q leaves have every cell', async () => {
		const player = claiming(protocol, play([generated, '--paused', '--fit', '--at', '7000'], size));
		await player.until(() => images(player.output).length > 0 && /paused/.test(player.text));
		expectCells(images(player.output).at(-1)(), 7000);
		player.type('Gq');
		await player.exited;
		const left = player.output.split('\x1b[?1049l').at(-1);
		expectCells(images(left)[0](), ropes.length - 1);
		expect(player.text).toMatch(/For the whole map:\n.*\n3322 cells visited/);
	});

	test('map --fit asks, and a map that fits as text is still text', async () => {
		const [large, small] = ['generated', 'small'].map((name) =>
			claiming(protocol, play(['map', example(name), '--fit'], size)),
		);
		await Promise.all([large.exited, small.exited]);
		expectCells(images(large.output)[0](), ropes.length - 1);
		expect([images(small.output), small.lines[4]]).toEqual([[], 's.....']);
	});

	test.each([['--ascii'], ['--no-color'], ['--graphics', 'braille']])(
		'%s gets no picture',
		async (...flags) => {
			const map = claiming(protocol, play(['map', generated, '--fit', ...flags], size));
			await map.exited;
			expect([images(map.output), /[⠁-⣿]/.test(map.text)]).toEqual([[], flags[0] !== '--ascii']);
		},
	);
});

test.each([
	['zooming back in', 'c', 'follow 2:1'],
	['the list of rules', 'x', 'Compare with'],
	['leaving', keys.controlC, undefined],
])("%s deletes kitty's image", async (_name, typed, text) => {
	const player = claiming('kitty', play([generated, '--paused', '--fit', '--at', '7000'], size));
	await player.until(() => player.output.includes('a=T'));
	player.type(typed);
	await (text ? player.until(text) : player.exited);
	expect(player.output.match(/a=T|a=d,d=I,i=1/g).at(-1)).toBe('a=d,d=I,i=1');
});

test('text over a picture has a hole cut for it, and sixel is wiped by writing over it', async () => {
	const player = claiming('sixel', play([generated, '--paused', '--fit', '--at', '7000'], size));
	await player.until(() => player.output.includes('\x1bP'));
	player.type('e');
	await player.until('knot by knot');
	const {width, data} = decoders.sixel(player.output).at(-1)();
	expect([data[3], data[(width - 1) * 4 + 3]]).toEqual([255, 0]);
	const before = player.output.length;
	player.type(`${keys.escape}co`);
	await player.until('follow 1:1');
	// Every row of the board is written again, from its first column.
	for (let row = 2; row <= 32; row++) expect(player.output.slice(before)).toContain(`\x1b[${row};1H`);
});

test('a sixel image larger than the terminal takes is sent in pieces', async () => {
	const player = claiming('sixel', play([generated, '--paused', '--fit', '--at', '7000'], size), {
		room: '1000;1000',
		background: false,
	});
	await player.until(() => decoders.sixel(player.output).length > 1);
	expect(
		decoders
			.sixel(player.output)
			.slice(-2)
			.map((image) => image().width),
	).toEqual([999, 81]);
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

test('a terminal that answers nothing still gets frames, in braille', async () => {
	const player = play([generated, '--paused', '--fit', '--at', '7000'], size);
	for (const final of 'cn') player.terminal.parser.registerCsiHandler({final}, () => true);
	await player.until(/[⠁-⣿]/);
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
