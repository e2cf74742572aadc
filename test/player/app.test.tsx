import {PassThrough} from 'node:stream';
import {expect, test} from 'vitest';
import {emulator, linesOf} from '../../scripts/pty.js';
import {Appearance} from '../../source/board/appearance.js';
import {bindingsFor} from '../../source/player/model/keymap.js';
import {ruleChoices} from '../../source/player/model/overlay.js';
import {comparisonOf} from '../../source/player/model/state.js';
import {mount} from '../../source/player/runtime/mount.js';
import {Store} from '../../source/player/runtime/store.js';
import {comparisonSentences} from '../../source/rope/comparison.js';
import {keys, motionsOf} from '../support/run.js';
import {demonstration, paneText, show, stateFor} from './support.js';

test('the whole screen, with the plain board of --ascii', async () => {
	const {still} = show({
		screen: {width: 64, height: 11},
		appearance: new Appearance({colour: 0, ascii: true}),
		knots: 2,
		at: 13,
	});
	expect(`\n${await still()}`).toMatchInlineSnapshot(`
		"
		+- small.txt ------------------------------------ head at 2,3 -+
		|                                                              |
		|                            ..T#..                            |
		|                            ..H.#.                            |
		|                            ....#.                            |
		|                            ....#.                            |
		|                            s###..                            |
		|                                                              |
		+- Head H pulls the rope. # is where tail T has been. Press w ~+
		 paused  step 13/24  visited 9  knots 2  speed 3/s  =====O-----
		 space play  , . step  + - speed  [ ] knots      ? help  q quit
		"
	`);
});

test("at 80 by 24 the demonstration says how to play one's own input", async () => {
	expect(await show({...demonstration, clock: false}).still()).toContain('try: rope FILE');
});

test('the line that says what is on the board gives way to a message, and goes at the first key', async () => {
	const [withMessage, without] = [show({notice: 'Hello'}), show()];
	expect(await withMessage.still()).toMatch(/\n╰─ Hello ─.*\n.*\n space play.*knots/);
	await without.shows('Head H pulls the rope. ░░ is where tail 9 has been. Press w for a tour.');
	without.type('.');
	expect(await without.still()).not.toContain('pulls the rope');
});

test('keys step it, and every key of a burst counts', async () => {
	const {type, shows} = show();
	type(`${keys.right.repeat(7)}${keys.left}+++]]`);
	await shows('paused  step 6/24  visited 1  knots 12  speed 20/s');
});

test('the clock plays it to the end, which pulls back to the whole map', async () => {
	const {shows} = show({input: 'demo', playing: true, speed: 100_000, notice: 'Hello'});
	await shows(/whole map[\s\S]*[⠁-⣿][\s\S]*Part 2: 644/);
});

test('the status keeps every fact at 80 columns with large numbers', async () => {
	const {shows} = show({motions: motionsOf('R 10000000'), knots: 1000, speed: 1_000_000});
	await shows('paused  step 0/10000000  visited 1  knots 1000  speed 1000000/s');
});

test.each([
	['play', 80, 24],
	['drive', 80, 24],
	['play', 60, 20],
	['play', 44, 12],
])('the pages of the help have every key of %s in full, at %i by %i', async (mode, width, height) => {
	const {type, still} = show({driving: mode === 'drive', screen: {width, height}});
	const pages = [];
	for (type('?'); (await still()) !== pages.at(-1); type('j')) pages.push(await still());
	// Two spaces keep a description apart from the next column.
	for (const {help} of bindingsFor(mode).filter(({group}) => group))
		expect(pages.join()).toContain(` ${help}  `);
	type('k');
	expect(await still()).toBe(pages.at(-2));
});

test('a comparison leads to its first difference, and says why it happens', async () => {
	const {type, still} = show({compare: 'previous-cell'});
	expect(paneText(await still(), 'small')).toContain('Press n to go to the first difference, at step 6.');
	type('n');
	const screen = await still();
	expect(screen).toMatch(/✓ correct +visited 1 │ ✗ previous-cell +1 /);
	expect(paneText(screen, 'small')).toContain(
		'First difference: knot 2 should move 1 right and 1 up, but it moved 1 right. Knot 1 moved diagonally, so its previous cell is not where knot 2 belongs. A head never moves like that, so this rule passes part 1, which has 2 knots.',
	);
	type('.');
	expect(paneText(await still(), 'small')).toContain(
		'To go back to the first difference, type :6 and Enter.',
	);
});

test.each(ruleChoices.slice(1))('at 80 by 24 all of the reason for $id fits', async ({id}) => {
	const {type, still, store} = show({input: 'generated', compare: id});
	type('n');
	const screen = paneText(await still(), 'generated');
	expect(screen).toContain(comparisonSentences(comparisonOf(store.state), store.state).join(' '));
	expect(screen).toContain('First difference');
});

test('ropes that never differ are not marked wrong, and have no legend of differences', async () => {
	const {type, still} = show({input: 'larger', compare: 'previous-cell', at: 90});
	expect(paneText(await still(), 'larger')).toMatch(
		/✗ previous-cell.*visited only by previous-cell.*missed by previous-cell/,
	);
	type('2');
	expect(paneText(await still(), 'larger')).toContain(
		'With 2 knots, the two ropes are identical at every step.',
	);
	expect(await still()).not.toMatch(/✗|only by|missed by/);
});

test('x lists the common rules first, each in full at 80 columns, and Enter compares one', async () => {
	const {type, shows, frame} = show({input: 'larger', at: 96});
	type('x');
	await shows(/Common mistakes.*\n.*› previous-cell[\s\S]*snap-y[\s\S]*Rarer mistakes[\s\S]*passes part 1/);
	for (const {id, description} of ruleChoices.slice(1)) {
		await shows(`› ${id}`);
		expect(paneText(frame(), 'Compare')).toContain(description);
		type(keys.down);
	}
	type(`${keys.down}${keys.down}\rG`);
	await shows(/✓ correct +visited 36 │ ✗ behind-head +84 /);
});

test.each([
	[80, 24],
	[120, 36],
	[200, 60],
])("at %i by %i, a comparison gives both ropes' counts", async (width, height) => {
	const {type, still} = show({input: 'larger', compare: 'previous-cell', screen: {width, height}});
	type('G');
	expect(paneText(await still(), 'larger')).toMatch(/\b36\b.*\b80\b/);
});

test.each([
	[80, /│ ✓ correct +visited 36 │ ✗ previous-cell +80 /],
	[110, /│ ✓ correct +visited 36 │ ✗ previous-cell +80 /],
	[120, /│ ✓ correct +visited 36 │ ✗ previous-cell +visited 80 /],
	[200, /│ ✓ correct +visited 36 │ ✗ wrong: previous-cell +visited 80 /],
])("at %i columns, a comparison's headings shorten to fit", async (width, headings) => {
	const {still} = show({input: 'larger', compare: 'previous-cell', at: 96, screen: {width, height: 24}});
	expect(await still()).toMatch(headings);
});

test('each knot has its cell, and its move and gap or that it is touching', async () => {
	const {still} = show({motions: motionsOf('R 3, U 4'), knots: 6, at: 7});
	const pane = paneText(await still(), '== U 4');
	expect(pane).toContain('(5 covers s)');
	expect(pane).toContain(
		'H 3,4 ↑ moves 1 3,3 ↑ dx 0, dy 2 2 3,2 ↗ dx 1, dy 2 3 2,2 ↗ dx 2, dy 1 4 1,1 ↗ dx 2, dy 2 5 0,0 touching',
	);
});

test('Tab moves one knot, and says why it moves or stays', async () => {
	const {type, shows} = show({at: 5, knots: 4});
	type('\t');
	await shows('The head moves 1 up.');
	type('\t\t');
	await shows('Knot 2 moves 1 right and 1 up: its leader was 2 right and 1 up.');
	await shows(/2›3,1 ↗ dx 2, dy 1.*\n.*3 1,0 waits its turn/);
	type(':4\r\t\t');
	await shows('if max(|1|, |1|) > 1: no');
	await shows('Knot 1 stays, because it touches its leader.');
});

test('in a comparison, the ropes differ once the wrong knot has had its turn', async () => {
	const {type, shows} = show({compare: 'previous-cell', at: 5});
	type('\t\t');
	await shows(/The ropes are the same[\s\S]*Correct: knot 1 /);
	type('\t');
	await shows(/First difference: knot 2[\s\S]*Correct: knot 2 moves 1 right and 1 up/);
});

test('in a comparison, the list of knots scrolls to the first that is wrong, and gives both cells', async () => {
	const {type, still, store} = show({motions: motionsOf('R 5, U 8'), compare: 'snap-y'});
	type('n');
	const screen = await still();
	const {journey, compared, step} = store.state;
	const [correct, wrong] = [journey, compared].map((each) => each.knotsAt(step).map(String));
	const knot = correct.findIndex((cell, index) => cell !== wrong[index]);
	expect(paneText(screen, '==')).toMatch(
		new RegExp(`${knot} ${correct[knot]} . dx -?\\d, dy -?\\d ✗ ${wrong[knot]} `),
	);
});

test('one knot that is left out of the list is not written as a range', async () => {
	const screen = await show({input: 'larger', at: 9, knot: 6}).still();
	expect(screen).toContain('6›1,1');
	expect(screen).not.toContain('9-9');
});

test('the list of a long rope scrolls to every knot', async () => {
	const {type, still} = show({input: 'generated', knots: 30, at: 5000});
	const seen = new Set();
	for (let presses = 0; presses < 10; presses++, type('J'))
		for (const [, name] of (await still()).matchAll(/│ +(\w+) -?\d+,-?\d+ /g)) seen.add(name);
	expect(seen.size).toBe(30);
	type('K'.repeat(10));
	expect(await still()).toMatch(/│ +H -?\d+,/);
});

test('v shows the visits to each cell, with a legend', async () => {
	const {type, shows} = show({motions: motionsOf('R 4, L 2, R 1, L 1, U 30'), knots: 1, at: 10});
	type('v');
	await shows(/1.* 3+.* 3+.* 1[\s\S]*Visits {2}1: 1 {2}2: 2/);
});

test.each([
	['close up', {at: 14}, ''],
	['with the overview', {input: 'generated', at: 7000}, ''],
	['fitted, without the side panes', {input: 'generated', at: 7000}, 'fe'],
	['compared', {input: 'larger', at: 60, compare: 'previous-cell'}, ''],
])('painting gives the same characters and colours as Ink text: %s', async (_name, options, typed) => {
	const [screen, appearance] = [
		{width: 120, height: 30},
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
	await expect.poll(() => store.state.sidePanes).toBe(typed === '' ? undefined : false);
	await app.settled();

	const expected = await cellsOf(painted.join(''));
	app.unmount();
	expect(expected.join()).toContain('H,');
	await expect.poll(() => cellsOf(asText.frame().replaceAll('\n', '\r\n'))).toEqual(expected);
});
