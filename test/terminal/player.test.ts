// The built executable on a real pty.

import {readdirSync, readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {cli} from '../../scripts/pty.js';
import {click, mouse} from '../player/support.js';
import {countFor} from '../support/model.js';
import {
	example,
	exampleText,
	folder,
	keys,
	node,
	onTerminal,
	play,
	rope,
	shell,
	unixTest,
} from '../support/run.js';

const [small, generated] = [example('small'), example('generated')];
const smallMap = '..##..\n...##.\n.####.\n....#.\ns###..\n\n13 cells visited (2 knots, step 24 of 24)';
const smallEnding = `${smallMap}\nPart 1: 13\nPart 2: 1`;
const status = async (session) => (await session.exited).exitCode;

describe('playing', () => {
	test('the arrows step both ways, and q leaves the map at the step reached', async () => {
		const player = play([small, '--paused', '-k', '2']);
		await player.until('paused  step 0/24');
		player.type(keys.shiftRight + keys.right.repeat(3) + keys.left);
		await player.until('step 6/24  visited 5');
		expect(player.text).toMatch(/^╭─ small\.txt ─+ head at 4,2 [\s\S]*›2 U 4 +2 of 4/);
		player.type('q');
		expect(await status(player)).toBe(0);
		expect(player.text.trim()).toBe(
			'......\n......\n......\n....#.\ns###..\n\n5 cells visited (2 knots, step 6 of 24)',
		);
	});

	test('a map too large for the terminal is scaled, says how to get the whole, and ends with both answers', async () => {
		const player = play(['examples/generated.txt', '--exit', '--speed', '1000000']);
		expect(await status(player)).toBe(0);
		expect(player.lines).toHaveLength(24);
		expect(player.text).toMatch(
			/scaled to fit.*\n {2}rope map examples\/generated.txt > map.txt\n3322 cells visited.*\nPart 1: \d+\nPart 2: 3322\n$/,
		);
		expect(player.text).toContain(`Part 1: ${countFor(exampleText('generated'), 2)}\n`);
	});

	test('leaving early prints the few visited cells as they are', async () => {
		const player = play(['examples/generated.txt', '--paused', '--at', '3', '-k', '2']);
		await player.until('paused');
		player.type('q');
		expect(await status(player)).toBe(0);
		expect(`\n${player.text.trim()}`).toMatchInlineSnapshot(`
			"
			.....
			..#..
			..#..
			..s..
			.....

			The part of the map that has been visited. For all of it:
			  rope map examples/generated.txt --knots 2 --at 3 > map.txt
			3 cells visited (2 knots, step 3 of 11468)"
		`);
	});

	test('--example plays one of the examples, and the hint on leaving names it', async () => {
		const player = play(['--example', 'larger', '--paused'], {rows: 14});
		await player.until('step 0/96');
		player.type('Gq');
		expect(await status(player)).toBe(0);
		expect(player.text.trim()).toMatch(/rope map --example larger > map.txt\n.*\nPart 1: 88\nPart 2: 36$/);
	});

	test('--tour needs no file, and Esc goes on to the demonstration', async () => {
		const player = play(['--tour']);
		await player.until('Tour 1 of');
		player.type('\r');
		await player.until('Tour 2 of');
		player.type(keys.escape);
		await player.until(/Advent of Code 2022, day 9[\s\S]*playing {2}step [1-9]/);
		expect(player.text).not.toContain('Tour');
	});

	test('leaving in the middle of a comparison prints the two ropes and why they differ', async () => {
		const player = play([example('larger'), '--paused', '--compare', 'previous-cell']);
		await player.until('paused');
		player.type('nq');
		expect(await status(player)).toBe(0);
		expect(`\n${player.text.trim()}`).toMatchInlineSnapshot(`
			"
			Step 7 of 96, with 10 knots

			✓ correct    ✗ wrong: previous-cell
			visited 1    visited 1
			........     ........
			......H.     ......H.
			..54321.     ......1.
			.6......     .65432..
			........     ........

			First difference: knot 2 should move 1 right and 1 up, but it moved 1 right.
			Knot 1 moved diagonally, so its previous cell is not where knot 2 belongs.
			A head never moves like that, so this rule passes part 1, which has 2 knots."
		`);
	});

	test('given nothing, it plays the demonstration and says so', async () => {
		const player = play([]);
		await player.until(/^╭─ Advent of Code 2022, day 9 [\s\S]*playing/);
		player.type(keys.controlC);
		expect(await status(player)).toBe(130);
		expect(player.text).toContain('this is the bundled demonstration');
	});

	unixTest('with a pipe for its input, it still takes keys', async () => {
		const player = shell(`cat ${small} | rope --paused -k 2`);
		await player.until('paused');
		player.type(`${keys.end}q`);
		expect([await status(player), player.text.trim()]).toEqual([0, smallEnding]);
	});

	test.runIf(process.platform === 'linux')('with no /dev/tty, it plays through', async () => {
		const player = shell(`cat ${small} | setsid -w "${node}" "${cli}" --paused -k 2 --speed 500`);
		expect(await status(player)).toBe(0);
		expect(player.text).toContain('no terminal to read keys from');
		expect(player.text).toContain(smallMap);
	});

	test('a dumb terminal gets the map', async () => {
		const player = play([small, '-k', '2'], {env: {TERM: 'dumb'}});
		await player.exited;
		expect(player.output).toBe(`${smallMap}\n`.replaceAll('\n', '\r\n'));
	});

	test('another command does not wait for a terminal to give it motions', async () => {
		const solve = play(['solve'], {columns: 100});
		expect([await status(solve), solve.text.trim()]).toEqual([
			2,
			'rope: no motions to read: name an input file, pipe one in, or add --example small',
		]);
	});

	test('a long seek shows progress, and can be stopped', async () => {
		const cwd = folder({'long.txt': 'R 700\nU 700\nL 700\nD 700\n'.repeat(3500)});
		const player = play(['long.txt', '--paused', '-k', '1000', '--rule', 'snap-y'], {cwd});
		await player.until('paused');
		player.type('G');
		await player.until(/Going to step 9800000: \d+%/);
		player.type(keys.escape);
		await player.until(/paused {2}step [1-9]/);
		expect(player.text).toContain('wrong rule snap-y');
	});

	test('long work in a command shows progress, and Ctrl+C leaves no file behind', async () => {
		const cwd = folder();
		const record = play(['record', generated, '-o', 'a.gif', '--duration', '600', '--fps', '50'], {cwd});
		await record.until(/Recording \[#*\.+\] \d+%/);
		record.type(keys.controlC);
		expect([await status(record), readdirSync(cwd), record.text.trim()]).toEqual([130, [], '']);
	});
});

describe('saving', () => {
	const isPng = (path) => readFileSync(path).subarray(1, 4).toString() === 'PNG';

	test('s saves under a new name each time, q waits for it, and the names are listed', async () => {
		const cwd = folder({'rope-step-7.png': 'mine', 'rope-step-7-2.gif': 'mine'});
		const player = play([small, '--paused', '--at', '7'], {cwd});
		await player.until('paused');
		player.type('s');
		await player.until('Saved rope-step-7-3.png. For a GIF, type :save rope-step-7-3.gif');
		player.type('.sq');
		expect(await status(player)).toBe(0);
		expect(player.text).toContain('rope: saved rope-step-7-3.png\nrope: saved rope-step-8.png');
		expect(readdirSync(cwd).sort()).toEqual([
			'rope-step-7-2.gif',
			'rope-step-7-3.png',
			'rope-step-7.png',
			'rope-step-8.png',
		]);
		expect([readFileSync(`${cwd}/rope-step-7.png`, 'utf8'), isPng(`${cwd}/rope-step-8.png`)]).toEqual([
			'mine',
			true,
		]);
	});

	test(':save takes a name and a format, and the picture has the knots and the comparison on screen', async () => {
		const cwd = folder();
		const player = play([small, '--paused'], {cwd});
		await player.until('paused');
		player.type('4x\r:save Équipe q.svg\r');
		await player.until('Saved Équipe q.svg');
		expect(readFileSync(`${cwd}/Équipe q.svg`, 'utf8')).toMatch(
			/before, step 5[\s\S]*previous-cell[\s\S]*4 knots[\s\S]*moved diagonally/,
		);
		player.type(':save turn.gif 4-6\r');
		await player.until('Saved turn.gif, steps 4 to 6');
		expect(readFileSync(`${cwd}/turn.gif`, 'latin1')).toMatch(/^GIF89a/);
	});

	test('a failure is reported, and keeps the player open even after q', async () => {
		const cwd = folder({'mine.png': 'mine'});
		const player = play([small, '--paused'], {cwd});
		await player.until('paused');
		player.type(':save mine.png\rq');
		await player.until('Not saved: mine.png already exists; choose another name');
		player.type(':save no/such.png\r');
		await player.until('Not saved: there is no folder no');
		player.type('q');
		await player.until('rope: not saved: mine.png already exists');
		expect([readdirSync(cwd), readFileSync(`${cwd}/mine.png`, 'utf8')]).toEqual([['mine.png'], 'mine']);
	});

	test.each([
		['Esc', `${keys.escape}`, 'Not saved: cancelled'],
		['Ctrl+C', keys.controlC, undefined],
	])('keys work while a GIF is being made, and %s leaves no file', async (_name, key, notice) => {
		const cwd = folder();
		const player = play([generated, '--paused'], {cwd});
		await player.until('paused');
		player.type(':save all.gif 0-11000\r');
		await player.until(/Saving all.gif: [1-9]/);
		player.type(keys.right);
		await player.until(/Saving all.gif.*\n paused {2}step 1\//);
		player.type(key);
		if (notice) {
			await player.until(notice);
			player.type('q');
		}
		await player.exited;
		expect(readdirSync(cwd)).toEqual([]);
	});
});

describe('the terminal is as it was', () => {
	const around = (command) => `seq 1 40; stty -g; ${command}; echo "status $?"; stty -g`;

	async function expectRestored(session, expected) {
		await session.exited;
		const lines = session.lines.filter(Boolean);
		expect(lines.slice(0, 40)).toEqual(Array.from({length: 40}, (_, index) => String(index + 1)));
		expect(session.text).toContain(`status ${expected}`);
		const modes = session.output.match(/^[\da-f:]{30,}/gm);
		expect(modes).toEqual([modes[0], modes[0]]);
		expect(session.terminal.buffer.active.type).toBe('normal');
		expect(session.terminal.modes.wraparoundMode).toBe(true);
		expect(session.output.match(/\x1b\[\?25[hl]/g).at(-1)).toBe('\x1b[?25h');
		expect(session.output).not.toContain('\x1b[3J');
		expect([session.output.includes('\x1b[?1002h'), session.terminal.modes.mouseTrackingMode]).toEqual([
			true,
			'none',
		]);
	}

	unixTest.each([
		['q', 'q', 0],
		['Ctrl+C in a burst', `..${keys.controlC}..`, 130],
	])('after %s', async (_name, typed, expected) => {
		const session = shell(around(`rope ${generated}`));
		await session.until('playing');
		session.type(typed);
		await expectRestored(session, expected);
	});

	unixTest.each([
		['SIGTERM', 143],
		['SIGHUP', 129],
		['SIGINT', 130],
		['SIGURG', 70],
	])('after %s', async (signal, expected) => {
		// SIGURG, which otherwise does nothing, is made to throw, as a bug would.
		const hook = `require('fs').writeFileSync('pid', String(process.pid)); process.on('SIGURG', () => { throw new Error('boom') })`;
		const cwd = folder({'hook.cjs': hook});
		const session = shell(around(`"${node}" -r ./hook.cjs "${cli}" ${generated}`), {cwd});
		await session.until('playing');
		process.kill(Number(readFileSync(`${cwd}/pid`, 'utf8')), signal);
		await expectRestored(session, expected);
		expect(session.text.includes('rope: internal error: boom\n')).toBe(signal === 'SIGURG');
		expect(session.text).not.toMatch(/\bat .*:\d+/);
	});

	unixTest('or else it has gone, and the process ends by SIGHUP and not by a crash', async () => {
		const player = play([generated]);
		await player.until('playing');
		player.child.destroy();
		expect((await player.exited).signal).toBe(1);
	});

	unixTest('during Ctrl+Z, and fg redraws at the new size', async () => {
		const session = onTerminal(['bash', '--norc', '-i'], {env: {PS1: 'prompt> ', HISTFILE: ''}});
		session.type(`cat ${small} | "${node}" "${cli}" --paused --at 7\r`);
		await session.until('step 7/24');
		session.type(keys.controlZ);
		await session.until(/Stopped[\s\S]*prompt>/);
		expect([session.terminal.buffer.active.type, session.terminal.modes.mouseTrackingMode]).toEqual([
			'normal',
			'none',
		]);
		session.resize(100, 30);
		session.type('fg\r');
		await session.until(
			() => session.terminal.buffer.active.type === 'alternate' && session.lines[28]?.includes('step 7/24'),
		);
		session.type(keys.right);
		await session.until('step 8/24');
		expect(session.terminal.modes.mouseTrackingMode).toBe('drag');
		session.type('q');
		await session.until(/step 8 of 24\)\nprompt>/);
	});
});

describe('any terminal', () => {
	test('follows a resize from 300 by 90 to 2 by 1, where q still works', async () => {
		const player = play([generated]);
		await player.until('playing');
		for (const [columns, rows] of [
			[300, 90],
			[32, 9],
			[120, 40],
		]) {
			player.resize(columns, rows);
			await player.until(
				() => player.lines[rows - 2].includes('playing') && player.lines[rows - 4].length === columns,
			);
		}
		player.resize(20, 5);
		await player.until('Too small');
		player.resize(2, 1);
		await player.until(/^!/);
		player.type('q');
		expect(await status(player)).toBe(0);
	});

	test.each([
		[{CI: 'true'}, /\[48;2;/, /\[48;5;/],
		[{COLORTERM: ''}, /\[48;5;/, /8;2;/],
		[{COLORTERM: '', TERM: 'xterm'}, /\[10\dm/, /8;[25];/],
		[{NO_COLOR: '1'}, /░/, /\[(?!0m)[\d;]+m/],
		[{LC_ALL: 'C'}, /#/, /[^\0-\x7f]/],
	])('with %j', async (env, present, absent) => {
		const player = play([generated, '--paused', '--at', '5000'], {env, columns: 120, rows: 40});
		await player.until('step 5000/11468');
		for (const [typed, text] of [
			['\t', 'The head moves'],
			['x', 'snap-y'],
			['\rf', 'whole map'],
			['?', 'more keys'],
			[':', 'Type a step'],
		]) {
			player.type(typed);
			await player.until(text);
		}
		expect(player.output).toMatch(present);
		expect(player.output).not.toMatch(absent);
	});

	unixTest('a resize away and back is painted again', async () => {
		const player = play([small, '--paused']);
		await player.until('paused');
		await new Promise((resolve) => player.terminal.write('\x1b[2J', resolve));
		player.child.kill('SIGWINCH');
		await player.until('paused');
	});

	test.each([1, 9])(
		'a name whose width terminals disagree on, %i times over, leaves no stray letters',
		async (times) => {
			const name = `${'नमस्ते ｶﾞ ก้ำ'.repeat(times).slice(0, 80)}👩‍👩‍👧.txt`;
			const cwd = folder({[name]: 'R 12'});
			const [player, fresh] = [[], ['--at', '12']].map((flags) =>
				play([name, '--paused', '-k', '3', ...flags], {cwd, columns: 70}),
			);
			await Promise.all([player.until('paused'), fresh.until('paused')]);
			const first = player.lines[0];
			player.type(':12\r');
			await player.until('step 12/');
			expect(player.lines[0]).toBe(fresh.lines[0]);
			player.type('g');
			await player.until('step 0/');
			expect([player.lines[0], first]).toEqual([first, expect.stringMatching(/╮$/)]);
		},
	);

	test('a light background changes the palette', async () => {
		const player = play([small, '--paused']);
		const headColour = () => {
			const row = player.lines.findIndex((line, index) => index > 0 && line.slice(0, 50).includes('H'));
			return player.terminal.buffer.active.getLine(row)?.getCell(player.lines[row].indexOf('H')).getBgColor();
		};
		await player.until(() => headColour() === 0xfff3a3);
		player.type('\x1b]11;rgb:ffff/ffff/ffff\x07');
		await player.until(() => headColour() === 0xfdd835);
		await player.until('step 0/24  visited 1  knots 10');
	});

	test('a screen reader gets the step in words, and no board', async () => {
		const player = play([small, '--paused', '-k', '2'], {
			env: {INK_SCREEN_READER: 'true', NO_COLOR: '1'},
			columns: 120,
		});
		await player.until('step 0/24');
		player.type(`${keys.right}${keys.right}`);
		await player.until('step 2/24');
		expect(`\n${player.text.slice(player.text.lastIndexOf('small.txt')).trim()}`).toMatchInlineSnapshot(`
			"
			small.txt head at 2,0
			== R 4 ==
			The head moves 1 right. It is at 2, 0.
			The tail moves 1 right: its leader was 2 right. It is at 1, 0.
			paused step 2/24 visited 2 knots 2 speed 3/s
			? help q quit"
		`);
		player.type('0x\r');
		await player.until('Knot 1 moved diagonally');
		player.type(`${keys.escape}G`);
		await player.until('Part 1: 13  Part 2: 1');
		expect(player.output).not.toMatch(/\.{3}|[·─│╭]/);
		expect(player.output).not.toContain('\x1b');
	});

	unixTest('a file name stays text, and wide characters keep the frame in place', async () => {
		const name = '縄\x1b[31m$&_.txt';
		const player = play([name, '--paused'], {cwd: folder({[name]: 'R 1'})});
		await player.until('paused');
		expect(player.lines[0]).toMatch(/^╭─ 縄\\x1b\[31m\$&_\.txt ─+ head at 0,0 ─╮╭─ Motions ─+╮$/);
		expect(player.lines[0]).toHaveLength(79);
	});

	test.each(['a', '縄', '🪢'])('a long name of %s is cut to fit the frame', async (letter) => {
		const name = letter.repeat(letter === 'a' ? 80 : 60);
		const player = play([name, '--paused'], {cwd: folder({[name]: 'R 1'}), columns: 70});
		await player.until('paused');
		expect(player.lines[0]).toMatch(new RegExp(`^╭─ (${letter} ?)+…? ?─+╮$`, 'u'));
	});

	test('a seeded storm of keys and resizes does not break it', async () => {
		const sequences = [
			...' ,.<>+-=gG:%r[]0129tTiofchjkleJKxnNbw?\r\t\0é',
			...Object.values(keys),
			'\x1b[1;5P',
			'\x1b[999~',
			'\x1b[<0;1;1M',
		];
		const key = fc.constantFrom(
			...sequences.filter((each) => each !== keys.controlC && each !== keys.controlZ),
		);
		const round = fc.tuple(
			fc.array(key, {minLength: 12}),
			fc.integer({min: 32, max: 200}),
			fc.integer({min: 9, max: 60}),
		);
		const player = play([generated]);
		await player.until('playing');
		for (const [typed, columns, rows] of fc.sample(round, 120)) {
			const before = player.output.length;
			player.type(typed.join(''));
			player.resize(columns, rows);
			await player.until(() => player.output.length > before);
		}
		player.type(' q');
		expect(await status(player)).toBe(0);
		expect(player.output).toMatch(/cells? visited \(|Step \d+ of/);
	});
});

describe('the mouse', () => {
	test('works with its reports cut anywhere, and m gives it back', async () => {
		const player = play([small, '--paused', '-k', '2', '--at', '6', '--ascii']);
		await player.until('paused');
		const row = player.lines.findIndex((line) => /^\| +\.{4}T\./.test(line));
		for (const byte of click([player.lines[row].indexOf('T'), row])) {
			player.type(byte);
			await new Promise(setImmediate);
		}
		await player.until('(4, 1): first visited at step 6, line 2; 1 visit so far');
		player.type('m');
		await player.until(() => player.terminal.modes.mouseTrackingMode === 'none');
		expect(player.text).toContain('step 6/24  visited 5  knots 2');
	});

	test('a flood of drags gets far fewer frames, and ends in the right place', async () => {
		const player = play([generated, '--paused']);
		await player.until('paused');
		const drags = Array.from({length: 3000}, (_, index) => mouse('drag', [index % 60, 22]));
		player.type(mouse('press', [70, 22]) + drags.join('') + mouse('drag', [79, 22]));
		await player.until('step 11468/');
		expect(player.output.split('\x1b[?2026l').length).toBeLessThan(100);
	});

	test('--no-mouse never takes it, and ignores a report', async () => {
		const player = play([small, '--paused', '--no-mouse']);
		await player.until('paused');
		player.type(`${click([30, 20])}${keys.right}`);
		await player.until('step 1/24');
		expect(player.output).not.toContain('\x1b[?1002h');
	});
});

test('a log opens paused where it goes wrong, and what it does not say is not drawn', async () => {
	const log = rope([
		'trace',
		small,
		'--format',
		'jsonl',
		'--rule',
		'previous-cell',
		'--every',
		'motion',
	]).stdout;
	const player = play([small, '--log', 'my.log'], {cwd: folder({'my.log': log}), columns: 79});
	await player.until(
		/your log +visited 1 or more[\s\S]*The ropes differ[\s\S]*is wrong by step 8.*\n paused {2}step 8\/24/,
	);
	player.type(keys.escape + keys.right);
	await player.until(/This step is not in your log/);
	await player.until(() => player.lines.slice(4, -8).every((line) => !/[H\d]/.test(line.slice(40))));
});

test.each([
	[['-k', '9'], 'Every position of the 9 knots in your log is correct'],
	[['--to', '40'], 'correct until it stops, at step 40'],
	[['--rule', 'previous-cell', '--axes', 'y-down'], 'wrong at step 7 (shown with y up'],
])('the player says what is wrong with a log traced with %j', async (flags, notice) => {
	const log = rope(['trace', example('larger'), '--format', 'jsonl', ...flags]).stdout;
	await play([example('larger'), '--log', 'my.log'], {cwd: folder({'my.log': log})}).until(notice);
});

describe('driving', () => {
	const route = keys.right.repeat(3) + keys.up.repeat(3) + keys.backspace;

	async function drive(session) {
		await session.until('driving');
		session.type(route);
		await session.until('step 5/5');
		return session;
	}

	test('q prints the map and the merged motions', async () => {
		const driver = await drive(play(['drive', '-k', '2']));
		driver.type('q');
		expect(await status(driver)).toBe(0);
		expect(driver.text.trim()).toBe('....\n...#\ns##.\n\n4 cells visited (2 knots, step 5 of 5)\n\nR 3\nU 2');
	});

	test('Ctrl+C prints them too', async () => {
		const driver = await drive(play(['drive']));
		driver.type(keys.left + keys.controlC);
		expect([await status(driver), driver.text.trim()]).toEqual([130, 'R 3\nU 2\nL 1']);
	});

	unixTest.each(['q', keys.controlC, 'SIGTERM', 'SIGHUP'])('--output keeps them after %j', async (ending) => {
		const cwd = folder();
		const driver = await drive(play(['drive', '--output', 'mine.txt'], {cwd}));
		if (ending.startsWith('SIG')) driver.child.kill(ending);
		else driver.type(ending);
		await driver.exited;
		expect([readdirSync(cwd), readFileSync(`${cwd}/mine.txt`, 'utf8')]).toEqual([['mine.txt'], 'R 3\nU 2\n']);
	});

	unixTest('a redirected stdout gets the motions alone', async () => {
		const cwd = folder();
		const driver = await drive(shell('rope drive > mine.txt', {cwd}));
		driver.type('q');
		await driver.exited;
		expect(readFileSync(`${cwd}/mine.txt`, 'utf8')).toBe('R 3\nU 2\n');
	});

	unixTest.each(['rope drive | true', ...(process.platform === 'linux' ? ['rope drive > /dev/full'] : [])])(
		'%s shows the motions on the terminal',
		async (line) => {
			const driver = await drive(shell(line));
			driver.type('q');
			await driver.exited;
			expect(driver.output).toContain('instead\r\nR 3\r\nU 2');
		},
	);

	unixTest('killed while suspended, it saves them and ends', async () => {
		const cwd = folder();
		const session = onTerminal(['bash', '--norc', '-i'], {cwd, env: {PS1: 'prompt> ', HISTFILE: ''}});
		session.type(`"${node}" "${cli}" drive -o mine.txt\r`);
		await drive(session);
		session.type(keys.controlZ);
		await session.until(/Stopped[\s\S]*prompt>/);
		session.type('kill %1\r');
		await session.until('saved 2 motions');
		expect(readFileSync(`${cwd}/mine.txt`, 'utf8')).toBe('R 3\nU 2\n');
		await session.until(() => {
			session.type('jobs\r');
			return session.output.includes('Terminated');
		});
	});

	test('a path that cannot be written is refused first', async () => {
		const driver = play(['drive', '--output', 'no/such.txt']);
		expect([await status(driver), driver.output]).toEqual([
			2,
			'rope: cannot write no/such.txt: no such file or directory\r\n',
		]);
	});
});
