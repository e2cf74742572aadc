import {PassThrough} from 'node:stream';
import {expect, test} from 'vitest';
import {emulator, linesOf} from '../../scripts/pty.js';
import {Look} from '../../source/board/look.js';
import {wrongRules} from '../../source/mistakes/catalogue.js';
import {bindingsFor} from '../../source/player/model/keymap.js';
import {mount} from '../../source/player/mount.js';
import {keys, motionsOf} from '../support/run.js';
import {show, storeFor} from './support.js';

test('the whole screen', async () => {
	const {frame, shows} = show({
		size: {width: 64, height: 11},
		look: new Look({colour: 0, ascii: true}),
		knots: 2,
		at: 13,
	});
	await shows('s # # #');
	expect(`\n${frame()}`).toMatchInlineSnapshot(`
		"
		 small.txt                  line 5 | R 4 | 1 of 4 | head (2, 3)
		. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . T # . . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . H . # . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . . . # . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . . . # . . . . . . . . . . . . . .
		. . . . . . . . . . . . . s # # # . . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
		 ========================O--------------------  54%  follow 2:1
		 paused  step 13/24  visited 9  knots 2  speed 3/s
		 space play  , . step  + - speed  [ ] knots      ? help  q quit"
	`);
});

test('keys step it, and every key of a burst counts', async () => {
	const {type, shows} = show();
	type(`${keys.right.repeat(7)}${keys.left}+++]]`);
	await shows('paused  step 6/24  visited 1  knots 12  speed 20/s');
});

test('the clock plays it to the end', async () => {
	await show({playing: true, speed: 1000, knots: 2}).shows('Done: the tail visited 13 cells');
});

test('the status keeps every fact at 80 columns with large numbers', async () => {
	const {shows} = show({motions: motionsOf('R 10000000'), knots: 1000, speed: 1_000_000});
	await shows('paused  step 0/10000000  visited 1  knots 1000  speed 1000000/s');
});

test('the help shows every key at 80 by 24', async () => {
	const {type, shows} = show();
	type('?');
	for (const {help} of bindingsFor('play')) await shows(help);
});

test('n lands on step 6, and the screen says what each rule did', async () => {
	const {type, frame, shows} = show({compare: wrongRules[0]});
	type('n');
	await shows('4*3*2*1');
	expect(`\n${frame()}`).toMatchInlineSnapshot(`
		"
		 small.txt                                  line 2 · U 4 · 2 of 4 · head (4, 2)
		 standard  visited 1                     previous-cell  visited 1
		 A knot moves one cell towards its       A knot jumps to where its leader was
		 leader on each axis where they          before this step.
		 differ.
		· · · · · · + · · · · · · · + · · · ·  │· · · · · · + · · · · · · · + · · · ·
		· · · · · · · · · · · · · · · · · · ·  │· · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · ·  │· · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · ·  │· · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · ·  │· · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · ·  │· · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · H · · · · · · · ·  │· · · · · · · · · · H · · · · · · · ·
		· · · · · · · 4*3*2*1 · · · · · · · ·  │· · · · · · · · · · 1 · · · · · · · ·
		· · · · · · 5 ↗ ↗ ↗ · · · · + · · · ·  │· · · · · · 5 4*3*2*· · · · + · · · ·
		· · · · · · · · · · · · · · · · · · ·  │· · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · ·  │· · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · ·  │· · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · ·  │· · · · · · · · · · · · · · · · · · ·
		 The ropes part at knot 2, whose gap to knot 1 was (2, 1).
		 standard:      knot 2 pulled diagonally, from (2, 0) to (3, 1)
		 previous-cell: knot 2 moved wrongly, from (2, 0) to (3, 0)
		 ━━━━━━━━━━━━━━━●─────────────────────────────────────────────  25%  follow 2:1
		 paused  step 6/24  visited 1  knots 10  speed 3/s
		 space play  ←→ step  n N find parting  ↑↓ speed  [ ] knots      ? help  q quit"
	`);
});

test('x lists the rules with what they do, and Enter compares one', async () => {
	const {type, shows} = show({input: 'larger', at: 96});
	type('x');
	await shows('› previous-cell');
	await shows(wrongRules[0].description);
	type(`${keys.down}\r`);
	await shows('previous-in-line  visited 41');
	await shows('standard  visited 36');
});

test('e explains each knot, calls out a double gap and says what is hidden', async () => {
	const {type, frame, shows} = show({
		motions: motionsOf('R 3, U 4'),
		knots: 7,
		at: 7,
		size: {width: 80, height: 18},
	});
	type('e');
	await shows('knot by knot');
	await expect.poll(() => frame().split('\n')[1].slice(0, 27)).toMatch(/^[·+ ]{26}╭$/);
	expect(`\n${frame()}`).toMatchInlineSnapshot(`
		"
		 small.txt                                  line 1 · U 4 · 4 of 4 · head (3, 4)
		· · · · · · · · · · · · · ╭─ Step 7, knot by knot ─────────────────────────────╮
		· · · · + · · · · · · · + │   at     gap    dist what it did                   │
		· · · · · · · · · · · · · │ H (3, 4)             ↑ leads                       │
		· · · · · · · · · · · · · │ 1 (3, 3) (0, 2) 2    ↑ pulled straight             │
		· · · · · · · · · · · · · │ 2 (3, 2) (1, 2) 3    ↗ pulled diagonally           │
		· · · · · · · H · · · · · │ 3 (2, 2) (2, 1) 3    ↗ pulled diagonally           │
		· · · · · · · 1 · · · · · │ 4 (1, 1) (2, 2) 4    ↗ pulled diagonally !         │
		· · · · · · 3 2 · · · · · │ 5 (0, 0) (1, 1) 2    stays: touches diagonally     │
		· · · · · 4 ↗ · · · · · · │ 6 (0, 0) (0, 0) 0    stays: overlaps               │
		· · · · 5 · · · · · · · + │                                                    │
		· · · · · · · · · · · · · │ ! 4: a gap of two on both axes, which cannot       │
		· · · · · · · · · · · · · │ happen with two knots                              │
		· · · · · · · · · · · · · │ 5 covers 6, s                                      │
		· · · · · · · · · · · · · ╰────────────────────────────────────────────────────╯
		 ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━● 100%  follow 2:1
		 paused  step 7/7  visited 1  knots 7  speed 3/s
		 Done: the tail visited 1 cell  space replay  ←→ step            ? help  q quit"
	`);
});

test('at 80 columns, a compared explanation has the gap and what each rule did', async () => {
	const {type, frame} = show({
		motions: motionsOf('L 6, U 9'),
		compare: wrongRules.find(({id}) => id === 'snap-y'),
	});
	type('ne');
	await expect.poll(frame).toMatch(/\(-2, 2\) +4 +↖ pulled diagonally ! \* \(-?\d+, \d\) +↖ moved wrongly/);
});

test('the explanation of a long rope scrolls to every knot', async () => {
	const {type, shows} = show({input: 'generated', knots: 100, at: 5000});
	type(`e${'K'.repeat(30)}`);
	await shows('knots H to ');
	type('J'.repeat(40));
	await shows('to 99 of 100');
});

test.each([
	['labelled', {input: 'larger', at: 60}, ''],
	['with the overview', {input: 'generated', at: 7000}, ''],
	['fitted', {input: 'generated', at: 7000}, 'f'],
	['compared and explained', {input: 'larger', at: 60, compare: wrongRules[0]}, 'e'],
])('painting gives the same characters and colours as Ink text: %s', async (_name, options, typed) => {
	const [size, look] = [{width: 100, height: 30}, new Look({colour: 3, ascii: false})];
	async function cellsOf(output) {
		const terminal = emulator(size.width, size.height);
		await new Promise((resolve) => terminal.write(output, resolve));
		return linesOf(terminal).map((_line, row) =>
			Array.from({length: size.width}, (_, column) => {
				const cell = terminal.buffer.active.getLine(row).getCell(column);
				const glyph = cell.getChars().trim();
				return `${glyph && [glyph, cell.getFgColor(), cell.isBold(), cell.isDim()]}/${cell.getBgColor()}`;
			}).join(' '),
		);
	}

	const asText = show({...options, size, look});
	const painted = [];
	const input = new PassThrough();
	const display = {size, write: async (text) => void painted.push(text)};
	const store = storeFor(options);
	const app = mount({store, display, keys: input, look: () => look});
	await app.settled();
	asText.type(typed);
	input.write(typed);
	await expect.poll(() => store.shown.explaining || store.shown.cameraMode === 'fit').toBe(typed !== '');
	await app.settled();

	const expected = await cellsOf(painted.join(''));
	app.unmount();
	expect(expected.join()).toContain('H,');
	await expect.poll(() => cellsOf(asText.frame().replaceAll('\n', '\r\n'))).toEqual(expected);
});
