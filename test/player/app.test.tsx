import {PassThrough} from 'node:stream';
import {stripVTControlCharacters} from 'node:util';
import {expect, test} from 'vitest';
import {emulator, linesOf} from '../../scripts/pty.js';
import {Appearance} from '../../source/board/appearance.js';
import {bindingsFor} from '../../source/player/model/keymap.js';
import {ruleChoices} from '../../source/player/model/overlay.js';
import {comparisonOf} from '../../source/player/model/state.js';
import {mount} from '../../source/player/runtime/mount.js';
import {Store} from '../../source/player/runtime/store.js';
import {comparisonSentences} from '../../source/rope/comparison.js';
import {coloured} from '../board/support.js';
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
		 small.txt                          line 5: R 4  head at (2, 3)
		. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . T # . . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . H . # . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . . . # . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . . . # . . . . . . . . . . . . . .
		. . . . . . . . . . . . . s # # # . . . . . . . . . . . . . . .
		 ============================O----------------------- following
		 H head  T tail  s start  # visited by the tail
		 paused  step 13/24  visited 9  knots 2  speed 3/s
		 space play  , . step  + - speed  [ ] knots      ? help  q quit"
	`);
});

test('at 80 by 24 the first screen has the legend and the four main controls', async () => {
	const screen = await show({
		input: 'demo',
		playing: true,
		speed: 1,
		subtitle: 'rope FILE plays your own input',
	}).still();
	expect(screen).toContain('H head  9 tail  s start  # visited by the tail  (the answer: press End)');
	expect(screen).toMatch(
		/space pause {2}←→ step {2}↑↓ speed {2}\[ \] knots {2}x mistakes {2}s save +\? help {2}q quit/,
	);
});

test('in colour at 80 columns, the legend leads to the answer, and in the help it explains the colours', async () => {
	const {type, frame} = show({appearance: coloured});
	const text = () => stripVTControlCharacters(frame());
	await expect.poll(text).toContain('visited by the tail  (the answer: press End)');
	type('3');
	await expect.poll(text).toMatch(/visited by the tail *\n/);
	type('?');
	await expect.poll(text).toContain('visited by the tail  (colour shows age)');
});

test("the demonstration's header is whole, and names no line of a file", async () => {
	const {shows} = show({
		input: 'demo',
		name: 'demonstration',
		subtitle: 'rope FILE plays your own input',
		at: 900,
	});
	await shows(/^ demonstration {2}rope FILE plays your own input +head at/);
});

test('zoomed out on the plain board, the legend explains o, and leaves out what is not drawn', async () => {
	const {type, shows, frame} = show({input: 'generated', compare: 'previous-cell'});
	type('bG');
	await shows(/\n o knots *\n.*whole map/);
	expect(frame()).not.toMatch(/only by|missed by/);
});

test('a message takes the place of the legend, and leaves the controls', async () => {
	const {type, shows} = show({notice: 'Hello'});
	await shows(/\n Hello\n.*\n space play.*knots/);
	type('.');
	await shows('visited by the tail');
});

test('keys step it, and every key of a burst counts', async () => {
	const {type, shows} = show();
	type(`${keys.right.repeat(7)}${keys.left}+++]]`);
	await shows('paused  step 6/24  visited 1  knots 12  speed 20/s');
});

test('the clock plays it to the end, which pulls back to the whole map', async () => {
	const {shows} = show({input: 'demo', playing: true, speed: 100_000, notice: 'Hello'});
	await shows(/[⠁-⣿][\s\S]*whole map\n Part 2: 644 +Press 2 for part 1/);
});

test('the status keeps every fact at 80 columns with large numbers', async () => {
	const {shows} = show({motions: motionsOf('R 10000000'), knots: 1000, speed: 1_000_000});
	await shows('paused  step 0/10000000  visited 1  knots 1000  speed 1000000/s');
});

test('at 80 by 24 the help shows every key, and the legend', async () => {
	const {type, shows} = show();
	type('?');
	for (const {help, group} of bindingsFor('play').filter(({group}) => group))
		await Promise.all([shows(help), shows(group)]);
	await shows('H head  9 tail  s start  # visited by the tail');
});

test('a help that scrolls stops at its end, and one key brings it back', async () => {
	const {type, shows, frame} = show({screen: {width: 60, height: 20}});
	type(`?${'j'.repeat(60)}`);
	await shows('turn the mouse off');
	type('k');
	await expect.poll(frame).not.toContain('turn the mouse off');
});

/** The screen's text, with lines joined as if they had not been wrapped. */
const unwrapped = (screen) => screen.replace(/[│\s]+/g, ' ');

test('a comparison leads to its first difference, and says why it happens', async () => {
	const {type, still, shows} = show({compare: 'previous-cell'});
	await shows('Press n to go to the first difference, at step 6.');
	type('n');
	const screen = await still();
	expect(screen).toMatch(/✓ correct +visited 1 +✗ wrong: previous-cell +visited 1/);
	expect(screen).toMatch(/unless they[\s\S]*touch/);
	expect(unwrapped(screen)).toContain(
		'First difference: knot 2 should move 1 right and 1 up, but it moved 1 right. Knot 1 moved diagonally, so its previous cell is not where knot 2 belongs. A head never moves like that, so this rule passes part 1, which has 2 knots.',
	);
	type('.');
	await shows('To go back to the first difference, type :6 and Enter.');
});

test.each(ruleChoices.slice(1))('at 80 by 24 all of the reason for $id fits', async ({id}) => {
	const {type, still, store} = show({input: 'generated', compare: id});
	type('n');
	const screen = unwrapped(await still());
	expect(screen).toContain(comparisonSentences(comparisonOf(store.state), store.state).join(' '));
	expect(screen).toContain('First difference');
});

test('ropes that never differ are not marked wrong, and have no legend of differences', async () => {
	const {type, still, shows} = show({input: 'larger', compare: 'previous-cell', at: 90});
	await shows(/✗ wrong[\s\S]*visited only by previous-cell.*missed by previous-cell/);
	type('2');
	await shows('With 2 knots, the two ropes are identical at every step.');
	expect(await still()).not.toMatch(/✗|only by|missed by/);
});

test('x lists the common rules first, each in full at 80 columns, and Enter compares one', async () => {
	const {type, shows, frame} = show({input: 'larger', at: 96});
	type('x');
	await shows(/Common mistakes.*\n.*› previous-cell[\s\S]*snap-y[\s\S]*Rarer mistakes[\s\S]*passes part 1/);
	for (const {id, description} of ruleChoices.slice(1)) {
		await shows(`› ${id}`);
		expect(unwrapped(frame())).toContain(description);
		type(keys.down);
	}
	type(`${keys.down}${keys.down}\rG`);
	await shows(/✓ correct +visited 36 +✗ wrong: behind-head +visited 84/);
});

test('e explains each knot on a card, points out a gap of two on both axes, and says what is hidden', async () => {
	const {type, still} = show({motions: motionsOf('R 3, U 4'), knots: 7, at: 7});
	type('e');
	const lines = (await still()).split('\n');
	const left = lines[2].indexOf('╭');
	expect(
		`\n${lines
			.slice(2, 15)
			.map((line) => line.slice(left))
			.join('\n')}`,
	).toMatchInlineSnapshot(`
		"
		╭─ Step 7, knot by knot ──────────────────────╮
		│   now at  gap before  what it did           │
		│ H (3, 4)              ↑ leads               │
		│ 1 (3, 3)     2↑       ↑ pulled straight     │
		│ 2 (3, 2)  1→ 2↑       ↗ pulled diagonally   │
		│ 3 (2, 2)  2→ 1↑       ↗ pulled diagonally   │
		│ 4 (1, 1)  2→ 2↑       ↗ pulled diagonally ! │
		│ 5 (0, 0)  1→ 1↑       · touches diagonally  │
		│ 6 (0, 0)              · overlaps            │
		│ ! 4: a gap of two on both axes, which       │
		│ cannot happen with two knots                │
		│ knot 5 is on top of 6, the start            │
		╰─────────────────────────────────────────────╯"
	`);
});

test('Tab moves one knot, and says why it moves or stays', async () => {
	const {type, shows} = show({at: 5, knots: 4});
	type('\t');
	await shows('The head moves 1 up.');
	type('\t\t');
	await shows('Knot 2 moves 1 right and 1 up; its leader was 2 right and 1 up.');
	type('e');
	await shows(/2›\(3, 1\) +2→ 1↑ +↗ pulled diagonally[^\n]*\n.*3 \(1, 0\) +· waits its turn/);
	type('e:4\r\t\t');
	await shows('Knot 1 stays, because it touches its leader.');
});

test('in a comparison, the ropes differ once the wrong knot has had its turn', async () => {
	const {type, shows} = show({compare: 'previous-cell', at: 5});
	type('\t\t');
	await shows(/The ropes are the same[\s\S]*knot 1 /);
	type('\t');
	await shows(/First difference: knot 2[\s\S]*Correct: knot 2 moves 1 right and 1 up[\s\S]*knot 2 /);
});

test('at 80 columns, a compared explanation has the gap and what each rule did', async () => {
	const {type, shows} = show({motions: motionsOf('L 6, U 9'), compare: 'snap-y'});
	type('ne');
	await shows(/2← 2↑ +↖ pulled diagonally ! ✗ \(-?\d+, \d\) +↖ moved wrongly/);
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
	await shows(/1.* 3+.* 3+.* 1[\s\S]*visits.* {2}1: 1 {2}2: 2/);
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
	await expect.poll(() => store.state.explaining).toBe(typed !== '');
	await app.settled();

	const expected = await cellsOf(painted.join(''));
	app.unmount();
	expect(expected.join()).toContain('H,');
	await expect.poll(() => cellsOf(asText.frame().replaceAll('\n', '\r\n'))).toEqual(expected);
});
