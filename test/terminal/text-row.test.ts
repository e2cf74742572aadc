import {readdirSync, readFileSync} from 'node:fs';
import {styledCharsFromTokens, tokenize} from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {root} from '../../scripts/pty.js';
import {blank} from '../../source/common/grid.js';
import {narrow, textRow} from '../../source/terminal/text-row.js';

test.each([
	['plain text, padded', 'ab', ['a', 'b', ' ', ' ']],
	['text that is too long', 'abcdef', ['a', 'b', 'c', 'd']],
	['a wide character', 'a縄b', ['a', '縄', '', 'b']],
	['a combining accent', 'e\u0301x', ['e\u0301', 'x', ' ', ' ']],
	['an accent on nothing, to which Ink gives a column too', '\u0301x', ['\u0301', 'x', ' ', ' ']],
	['an emoji outside the first plane', '🪢x', ['🪢', '', 'x', ' ']],
	['an emoji with a selector', '❤️x', ['❤️', '', 'x', ' ']],
	['joined emoji', '👩‍👩‍👧x', ['👩‍👩‍👧', '', 'x', ' ']],
	['a flag', '🇳🇴x', ['🇳🇴', '', 'x', ' ']],
	['wide text between styles', '\x1b[1m縄\x1b[22m│', ['縄', '', '│', ' ']],
])('%s takes its columns', (_name, line, glyphs) => {
	expect(textRow(line, 4).map(({glyph}) => glyph)).toEqual(glyphs);
});

test('both columns of a wide character have its style, and only a space without one is blank', () => {
	const row = textRow('\x1b[41m縄 \x1b[49m ', 4);
	expect(row.map(({style}) => style)).toEqual(['\x1b[41m', '\x1b[41m', '\x1b[41m', '']);
	expect(row[3]).toBe(blank);
});

test("any mix of styles gives what Ink's own parser does", () => {
	const codes = [0, 1, 2, 22, 4, 24, 7, 27, 31, 39, 44, 49, '38;5;200', '38;2;1;2;3', '48;2;9;8;7'];
	const part = fc.constantFrom('a', ' ', '│', 'é', 'Ж', ...codes.map((code) => `\x1b[${code}m`));
	fc.assert(
		fc.property(fc.array(part, {maxLength: 30, size: 'max'}), (parts) => {
			const expected = styledCharsFromTokens(tokenize(parts.join(''))).map(({value, styles}) => ({
				glyph: value,
				style: styles.map(({code}) => code).join(''),
			}));
			expect(textRow(parts.join(''), expected.length)).toEqual(expected);
		}),
	);
});

test('every character that is taken for narrow is one column wide, and joins nothing', () => {
	const glyphs = Array.from({length: 0x10000 - 32}, (_, code) => String.fromCharCode(32 + code)).filter(
		(glyph) => narrow.test(glyph),
	);
	expect(glyphs).toEqual(expect.arrayContaining([...'a·…↗╭░▘●✓⣿']));
	expect(glyphs.filter((glyph) => stringWidth(`a${glyph}a`) !== 3)).toEqual([]);
});

// Any other row is written again whole at each change, and in sixel so is every piece of the picture.
test("all of the player's own text is taken for narrow", () => {
	const folder = `${root}test/player/screens/`;
	const glyphs = new Set(readdirSync(folder).flatMap((name) => [...readFileSync(folder + name, 'utf8')]));
	expect([...glyphs].filter((glyph) => !narrow.test(glyph))).toEqual(['\n']);
});
