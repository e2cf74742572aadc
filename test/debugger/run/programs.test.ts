import {spawn, spawnSync} from 'node:child_process';
import {existsSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {cleanEnv, cli} from '../../../scripts/pty.js';
import {countdown, TimeLimit} from '../../../source/debugger/run/time-limit.js';
import {exampleText, folder, node, play, unixTest} from '../../support/run.js';
import {check, project, real, snapshot, solver} from './support.js';

const small = exampleText('small');

describe('finding the input', () => {
	/** Opens a program that prints how many steps its input has, and gives it an input of 12. */
	async function open(files, command, {cwd = '.', inputName = undefined, prepare = undefined} = {}) {
		const root = project(files);
		prepare?.(root);
		const before = snapshot(root);
		const spies = [vi.spyOn(process, 'cwd').mockReturnValue(join(root, cwd))];
		const handlers = process.listeners('exit');
		// The exit handlers that it adds are run when the test ends.
		onTestFinished(() => {
			for (const spy of spies) spy.mockRestore();
			for (const handler of process.listeners('exit').filter((each) => !handlers.includes(each))) {
				process.off('exit', handler);
				handler(0);
			}
		});
		const {openProgram} = await import('../../../source/debugger/run/index.js');
		const {run, sources, own} = await openProgram({command: command.split(' '), inputName});
		expect((await run('R 5\nU 7\n')).stdout.at(-1)).toBe('12');
		expect(snapshot(root)).toEqual(before);
		const names = sources.map(({kind, file = kind, isExample, isMissing}) =>
			[file.replaceAll('\\', '/'), isExample && 'example', isMissing && 'missing'].filter(Boolean).join(' '),
		);
		return `${names}; own ${own?.name.replaceAll('\\', '/')}`;
	}

	const sum = (text) => `console.log(String(${text}).match(/\\d+/g).reduce((a, b) => a + +b, 0));`;
	const read = (path) => `require('fs').readFileSync(${path}, 'utf8')`;
	const reading = (path) => sum(read(path));
	const pairs = JSON.stringify(
		real
			.trim()
			.split('\n')
			.map((line) => [line[0], Number(line.slice(2))]),
	);
	const both = {'input.txt': real, 'test.txt': small};

	test.each([
		['stdin', {'a.js': reading(0), ...both}, 'a.js', 'stdin; own input.txt'],
		[
			'a named argument',
			{'a.js': reading('process.argv[2]'), ...both},
			'node a.js test.txt',
			'test.txt example; own input.txt',
		],
		[
			'an argument that was left out',
			{'d/a.js': reading('__dirname + "/" + process.argv[2]')},
			'node d/a.js',
			'argument; own undefined',
		],
		['{}', {'a.js': reading('process.argv[2]')}, 'node a.js {}', 'argument; own undefined'],
		[
			'one of several files',
			{'d/a.js': reading('__dirname + "/in/day 9"'), 'd/in/day 9': real, ...both},
			'node d/a.js',
			'd/in/day 9; own d/in/day 9',
		],
		[
			'the real input after an example',
			{'a.js': `if (${read('"test.txt"')}.length !== 32) throw 1;${reading('"input.txt"')}`, ...both},
			'node a.js',
			'input.txt; own input.txt',
		],
		[
			'a full path, beside which it writes',
			{'a.js': `require('fs').writeFileSync('ROOT/out', '');${reading('"ROOT/input.txt"')}`, ...both},
			'node a.js',
			'input.txt; own input.txt',
		],
		[
			'a string',
			{'a.js': `if (\`${small}\`.length !== 32) throw 1;${sum(JSON.stringify(real))}`},
			'node a.js',
			'a.js; own a.js',
		],
		['a list of pairs', {'a.js': sum(pairs)}, 'node a.js', 'a.js; own a.js'],
		[
			'a list of objects',
			{'a.js': sum(`[${real.replace(/(.) (\d+)/g, '{way: "$1", steps: $2},')}].map(({steps}) => steps)`)},
			'node a.js',
			'a.js; own a.js',
		],
		[
			'a file that is empty',
			{'a.js': reading('"input" + ".txt"'), 'input.txt': ''},
			'node a.js',
			'input.txt missing; own undefined',
		],
		[
			'a file that is missing',
			{'a.js': reading('"in/day" + 9 + ".txt"')},
			'node a.js',
			'in/day9.txt missing; own undefined',
		],
		[
			'a missing file whose error is hidden',
			{'a.js': `try {${reading('"input.txt"')}} catch {}`},
			'node a.js',
			'input.txt missing; own undefined',
		],
		[
			'a dependency that writes',
			{
				'a.js': `require('dep');${reading('"input.txt"')}`,
				'node_modules/dep/index.js': "require('fs').writeFileSync(__dirname + '/cache', '')",
				...both,
			},
			'node a.js',
			'input.txt; own input.txt',
		],
	])('%s', async (_name, files, command, found) => {
		expect(await open(files, command)).toBe(found);
	});

	test('above the working directory', async () => {
		const files = {'js/9/a.js': reading('"../../inputs/9.txt"'), 'inputs/9.txt': real};
		expect(await open(files, 'node a.js', {cwd: 'js/9'})).toBe('../../inputs/9.txt; own ../../inputs/9.txt');
	});

	test('--as', async () => {
		expect(
			await open({'a.js': `try {${reading('"x" + "y"')}} catch {}`}, 'node a.js', {inputName: 'xy'}),
		).toMatch(/^xy/);
	});

	unixTest('nothing is written through a link', async () => {
		const files = {
			'p/a.js': `require('fs').writeFileSync('out/x', '');${reading('"input.txt"')}`,
			'store/9': real,
		};
		const prepare = (root) => {
			symlinkSync('../store/9', `${root}/p/input.txt`);
			symlinkSync(`${root}/store`, `${root}/p/out`);
		};
		expect(await open(files, 'node a.js', {cwd: 'p', prepare})).toBe('input.txt; own input.txt');
	});

	test('the copy leaves out what is not needed', async () => {
		const files = {
			'a.js': `if (require('fs').readdirSync('.').length > 2) throw 1;${reading('"input.txt"')}`,
			'input.txt': real,
			'.git/HEAD': '',
			'target/a': '',
			'film.mp4': '',
		};
		await open(files, 'node a.js', {prepare: (root) => truncateSync(`${root}/film.mp4`, 2 ** 30)});
	});

	test.each([
		['ignores it', {'a.js': 'console.log(6339)'}, 'node a.js {}', /ignores the input.*as \{\}.*6339/s],
		['lacks a module', {'a.js': 'require("nothing")'}, 'node a.js', /cannot run.*nothing/s],
		['has to be built', {'main.rs': ''}, 'main.rs', /has to be built.*cargo run/s],
		['is not there', {}, 'no-such-program', /^cannot start "no-such-program": no such file or directory$/],
	])('a program that %s is told so', async (_name, files, command, message) => {
		await expect(open(files, command)).rejects.toThrow(message);
	});

	unixTest('a binary with its input inside is told to build', async () => {
		const prepare = (root) =>
			writeFileSync(`${root}/day9`, `#!/bin/sh\necho 6339; exit\n\0${real}`, {mode: 0o755});
		await expect(open({'main.rs': ''}, './day9', {prepare})).rejects.toThrow(
			/compiled into.*rope check cargo run/s,
		);
	});
});

describe('the command', () => {
	unixTest("PowerShell's empty argument stands for {}", () => {
		const root = project({'run.sh': `exec < /dev/null; ${solver} "$1"`});
		expect(check(root, ['sh', 'run.sh', ''], {env: {PSModulePath: 'C:'}}).status).toBe(0);
	});

	test('a missing temporary folder is named', () => {
		const missing = join(folder(), 'gone');
		expect(check(folder(), ['node'], {env: {TMPDIR: missing, TEMP: missing}})).toMatchObject({
			status: 2,
			said: expect.stringMatching(/temporary folder.*TMPDIR/),
		});
	});
});

describe('processes', () => {
	const script = (text, ...flags) => check(project({'run.sh': text}), [...flags, 'sh', 'run.sh']);

	/** Empty if a process has gone, and Z if it has ended and is not yet reaped. */
	const stateOf = (pid) => spawnSync('ps', ['-o', 'stat=', '-p', pid], {encoding: 'utf8'}).stdout.trim();

	unixTest('a pass names the input, and leaves nothing behind', () => {
		const result = check(project({'run.sh': `${solver} input.txt`, 'input.txt': real}), [
			'--',
			'sh',
			'run.sh',
		]);
		expect(result).toMatchObject({status: 0, said: expect.stringContaining('your input (input.txt)')});
		expect(result.saved).toEqual({});
	});

	unixTest('a failure on a file that is named first, in JSON', () => {
		const root = project({'run.sh': `cut -c -3 | ${solver}`, mine: real, 'other.txt': `R 1\n${real}`});
		const {status, stdout} = check(root, ['mine', '--json', 'sh', 'run.sh']);
		expect([status, JSON.parse(stdout)]).toMatchObject([
			1,
			{
				passed: false,
				knots: 2,
				example: {input: expect.stringMatching(/^. 10\n$/), right: 10, wrong: 1},
				matches: [{id: 'first-digit'}],
				own: {file: 'mine', correct: false},
				notes: [],
			},
		]);
	});

	unixTest('--play opens the player at the first difference, and the status is still 1', async () => {
		const cwd = project({
			'run.sh': solver.replace('(x - a) ^ 2 > 1 || (y - b) ^ 2 > 1', '(x - a) ^ 2 + (y - b) ^ 2 > 4'),
		});
		const session = play(['check', '--play', 'sh', 'run.sh'], {cwd});
		await session.until(() => /paused.*step 2\//.test(session.text) && session.text.includes('manhattan-3'));
		session.type('q');
		expect((await session.exited).exitCode).toBe(1);
	});

	unixTest("a redirected file is taken for the user's input", () => {
		const cwd = project({'run.sh': solver, 'a.txt': real, 'b.txt': `R 1\n${real}`});
		const {stdout} = spawnSync('sh', ['-c', '"$0" "$1" check --json sh run.sh < b.txt', node, cli], {
			cwd,
			encoding: 'utf8',
		});
		expect(JSON.parse(stdout).own).toEqual({file: 'stdin', correct: true});
	});

	unixTest('a tail that never moves is wrong, and does not ignore the input', () => {
		expect(script('cat > /dev/null; echo 1')).toMatchObject({
			status: 1,
			said: expect.stringContaining('prints 1 for all'),
		});
	});

	unixTest('output that is relayed after the end is read', () => {
		expect(script(`count=$(${solver}); (sleep 0.01; echo $count) &`).status).toBe(0);
	});

	unixTest('a hang is a finding', () => {
		const {status, stdout} = script('yes; sleep 99', '--timeout', '0.05', '--json');
		expect([status, JSON.parse(stdout)]).toMatchObject([
			1,
			{passed: false, failure: 'hang', example: {wrong: null}},
		]);
	});

	unixTest('a child in a session of its own is ended too', async () => {
		const pid = join(folder(), 'pid');
		const leave = `const {pid} = require('child_process').spawn('sleep', ['600'], {detached: true, stdio: 'ignore'}); console.log(pid); process.exit()`;
		expect(script(`[ -e '${pid}' ] || '${node}' -e "${leave}" > '${pid}'; ${solver}`).status).toBe(0);
		await expect.poll(() => stateOf(readFileSync(pid, 'utf8').trim())).toMatch(/^(Z.*)?$/);
	});

	unixTest.each(['SIGINT', 'SIGKILL'])('after %s its children and the copy are gone', async (signal) => {
		const [pid, scratch] = [join(folder(), 'pid'), folder()];
		// More output than a pipe holds shows that rope is reading, and so has finished starting the program.
		const command = [
			'sh',
			'-c',
			`sleep 600 & head -c 1000000 /dev/zero; echo $! > ${pid}~; mv ${pid}~ ${pid}; wait`,
		];
		const child = spawn(node, [cli, 'check', ...command], {
			cwd: folder(),
			env: {...cleanEnv, TMPDIR: scratch},
		});
		await expect.poll(() => existsSync(pid)).toBe(true);
		child.kill(signal);
		await expect.poll(() => child.exitCode ?? child.signalCode).toBe(signal === 'SIGINT' ? 130 : signal);
		await expect.poll(() => readdirSync(scratch)).toEqual([]);
		await expect.poll(() => stateOf(readFileSync(pid, 'utf8').trim())).toMatch(/^(Z.*)?$/);
	});
});

describe('the time limit', () => {
	test('a first run may compile, and a slow runner is given its time', () => {
		const timeLimit = new TimeLimit(undefined, true);
		const limits = [40, 12, 0.1, undefined, 0.1].map((seconds) => {
			const limit = timeLimit.secondsFor('R 1');
			timeLimit.record('R 1', seconds);
			return limit;
		});
		expect([limits, timeLimit.secondsFor(real.repeat(3))]).toEqual([[300, 160, 48, 10, 1], 30]);
	});

	test("the user's own limit holds after the first run", () => {
		const timeLimit = new TimeLimit(2, false);
		expect(timeLimit.secondsFor('')).toBe(12);
		timeLimit.record('', 9);
		expect(timeLimit.secondsFor(real.repeat(3))).toBe(2);
	});

	test('time spent suspended does not count', () => {
		vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
		let now = 0;
		const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
		onTestFinished(() => void [vi.useRealTimers(), clock.mockRestore()]);
		const tick = (milliseconds) => {
			now += milliseconds;
			vi.advanceTimersToNextTimer();
		};
		const expire = vi.fn();
		countdown(1, expire);
		tick(60_000);
		expect(expire).not.toHaveBeenCalled();
		for (let left = 50; left > 0; left--) tick(20);
		expect(expire).toHaveBeenCalledOnce();
	});
});
