import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {emulator, linesOf} from '../../scripts/pty.js';
import {emptyGrid} from '../../source/common/grid.js';
import {colourLevel, speaksUnicode} from '../../source/terminal/capabilities.js';
import {difference} from '../../source/terminal/difference.js';
import {parseEvents} from '../../source/terminal/keys.js';
import {answerIn, graphicsQuestions} from '../../source/terminal/questions.js';
import {Screen} from '../../source/terminal/screen.js';
import {Sequencer} from '../../source/terminal/sequences.js';
import {textRow} from '../../source/terminal/text-row.js';

test.each([
	['+++', ['+', '+', '+']],
	['gG \r\x7f\b', ['g', 'G', 'space', 'enter', 'backspace', 'backspace']],
	['\x1b[C\x1bOD\x1b[1;2C\x1b[5~\x1b[1~\x1bOF', ['right', 'left', 'shift+right', 'pageup', 'home', 'end']],
	['\x1b[1;5P', ['ctrl+f1']],
	['a\x03b', ['a', 'ctrl+c', 'b']],
	['\x1b[1;\x03', ['ctrl+c']],
	['\t\x1b[Z', ['tab', 'shift+tab']],
	['\x1b[<0;1\x1b[M 12\x1b[999;1;2~\x1b[?1;2c', []],
	['\x1bq', ['escape', 'q']],
	['\x1b\x1b[C', ['escape', 'right']],
	['\x1b', ['escape']],
])('%j is the keys %j', (input, expected) => {
	expect(parseEvents(input).map(({key}) => key)).toEqual(expected);
});

const replies = [
	['\x1b]11;rgb:ffff/8080/0000\x1b\\', {background: [255, 128, 0]}],
	['\x1b]11;rgb:00/00/00\x07', {background: [0, 0, 0]}],
	['\x1b_Gi=31;OK\x1b\\', {kitty: true}],
	['\x1b_GOK\x1b\\', {kitty: true}],
	['\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\', {}],
	['\x1b[6;18;9t', {character: {width: 9, height: 18}}],
	['\x1b[?2;0;1080;684S', {sixelRoom: {width: 1080, height: 684}}],
	['\x1b[?2;3;0S', {}],
	['\x1b[?63;1;2;4;6c', {sixel: true}],
	['\x1b[?4;14;42c', {sixel: false}],
	['\x1b[1;3R', {wide: true}],
	['\x1b[<32;12;7M', undefined],
];

test.each(replies)(
	'%j stays whole and apart from the keys, wherever it is cut and however late its rest',
	(reply, answer) => {
		vi.useFakeTimers();
		onTestFinished(() => void vi.useRealTimers());
		expect(answerIn(reply)).toEqual(answer);
		for (const [delay, expected] of [
			[0, ['a', reply, 'b']],
			[300, ['a', reply, 'b']],
			[5000, undefined],
		]) {
			for (let cut = 1; cut < reply.length; cut++) {
				const tokens = [];
				const sequencer = new Sequencer(
					(more) => tokens.push(...more),
					() => true,
				);
				sequencer.add(`a${reply.slice(0, cut)}`);
				vi.advanceTimersByTime(delay);
				sequencer.add(`${reply.slice(cut)}b`);
				// After seconds, an Esc has been taken for the key, but the rest is still no keys.
				expect(expected ? tokens : tokens.slice(-2)).toEqual(expected ?? [reply, 'b']);
			}
		}
	},
);

test('a lone Esc is the key, and Ctrl+C ends any unfinished sequence', async () => {
	const tokens = [];
	const sequencer = new Sequencer((more) => tokens.push(...more));
	sequencer.add('\x1b');
	await expect.poll(() => tokens).toEqual(['\x1b']);
	for (const chunk of ['\x1b]11;rgb', '\x03']) sequencer.add(chunk);
	expect(parseEvents(tokens.join('')).at(-1).key).toBe('ctrl+c');
});

test.each([
	[{TERM: 'xterm'}, true],
	[{TERM: 'xterm', TMUX: '/tmp/socket'}, false],
	[{TERM: 'screen-256color'}, false],
	[{TERM: 'linux'}, false],
	[{TERM: 'xterm', TERM_PROGRAM: 'Apple_Terminal'}, false],
])("with %j, kitty's question is asked: %s", (env, asked) => {
	expect(graphicsQuestions({colour: 3, ascii: false}, env).includes('\x1b_G')).toBe(asked);
});

test.each([
	[{TERM: 'xterm', CI: 'true'}, 1],
	[{TERM: 'tmux-256color'}, 2],
	[{TERM: 'xterm', COLORTERM: 'truecolor'}, 3],
	[{TERM: 'xterm-256color', NO_COLOR: '1'}, 0],
	[{TERM: 'xterm-256color', NO_COLOR: ''}, 2],
	[{TERM: 'xterm-256color', FORCE_COLOR: '0'}, 0],
	[{TERM: 'dumb', FORCE_COLOR: '2'}, 2],
	[{TERM: 'vt100'}, 0],
])('%j has colour level %i', (env, level) => {
	expect(colourLevel({isTTY: true}, env)).toBe(level);
});

test('the first locale that is set decides on Unicode', () => {
	expect([{LANG: 'en_GB.utf8'}, {}, {LC_ALL: 'C', LANG: 'C.UTF-8'}].map((env) => speaksUnicode(env))).toEqual(
		[true, true, false],
	);
});

test('differences rebuild each frame on a terminal, wide characters included', async () => {
	const line = fc
		.array(fc.constantFrom('a', 'b', ' ', '   ', '▀', '縄', '\x1b[31mr\x1b[39m'), {maxLength: 6})
		.map((parts) => parts.join(''));
	const size = {width: 20, height: 2};
	await fc.assert(
		fc.asyncProperty(fc.array(fc.tuple(line, line), {maxLength: 5}), async (frames) => {
			const terminal = emulator(size.width, size.height);
			let shown = emptyGrid(size);
			for (const lines of frames) {
				const next = {...size, characters: lines.flatMap((text) => textRow(text, size.width))};
				await new Promise((resolve) => terminal.write(difference(shown, next, new Set([0, 1])), resolve));
				expect(linesOf(terminal)).toEqual(lines.map((text) => text.replace(/\x1b\[\d+m/g, '').trimEnd()));
				expect(difference(next, next)).toBe('');
				shown = next;
			}
		}),
	);
});

test('a terminal that is not reading gets no queue, and then the latest frame', async () => {
	const writes = [];
	const screen = new Screen({
		size: {width: 9, height: 1},
		write: (text) => new Promise((taken) => writes.push({text, taken})),
	});
	for (const text of ['a', 'b', 'c', 'z']) {
		screen.setText(text);
		await new Promise(setImmediate);
	}
	expect(writes).toHaveLength(1);
	writes[0].taken();
	await expect
		.poll(() => writes.slice(1).map(({text}) => text))
		.toEqual(['\x1b[?2026h\x1b[1;1Hz\x1b[?2026l']);
});

test.each(['▀', '▄', '█', '▐', '▘'])(
	'when %s goes, the columns that it spilled into are painted again',
	(block) => {
		const grid = (text) => ({width: 9, height: 1, characters: textRow(text, 9)});
		expect(difference(grid(`a${block}cd`), grid('abcd'))).toBe('\x1b[1;1Habc');
		expect(difference(grid('axcd'), grid('abcd'))).toBe('\x1b[1;2Hb');
	},
);

test("a row keeps every style of Ink's text", () => {
	const styles = textRow('\x1b[4m\x1b[3ma\x1b[23mb\x1b[24m\x1b[9mc\x1b[29md', 4).map(({style}) => style);
	expect(styles).toEqual(['\x1b[4m\x1b[3m', '\x1b[4m', '\x1b[9m', '']);
});
