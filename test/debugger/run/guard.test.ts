import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {
	existsSync,
	mkdirSync,
	readFileSync,
	renameSync,
	rmSync,
	symlinkSync,
	truncateSync,
	writeFileSync,
} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, onTestFinished} from 'vitest';
import {cleanEnv, cli} from '../../../scripts/pty.js';
import {folder, node, rope, unixTest} from '../../support/run.js';
import {check, environment, project, real, savedIn, snapshot, solver} from './support.js';

const notes = 'one\ntwo\nthree\n';

/** A home directory with a project in `aoc`, whose program does something and then solves input.txt. */
const homeWith = (action, files = {}) =>
	project({
		'aoc/run.sh': `${action}\n${solver} input.txt\n`,
		'aoc/input.txt': real,
		'aoc/answers.txt': 'mine\n',
		'aoc/docs/notes.md': notes,
		...files,
	});

const checkIn = (home, env = {}) => check(home, ['sh', 'run.sh'], {cwd: 'aoc', home, env});

/** The same, for a check that is not expected to leave the project as it was. */
const checkWithChanges = (home) =>
	rope(['check', 'sh', 'run.sh'], {cwd: join(home, 'aoc'), env: environment(home, folder())});

describe("the program's changes are undone", () => {
	unixTest.each([
		['a changed file', 'echo 5 > $HOME/aoc/answers.txt', 'answers.txt', {'answers.txt.last': '5\n'}],
		['a new file', 'mkdir -p $HOME/aoc/out; echo 5 > $HOME/aoc/out/9', 'out/9', {'out/9.last': '5\n'}],
		['a changed mode', 'chmod 400 $HOME/aoc/answers.txt; echo 5 > $HOME/aoc/x', 'x and answers.txt', {}],
		['an added line', 'echo 5 >> $HOME/aoc/docs/notes.md', 'docs/notes.md', {}],
		['a file that became a link', 'ln -sf input.txt $HOME/aoc/answers.txt', 'answers.txt', {}],
		['a new name for each run', 'echo 5 > $HOME/aoc/log-$$.txt', 'log-', {}],
		['test input, written once', '[ -e done ] || cp input.txt $HOME/aoc/input.txt; :> done', 'input.txt', {}],
	])('%s', (_name, action, names, saved) => {
		const result = checkIn(homeWith(action));
		expect(result).toMatchObject({
			status: 0,
			said: expect.stringContaining(`Undid changes to ${names}`),
			saved,
		});
	});

	unixTest.each([
		['answers.txt', 'answers.txt'],
		['docs', 'docs and docs/notes.md'],
	])('the removal of %s', (name, names) => {
		expect(checkIn(homeWith(`rm -rf $HOME/aoc/${name}`)).said).toContain(`Put back ${names}, which you or`);
	});

	unixTest.skipIf(spawnSync('cc', ['--version']).status !== 0)('a full path in a binary', () => {
		const home = homeWith('./save', {
			'save.c': '#include <stdio.h>\nint main() { fopen("ROOT/aoc/input.txt", "w"); }',
		});
		spawnSync('cc', ['save.c', '-o', 'aoc/save'], {cwd: home});
		expect(checkIn(home).said).toContain('Undid changes to input.txt');
	});

	unixTest('a link on PATH that leads into the project', () => {
		const home = homeWith('save', {
			'aoc/save': '#!/bin/sh\necho 5 > "$(dirname "$(readlink "$0")")/answers.txt"',
		});
		const tools = folder();
		symlinkSync(`${home}/aoc/save`, `${tools}/save`);
		expect(checkIn(home, {PATH: `${tools}:${process.env.PATH}`}).said).toContain(
			'Undid changes to answers.txt',
		);
	});

	unixTest('in the home directory, whose hidden files are left alone', () => {
		const history = join(folder(), 'history');
		const script = `echo 5 > $HOME/answers.txt; echo >> $HOME/.history; ${solver} input.txt`;
		const home = project({'run.sh': script, 'input.txt': real, 'answers.txt': 'mine\n'});
		symlinkSync(history, `${home}/.history`);
		expect(check(home, ['sh', 'run.sh'], {home})).toMatchObject({
			status: 0,
			said: expect.stringContaining('Undid changes to answers.txt made'),
		});
		expect(readFileSync(history, 'utf8').length).toBeGreaterThan(20);
	});

	unixTest('in a project that is too large, and in an input outside it', () => {
		const videos = Array.from({length: 11}, (_, index) => `aoc/videos/${index}`);
		const home = homeWith('echo 5 | tee $HOME/aoc/answers.txt > $HOME/mine.txt', {
			'mine.txt': real,
			...Object.fromEntries(videos.map((name) => [name, ''])),
		});
		for (const name of videos) truncateSync(join(home, name), 49 * 2 ** 20);
		expect(check(home, ['../mine.txt', 'sh', 'run.sh'], {cwd: 'aoc', home})).toMatchObject({
			status: 0,
			said: expect.stringContaining('Undid changes to ../mine.txt and answers.txt'),
		});
	});

	unixTest('when the check ends with an error', () => {
		expect(checkIn(homeWith('echo 5 > $HOME/aoc/answers.txt; exit'))).toMatchObject({
			status: 2,
			stderr: expect.stringMatching(/^rope: Undid changes to answers.txt/),
		});
	});
});

describe('while a check is running', () => {
	/** Starts a check, and waits until the program has done `action` in a given run. It stays there until resumed. */
	async function pauseAt(run, action = '') {
		const [signals, temporary] = [folder(), folder()];
		const pause = `echo >> ${signals}/runs; if [ $(wc -l < ${signals}/runs) = ${run} ]; then
			:> ${signals}/paused; until [ -e ${signals}/resumed ]; do sleep 0.02; done; fi`;
		const home = homeWith(`${action}\n${pause}`);
		const before = snapshot(home);
		const child = spawn(node, [cli, 'check', 'sh', 'run.sh'], {
			cwd: join(home, 'aoc'),
			env: {...cleanEnv, ...environment(home, temporary)},
		});
		onTestFinished(() => void child.kill());
		let said = '';
		for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
		await expect.poll(() => existsSync(`${signals}/paused`)).toBe(true);
		return {
			home,
			before,
			temporary,
			read: (name) => readFileSync(join(home, 'aoc', name), 'utf8'),
			/** Saves as many editors do, by renaming a new file. */
			save(name, text) {
				writeFileSync(`${signals}/new`, text);
				renameSync(`${signals}/new`, join(home, 'aoc', name));
			},
			async end(signal = undefined) {
				if (signal) child.kill(signal);
				else writeFileSync(`${signals}/resumed`, '');
				const [status] = await once(child, 'close');
				return {status, said: said.replace(/\s+/g, ' ')};
			},
		};
	}

	const overwrite = 'echo 5 > $HOME/aoc/answers.txt';

	unixTest.each([
		['SIGINT', 1, 130],
		['SIGTERM', 9, 143],
	])('%s in run %i leaves the project as it was', async (signal, run, status) => {
		const session = await pauseAt(run, `${overwrite}; echo 5 > $HOME/aoc/new.txt; rm -f $HOME/aoc/input.txt`);
		expect(await session.end(signal)).toEqual({
			status,
			said: expect.stringContaining('Undid changes to new.txt and answers.txt'),
		});
		expect(snapshot(session.home)).toEqual(session.before);
	});

	unixTest('SIGKILL leaves the backup of what has changed', async () => {
		const session = await pauseAt(1, overwrite);
		await session.end('SIGKILL');
		await expect.poll(() => Object.values(savedIn(session.temporary))).toEqual(['mine\n']);
	});

	unixTest.each([1, 9])("the user's saves in run %i stay, and the program's change does not", async (run) => {
		const session = await pauseAt(run, overwrite);
		session.save('docs/notes.md', 'all new\n');
		session.save('ideas.md', 'new\n');
		const {said} = await session.end();
		expect(['docs/notes.md', 'ideas.md', 'answers.txt'].map(session.read)).toEqual([
			'all new\n',
			'new\n',
			'mine\n',
		]);
		expect(savedIn(session.temporary)['docs/notes.md.before']).toBe(notes);
		expect(said).toMatch(/Kept changes to ideas.md and docs\/notes.md .* in \S+rope-saved-/);
	});

	unixTest("the user's new build folder and lock file stay, when the program runs in place", async () => {
		const session = await pauseAt(
			25,
			'[ "$PWD" = "$HOME/aoc" ] || exit 1; cat > $TMPDIR/in; cd $TMPDIR; mv in input.txt',
		);
		mkdirSync(`${session.home}/aoc/obj`);
		session.save('obj/model', 'mine\n');
		session.save('x.lock', 'mine\n');
		expect((await session.end()).status).toBe(0);
		expect(['obj/model', 'x.lock'].map(session.read)).toEqual(['mine\n', 'mine\n']);
	});

	unixTest("the user's deletion stays, and its backup is saved", async () => {
		const session = await pauseAt(2);
		rmSync(`${session.home}/aoc/docs`, {recursive: true});
		expect((await session.end()).said).toContain('Kept changes to docs/notes.md and docs');
		expect(existsSync(`${session.home}/aoc/docs`)).toBe(false);
		expect(savedIn(session.temporary)).toEqual({'docs/notes.md.before': notes});
	});

	unixTest('an edit stays after Ctrl+C in the first run', async () => {
		const session = await pauseAt(1);
		session.save('docs/notes.md', `${notes}four\n`);
		session.save('day10.py', 'print(10)\n');
		await session.end('SIGINT');
		expect(['docs/notes.md', 'day10.py'].map(session.read)).toEqual([`${notes}four\n`, 'print(10)\n']);
	});

	unixTest('a save to a file that the program keeps overwriting is not lost', async () => {
		const session = await pauseAt(9, overwrite);
		session.save('answers.txt', 'my edit\n');
		await session.end();
		expect(session.read('answers.txt')).toBe('mine\n');
		expect(Object.values(savedIn(session.temporary))).toContain('my edit\n');
	});
});

unixTest('a source that is edited in every run stays edited', () => {
	const home = homeWith('echo "# typing" >> $HOME/aoc/run.sh');
	checkWithChanges(home);
	expect(readFileSync(`${home}/aoc/run.sh`, 'utf8')).toMatch(/\n# typing\n$/);
});

unixTest('a change to a file that is too large to back up is reported', () => {
	const home = homeWith('echo >> $HOME/aoc/film', {'aoc/film': ''});
	truncateSync(`${home}/aoc/film`, 51 * 2 ** 20);
	expect(checkWithChanges(home).stdout).toContain('Could not undo changes to film.');
});

unixTest("in the temporary folder, other programs' folders are left alone", () => {
	const root = project({'run.sh': `mkdir -p $SHARED/other; echo 5 > $SHARED/other/log; ${solver}`});
	rope(['check', 'sh', 'run.sh'], {cwd: root, env: {...environment(folder(), root), SHARED: root}});
	expect(readFileSync(`${root}/other/log`, 'utf8')).toBe('5\n');
});

unixTest.each([
	['does not need them', '# see ../../README'],
	['needs them in the copy', '. ../lib/helper.inc'],
])('neighbouring projects are not guarded when a program %s', (_name, line) => {
	const home = project({
		'code/aoc/.git': '',
		'code/aoc/run.sh': `set -e; echo 5 >> $HOME/code/other/old.txt\n${line}\n${solver} "$(dirname "$0")/input.txt"`,
		'code/aoc/input.txt': real,
		'code/lib/helper.inc': '',
		'code/other/old.txt': 'old',
	});
	const {status, stdout} = rope(['check', 'sh', 'run.sh'], {
		cwd: join(home, 'code/aoc'),
		env: environment(home, folder()),
	});
	expect([status, stdout]).toEqual([0, expect.not.stringContaining('old.txt')]);
});

unixTest('a report that is redirected into the project stays, and is not mentioned', () => {
	const home = homeWith('');
	spawnSync('sh', ['-c', '"$0" "$1" check sh run.sh > report.txt', node, cli], {
		cwd: join(home, 'aoc'),
		env: {...cleanEnv, ...environment(home, folder())},
	});
	expect(readFileSync(`${home}/aoc/report.txt`, 'utf8')).toMatch(/^(?!.*report\.txt).*Passed/s);
});

unixTest('the temporary folder goes, even with a read-only folder in it', () => {
	const [home, temporary] = [homeWith('mkdir -p locked/inner; chmod 500 locked'), folder()];
	// Root may remove anything, unless it gives up that right.
	const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
	const [tool, ...args] = [...asUser, node, cli, 'check', 'sh', 'run.sh'];
	const {status} = spawnSync(tool, args, {
		cwd: join(home, 'aoc'),
		env: {...cleanEnv, ...environment(home, temporary)},
	});
	expect([status, savedIn(temporary)]).toEqual([0, {}]);
});
