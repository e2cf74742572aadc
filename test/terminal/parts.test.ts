import fc from 'fast-check';
import {expect, test} from 'vitest';
import {emulator, linesOf} from '../../scripts/pty.js';
import {emptyGrid} from '../../source/common/grid.js';
import {colourLevel, speaksUnicode} from '../../source/terminal/abilities.js';
import {replyFilter} from '../../source/terminal/background.js';
import {difference} from '../../source/terminal/difference.js';
import {keyDecoder} from '../../source/terminal/keys.js';
import {Screen} from '../../source/terminal/screen.js';
import {textRow} from '../../source/terminal/text-row.js';

test.each([
	['+++', ['+', '+', '+']],
	['gG \r\x7f\b', ['g', 'G', 'space', 'enter', 'backspace', 'backspace']],
	['\x1b[C\x1bOD\x1b[1;2C\x1b[5~\x1b[1~\x1bOF', ['right', 'left', 'shift+right', 'pageup', 'home', 'end']],
	['\x1b[1;5P', ['ctrl+f1']],
	['a\x03b', ['a', 'ctrl+c', 'b']],
	['\x1b[\x03', ['ctrl+c']],
	['\x1bq', ['escape', 'q']],
	['\x1b\x1b[C', ['escape', 'right']],
	['\x1b', ['escape']],
])('%j is the keys %j', async (input, expected) => {
	const keys = [];
	keyDecoder((key) => keys.push(key))(input);
	await expect.poll(() => keys).toEqual(expected);
});

test('a reply about the background is taken out of the keys, in however many pieces it comes', () => {
	const input = 'a\x1b]11;rgb:ffff/8080/0000\x1b\\b';
	for (let cut = 3; cut < input.length; cut++) {
		const replies = [];
		const filter = replyFilter((colour) => replies.push(colour));
		expect([filter(input.slice(0, cut)) + filter(input.slice(cut)), replies]).toEqual([
			'ab',
			[[255, 128, 0]],
		]);
	}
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
				await new Promise((resolve) => terminal.write(difference(shown, next), resolve));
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

test.each(['▀', '▄', '█'])('when %s goes, the column that it spilled into is painted again', (block) => {
	const grid = (text) => ({width: 9, height: 1, characters: textRow(text, 9)});
	expect(difference(grid(`a${block}cd`), grid('abcd'))).toBe('\x1b[1;2Hbc');
	expect(difference(grid('axcd'), grid('abcd'))).toBe('\x1b[1;2Hb');
});

test("a row keeps every style of Ink's text", () => {
	const styles = textRow('\x1b[4m\x1b[3ma\x1b[23mb\x1b[24m\x1b[9mc\x1b[29md', 4).map(({style}) => style);
	expect(styles).toEqual(['\x1b[4m\x1b[3m', '\x1b[4m', '\x1b[9m', '']);
});
