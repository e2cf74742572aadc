import {PassThrough} from 'node:stream';
import {expect, test} from 'vitest';
import {emulator, linesOf} from '../../scripts/pty.js';
import {Appearance} from '../../source/board/appearance.js';
import {bindingsFor} from '../../source/player/model/keymap.js';
import {mount} from '../../source/player/runtime/mount.js';
import {Store} from '../../source/player/runtime/store.js';
import {wrongRules} from '../../source/rope/wrong-rules.js';
import {keys, motionsOf} from '../support/run.js';
import {show, stateFor} from './support.js';

test('the whole screen, with the plain board of --ascii', async () => {
	const {still, type} = show({
		screen: {width: 64, height: 11},
		appearance: new Appearance({colour: 0, ascii: true}),
		knots: 2,
		at: 13,
	});
	type('iii');
	expect(await still()).toMatchInlineSnapshot(`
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
		 space play  , . step  tab one knot  + - speed   ? help  q quit"
	`);
});

test('close up it is a rope: knots, links and a heap', async () => {
	expect(await show({screen: {width: 50, height: 16}, at: 7}).still()).toMatchInlineSnapshot(`
		"
		 small.txt    line 2 · U 4 · 3 of 4 · head (4, 3)

		 ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·

		 ·   ·   ·   ·   ·   ·   ·  (H)  ·   ·   ·   ·   ·
		                             ┃
		 ·   ·   ·   ·   ·   ·   ·  (1)  ·   ·   ·   ·   ·
		                           ▖▘
		 ·   ·   ·   ·  (4)─(3)─(2)  ·   ·   ·   ·   ·   ·
		               +4
		 ·   ·   ·  (5)  ·   ·   ·   ·   ·   ·   ·   +   ·

		 ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·
		 ━━━━━━━━━●─────────────────────  29%  follow 4:1
		 paused  step 7/24  visited 1  knots 10  speed 3/s
		 space play  ←→ step               ? help  q quit"
	`);
});

test('keys step it, and every key of a burst counts', async () => {
	const {type, shows} = show();
	type(`${keys.right.repeat(7)}${keys.left}+++]]`);
	await shows('paused  step 6/24  visited 1  knots 12  speed 20/s');
});

test('the clock plays it to the end, which pulls back to the whole map', async () => {
	const {shows} = show({input: 'demo', playing: true, speed: 100_000, notice: 'Hello'});
	await shows(/[⠁-⣿][\s\S]*fit 1:2[\s\S]*Done: the tail visited 644 cells/);
});

test('the status keeps every fact at 80 columns with large numbers', async () => {
	const {shows} = show({motions: motionsOf('R 10000000'), knots: 1000, speed: 1_000_000});
	await shows('paused  step 0/10000000  visited 1  knots 1000  speed 1000000/s');
});

test('at 80 by 24 the help shows every group of keys, and the board', async () => {
	const {type, shows} = show();
	type('?');
	for (const {help, group} of bindingsFor('play').filter(({group}) => group))
		await Promise.all([shows(help), shows(group)]);
	await shows(/H[\s\S]*╭─ Keys ─/);
});

test('a help that scrolls stops at its end, and one key brings it back', async () => {
	const {type, shows, frame} = show({screen: {width: 60, height: 20}});
	type(`?${'j'.repeat(60)}`);
	await shows('let go of the mouse');
	type('k');
	await expect.poll(frame).not.toContain('let go of the mouse');
});

test('n lands on step 6, and without colour it is plain which rope and which knot are wrong', async () => {
	const {type, still} = show({compare: 'previous-cell', screen: {width: 80, height: 17}});
	type('n');
	expect(await still()).toMatchInlineSnapshot(`
		"
		 small.txt                                  line 2 · U 4 · 2 of 4 · head (4, 2)
		 ✓ right rope                visited 1   ✗ wrong: previous-cell      visited 1
		· · · · · · · · · · · · · · · · · · · ·│· · · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · · ·│· · · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · · ·│· · · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · ✓ 2 · · · · · · · ·│· · · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · H · · · · · · · ·│· · · · · · · · · · · H · · · · · · · ·
		· · · · · · · · 4 3 2↗1 · · · · · · · ·│· · · · · · · · · · ○ 1 · · · · · · · ·
		· · · · · · · 5 ↗ ↗ ↗ · · · · + · · · ·│· · · · · · · 5 4 3 2→· · · · + · · · ·
		· · · · · · · · · · · · · · · · · · · ·│· · · · · · · ✗ knot 2 astray · · · · ·
		· · · · · · · · · · · · · · · · · · · ·│· · · · · · · · · · · · · · · · · · · ·
		 The ropes part at knot 2, whose gap was (2, 1).
		 right: knot 2 pulled diagonally, from (2, 0) to (3, 1)
		 wrong: knot 2 moved wrongly, from (2, 0) to (3, 0)
		 ━━━━━━━━━━━━━━━●─────────────────────────────────────────────  25%  follow 2:1
		 paused  step 6/24  visited 1  knots 10  speed 3/s
		 space play  ←→ step  n N where they part  tab one knot          ? help  q quit"
	`);
});

test('far out, no words hide the map', async () => {
	const screen = await show({
		input: 'generated',
		compare: 'previous-cell',
		at: 9000,
		cameraMode: 'fit',
	}).still();
	expect(screen).toContain('The ropes differ');
	expect(screen.match(/[✓✗×]/g)).toEqual(['✓', '✗']);
});

test('x lists the rules by family, each in full at 80 columns, and Enter compares one', async () => {
	const {type, shows, frame} = show({input: 'larger', at: 96});
	type('x');
	for (const {id, family, description} of wrongRules) {
		await shows(`› ${id}`);
		expect(frame().replace(/[│\s]+/g, ' ')).toContain(description);
		if (id === wrongRules.find((rule) => rule.family === family).id) expect(frame()).toContain(family);
		type(keys.down);
	}
	type(`${keys.down}${keys.down}\r`);
	await shows(/✓ right rope +visited 36 +✗ wrong: previous-in-line +visited 41/);
});

test('e explains each knot on a card, calls out a double gap and says what is hidden', async () => {
	const {type, still} = show({
		motions: motionsOf('R 3, U 4'),
		knots: 7,
		at: 7,
		screen: {width: 80, height: 20},
	});
	type('e');
	expect(await still()).toMatchInlineSnapshot(`
		"
		 small.txt                                  line 1 · U 4 · 4 of 4 · head (3, 4)
		                                   ╭─ Step 7, knot by knot ────────────────────╮
		                         ▃▄▃       │   at     gap   dist what it did           │
		  ·     ·     ·     ·   ▐(H↑)   ·  │ H (3, 4)            ↑ leads               │
		                         ▀█▀       │ 1 (3, 3) (0, 2)   2 ↑ pulled straight     │
		                         ▃█▃       │ 2 (3, 2) (1, 2)   3 ↗ pulled diagonally   │
		  ·     ·     ·     ·   ▐(1↑)   ·  │ 3 (2, 2) (2, 1)   3 ↗ pulled diagonally   │
		                         ▀█▀       │ 4 (1, 1) (2, 2)   4 ↗ pulled diagonally ! │
		                   ▃▄▃   ▃█▃       │ 5 (0, 0) (1, 1)   2 · touches diagonally  │
		  ·     ·     ·   ▐(3↗)━▐(2↗)   ·  │ 6 (0, 0) (0, 0)   0 · overlaps            │
		                 ▂▞▀▀▀   ▀▀▀       │ ! 4: a gap of two on both axes, which     │
		             ▃▄▄▞▘                 │ cannot happen with two knots              │
		  ·     ·   ▐(4↗)   ·     ·     ·  │ 5 covers 6, s                             │
		            ▖▀▀▀                   ╰───────────────────────────────────────────╯
		      ░▃▄▃+1
		  ·   ▐(5)█   ·     ·     ·     ·     ·     ·     ·     +     ·     ·     ·
		      ░▀██▀
		 ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━● 100%  follow 6:1
		 paused  step 7/7  visited 1  knots 7  speed 3/s
		 Done: the tail visited 1 cell  space replay  ←→ step            ? help  q quit"
	`);
});

test('Tab moves one knot, and shows its gap and its line', async () => {
	const {type, still, shows} = show({at: 5, knots: 4, screen: {width: 80, height: 14}});
	type('\t\t\t');
	expect(await still()).toMatchInlineSnapshot(`
		"
		 small.txt                                  line 2 · U 4 · 2 of 4 · head (4, 2)
		· · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · · · · H · · · · · · · · · · · · · · · · · ·
		· · · · · · · · · · · · · · · · · · · · 2 1 · · · · · · · · · · · · · · · · · ·
		· + · · · · · · · + · · · · · · · s 3 ↗ ↗ · · · · + · · · · · · · + · · · · · ·
		· · · · · · · · · · · · · · · · · gap (2, 1)  · · · · · · · · · · · · · · · · ·
		 Knot 2: gap (2, 1), pulled diagonally, from (2, 0) to (3, 1) · · · · · · · · ·
		 ━━━━━━━━━━━━━━━●─────────────────────────────────────────────  25%  follow 2:1
		 paused  step 6/24  knot 2  visited 2  knots 4  speed 3/s
		 space play  ←→ step  tab one knot  ↑↓ speed  [ ] knots  f fit   ? help  q quit"
	`);
	type('e');
	await shows(/2›\(3, 1\) \(2, 1\) +3 ↗ pulled diagonally[^\n]*\n.*3 \(1, 0\) +· waits its turn/);
});

test('in a comparison, the ropes part when the turn comes to the knot', async () => {
	const {type, shows} = show({compare: 'previous-cell', at: 5});
	type('\t\t');
	await shows(/The ropes are together[\s\S]*knot 1 /);
	type('\t');
	await shows(/The ropes part at knot 2[\s\S]*knot 2 /);
});

test('at 80 columns, a compared explanation has the gap and what each rule did', async () => {
	const {type, shows} = show({motions: motionsOf('L 6, U 9'), compare: 'snap-y'});
	type('ne');
	await shows(/\(-2, 2\) +4 +↖ pulled diagonally ! ✗ \(-?\d+, \d\) +↖ moved wrongly/);
});

test('the explanation of a long rope scrolls to every knot', async () => {
	const {type, shows} = show({input: 'generated', knots: 100, at: 5000});
	type(`e${'K'.repeat(30)}`);
	await shows('knots H to ');
	type('J'.repeat(40));
	await shows('to 99 of 100');
});

test('v shows the visits to each cell, with a legend', async () => {
	const {type, shows} = show({motions: motionsOf('R 4, L 2, R 1, L 1, U 30'), knots: 1, at: 10});
	type('v');
	await shows(/s░░ 111 333 333 111 [\s\S]*visits {2}1: 1 {2}2: 2/);
});

test('where there is room, a chart shows which stretches find new cells', async () => {
	const motions = motionsOf(`R 100 ${'L 1 R 1 '.repeat(50)} U 100`);
	await show({motions, knots: 2, screen: {width: 80, height: 30}}).shows(
		/\n [▆▇█]{19,21}[▁-▆]{0,2} {17,20}[▁-▆]{0,2}[▆▇█]{19,21} new cells\n ●─/,
	);
	expect(await show({motions, knots: 2}).still()).not.toContain('new cells');
});

test.each([
	['close up', {at: 14}, ''],
	['with the overview', {input: 'generated', at: 7000}, ''],
	['fitted, under the card', {input: 'generated', at: 7000}, 'fe'],
	['compared and explained', {input: 'larger', at: 60, compare: 'previous-cell'}, 'e'],
])('painting gives the same characters and colours as Ink text: %s', async (_name, options, typed) => {
	const [screen, appearance] = [
		{width: 100, height: 30},
		new Appearance({colour: 3, ascii: false, graphics: 'braille'}),
	];
	async function cellsOf(output) {
		const terminal = emulator(screen.width, screen.height);
		await new Promise((resolve) => terminal.write(output, resolve));
		return linesOf(terminal).map((_line, row) =>
			Array.from({length: screen.width}, (_, column) => {
				const cell = terminal.buffer.active.getLine(row).getCell(column);
				const glyph = cell.getChars().trim();
				return `${glyph && [glyph, cell.getFgColor(), cell.isBold(), cell.isDim(), cell.isInverse()]}/${cell.getBgColor()}`;
			}).join(' '),
		);
	}

	const asText = show({...options, screen, appearance});
	const painted = [];
	const input = new PassThrough();
	const display = {size: screen, write: async (text) => void painted.push(text)};
	const store = new Store(stateFor({...options, screen, appearance}));
	const app = mount({store, display, keys: input, settings: () => ({appearance})});
	await app.settled();
	asText.type(typed);
	input.write(typed);
	await expect.poll(() => store.shown.explaining).toBe(typed !== '');
	await app.settled();

	const expected = await cellsOf(painted.join(''));
	app.unmount();
	expect(expected.join()).toContain('H,');
	await expect.poll(() => cellsOf(asText.frame().replaceAll('\n', '\r\n'))).toEqual(expected);
});
