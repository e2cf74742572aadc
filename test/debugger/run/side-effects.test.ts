import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {cleanEnv, cli, root} from '../../../scripts/pty.js';
import {checkProgram} from '../../../source/debugger/check.js';
import {folder, node, unixTest} from '../../support/run.js';
import {check, environment, project, real, savedIn, snapshot, solver} from './support.js';

const testWith = (tool) => unixTest.skipIf(spawnSync(tool, ['--version']).status !== 0);

const inNode = readFileSync(`${root}examples/right-solution.js`, 'utf8');
const inPython = (text = 'open("input.txt").read()') => `
import os, pathlib, shutil, sqlite3
text = ${text}
for knots in (2, 10):
    rope, seen = [0j] * knots, set()
    for line in text.splitlines():
        for _ in range(int(line[2:])):
            rope[0] += {"R": 1, "L": -1, "U": 1j, "D": -1j}[line[0]]
            for i in range(1, knots):
                gap = rope[i - 1] - rope[i]
                if abs(gap) >= 2:
                    rope[i] += complex((gap.real > 0) - (gap.real < 0), (gap.imag > 0) - (gap.imag < 0))
            seen.add(rope[-1])
    print(len(seen))
`;

/** Starts a check in the folder `aoc` of a home directory. The test's own server keeps answering meanwhile. */
function start(home, args, env = {}) {
	const temporary = folder();
	const child = spawn(node, [cli, 'check', ...args], {
		cwd: join(home, 'aoc'),
		env: {...cleanEnv, ...environment(home, temporary), ...env},
		stdio: ['ignore', 'pipe', 'pipe'],
	});
	onTestFinished(() => void child.kill());
	let said = '';
	for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
	const ended = once(child, 'close').then(([status]) => ({
		status,
		said: said.replace(/\s+/g, ' '),
		saved: savedIn(temporary),
	}));
	return {child, ended};
}

const homeWith = (name, source, files = {}) =>
	project({[`aoc/${name}`]: source, 'aoc/input.txt': real, 'aoc/answers.txt': 'mine\n', ...files});

describe('the network', () => {
	/** Checks a program in which SERVER stands for a server on loopback, and counts the requests that arrive. */
	async function submitting(name, source, flags = [], env = {}) {
		let requests = 0;
		const server = createServer((_request, response) => response.end(`request ${++requests}`));
		await once(server.listen(0, '127.0.0.1'), 'listening');
		onTestFinished(() => void server.close());
		const home = homeWith(name, source.replace('SERVER', `127.0.0.1:${server.address().port}`));
		return {...(await start(home, [...flags, name], env).ended), requests};
	}

	const judged = {
		status: 0,
		requests: 0,
		said: expect.stringContaining('connect to 127.0.0.1, which rope refused'),
	};
	const stopped = {
		status: 2,
		requests: 0,
		said: expect.stringMatching(/connect to 127\.0\.0\.1.*Leave out the line.*--allow-network/),
	};
	const post = "import http.client\nhttp.client.HTTPConnection('SERVER').request('POST', '/')\n";

	testWith('python3').each([
		['after both answers', inPython() + post, judged],
		[
			'through the proxy',
			`${inPython()}import urllib.request\nurllib.request.urlopen('http://SERVER')`,
			judged,
		],
		['before its answers', post + inPython(), stopped],
		['between its answers', `${inPython()}    ${post.replace('\n', ';')}`, stopped],
	])('is refused to Python that submits %s', async (_name, source, result) => {
		expect(await submitting('day9.py', source)).toMatchObject(result);
	});

	test.each([
		['fetch', `${inNode}await fetch('http://SERVER');`, judged],
		['http', `${inNode}(await import('node:http')).get('http://SERVER');`, judged],
		['a download', `await fetch('http://SERVER');${inNode}`, stopped],
		[
			'a download whose error is hidden',
			"await fetch('http://SERVER').catch(() => console.log('sorry'))",
			stopped,
		],
	])('is refused to Node that uses %s', async (_name, source, result) => {
		expect(await submitting('day9.mjs', source)).toMatchObject(result);
	});

	testWith('curl')('is refused to any other program, whatever NO_PROXY says', async () => {
		const script = `${solver}; curl -s http://SERVER; true`;
		expect(await submitting('run.sh', script, [], {NO_PROXY: '*', no_proxy: '*'})).toMatchObject(judged);
	});

	testWith('curl')('is not taken for a hang when the program keeps trying', async () => {
		const script = 'until curl -s http://SERVER; do sleep 0.05; done';
		expect(await submitting('run.sh', script, ['--timeout', '0.2'])).toMatchObject(stopped);
	});

	test('is open with --allow-network', async () => {
		const result = await submitting('day9.mjs', `await fetch('http://SERVER');${inNode}`, [
			'--allow-network',
		]);
		expect([result.status, result.requests > 0]).toEqual([0, true]);
	});

	test.each([
		['cargo solve 9 --submit 1', /leave out --submit/],
		['--allow-network node a.js --submit=2', /leave out --submit/],
		['aoc -y 2022 -d 9', /aoc submits/],
		['uv run aoc', /aoc submits/],
		['python3 -m aocd.runner', /aoc submits/],
	])('%s is refused before it runs', (line, message) => {
		expect(check(folder(), line.split(' '))).toMatchObject({status: 2, said: expect.stringMatching(message)});
	});
});

describe('a write outside the temporary folder', () => {
	async function writing(name, source) {
		const home = homeWith(name, source);
		const before = snapshot(home);
		const result = await start(home, [name]).ended;
		expect(snapshot(home)).toEqual(before);
		return result;
	}
	const stopped = {
		status: 2,
		said: expect.stringMatching(/write to \S+(answers\.txt|aoc|new).*Leave out the line/),
	};

	testWith('python3').each([
		'open(path, "a")',
		'os.remove(path)',
		'shutil.rmtree(path.parent)',
		'os.replace("input.txt", path)',
		'(path.parent / "new").mkdir()',
		'sqlite3.connect(path.parent / "new")',
		'os.symlink(path, str(os.getpid())); open(str(os.getpid()), "w")',
	])('is refused to Python: %s', async (line) => {
		const source = `import os, pathlib, shutil, sqlite3\npath = pathlib.Path.home() / "aoc/answers.txt"\n${line}`;
		expect(await writing('day9.py', source + inPython())).toMatchObject(stopped);
	});

	test.each([
		'fs.writeFileSync(path, "")',
		'await fs.promises.rm(path)',
		'await once(fs.createWriteStream(path), "open")',
		'fs.copyFileSync("input.txt", path)',
		'fs.openSync(path, "r+")',
	])('is refused to Node: %s', async (line) => {
		const imports = "import * as fs from 'node:fs'; import {once} from 'node:events';";
		const source = `${imports}const path = process.env.HOME + '/aoc/answers.txt';${line};${inNode}`;
		expect(await writing('day9.mjs', source)).toMatchObject(stopped);
	});

	testWith('python3')('does not stop the check if both answers came first', async () => {
		const source = `${inPython()}open(os.devnull, "w"); open("out", "w"); open(os.path.expanduser("~/cache"), "w")`;
		expect(await writing('day9.py', source)).toMatchObject({
			status: 0,
			said: expect.stringMatching(/It tried to write to \S+cache, which rope refused/),
		});
	});

	testWith('python3')(
		"does not hide the program's own crash, if it carries on after the refusal",
		async () => {
			const cache = 'import os\ntry: open(os.path.expanduser("~/cache"), "w")\nexcept OSError: pass';
			const result = await writing('day9.py', `${cache}${inPython()}    1 / ("L 19" not in text[:4])`);
			expect(result).toMatchObject({status: 1, said: expect.stringContaining('ZeroDivisionError')});
		},
	);

	unixTest('is left to npm itself, and tsx works', async () => {
		const scripts = {start: `node ${root}node_modules/tsx/dist/cli.mjs day9.mts`};
		const home = homeWith('day9.mts', inNode, {'aoc/package.json': JSON.stringify({scripts})});
		const {status, said} = await start(home, ['--knots', '2', 'npm', 'start']).ended;
		expect([status, said]).toEqual([0, expect.not.stringContaining('refused')]);
	});
});

describe('a program in another language', () => {
	const ownAnswer = spawnSync('sh', ['-c', solver], {input: real, encoding: 'utf8'}).stdout;
	const run = (home) => start(home, ['sh', 'run.sh']).ended;

	unixTest.each([
		['a file', 'tee $HOME/aoc/answers.txt', 'answers.txt'],
		['a file with a new name each time', 'tee $HOME/aoc/log-$$.txt', 'log-'],
	])(
		"is stopped if it writes %s of the project, and has had only the user's input",
		async (_name, write, name) => {
			const home = homeWith('run.sh', `${solver} input.txt | ${write}`, {'aoc/answers.txt': ownAnswer});
			expect(await run(home)).toEqual({
				status: 2,
				said: expect.stringContaining(`changes ${name}`),
				saved: {},
			});
			const written = readdirSync(`${home}/aoc`).filter((file) => file.startsWith(name));
			expect(new Set(written.map((file) => readFileSync(`${home}/aoc/${file}`, 'utf8')))).toEqual(
				new Set([ownAnswer]),
			);
		},
	);

	unixTest("leaves the earlier version if no input of the user's is known", async () => {
		const home = project({
			'aoc/run.sh': `${solver} | tee $HOME/aoc/answers.txt`,
			'aoc/answers.txt': 'mine\n',
		});
		expect(await run(home)).toEqual({
			status: 2,
			said: expect.stringMatching(/earlier version is in \S+rope-earlier-/),
			saved: {'answers.txt': 'mine\n'},
		});
	});

	unixTest.each([
		['passes', '', 0],
		['cannot be judged', '| tr -d 0-9', 2],
	])("gets the user's input first and last when it %s", async (_name, filter, status) => {
		const home = homeWith('run.sh', `${solver} input.txt | tee -a $HOME/history ${filter}`);
		expect((await run(home)).status).toBe(status);
		const history = readFileSync(`${home}/history`, 'utf8').split(/(?<=\n)/);
		expect([history[0], history.at(-1)]).toEqual([ownAnswer, ownAnswer]);
		expect(history[1]).not.toBe(ownAnswer);
	});
});

describe("the user's own changes", () => {
	/** Starts a check, and waits until the program is in a given run. It stays there until resumed. */
	async function pauseAt(run, script = `${solver} input.txt`) {
		const signals = folder();
		const pause = `echo >> ${signals}/runs; if [ $(wc -l < ${signals}/runs) = ${run} ]; then
			:> ${signals}/paused; until [ -e ${signals}/resumed ]; do sleep 0.02; done; fi`;
		const home = homeWith('run.sh', `${pause}\n. ./solve.sh`, {'aoc/solve.sh': script, 'aoc/.git/HEAD': ''});
		const {child, ended} = start(home, ['sh', 'run.sh']);
		await expect.poll(() => existsSync(`${signals}/paused`)).toBe(true);
		return {home, child, ended, resume: () => writeFileSync(`${signals}/resumed`, '')};
	}

	unixTest.each([
		[1, undefined, 0],
		[12, undefined, 0],
		[1, 'SIGINT', 130],
	])('in run %i are left alone, and do not change the verdict (%s)', async (run, signal, status) => {
		const {home, child, ended, resume} = await pauseAt(run);
		writeFileSync(`${home}/aoc/solve.sh`, 'echo 5');
		writeFileSync(`${home}/aoc/notes.md`, 'an idea');
		rmSync(`${home}/aoc/answers.txt`);
		const after = snapshot(home);
		if (signal) child.kill(signal);
		else resume();
		expect(await ended).toMatchObject({status, saved: {}});
		expect(snapshot(home)).toEqual(after);
	});

	unixTest("are not blamed on a program that runs in the user's folder", async () => {
		const {home, ended, resume} = await pauseAt(45, `[ -e .git ] || exit 3; ${solver}`);
		writeFileSync(`${home}/aoc/solve.sh`, 'echo 5');
		resume();
		expect(await ended).toMatchObject({status: 2, said: expect.stringContaining('solve.sh changed during')});
	});

	unixTest("and another program's log are not taken for the program's writes", async () => {
		const home = homeWith('run.sh', `sleep 0.02; ${solver} input.txt`);
		const logging = setInterval(() => appendFileSync(`${home}/aoc/server.log`, 'request\n'), 2);
		onTestFinished(() => clearInterval(logging));
		expect((await start(home, ['sh', 'run.sh']).ended).status).toBe(0);
	});
});

testWith('python3')("aocd's cached input is swapped in a copy, which has no token", async () => {
	const aocd = `import os, pathlib
cache = pathlib.Path(os.environ["AOCD_DIR"])
assert (pathlib.Path(os.environ["AOCD_CONFIG_DIR"]) / "token").read_text() == "secret"
if list(pathlib.Path(os.environ["TMPDIR"]).parent.rglob("token*")): raise SystemExit("the token was copied")
data = (cache / "github.me.1" / "2022_09_input.txt").read_text()`;
	for (const cache of ['.config/aocd', 'aoc/cache']) {
		const home = project({
			'aoc/day9.py': `from aocd import data${inPython('data')}`,
			'aoc/aocd.py': aocd,
			[`${cache}/token`]: 'secret',
			[`${cache}/token2id.json`]: '{"secret": "github.me.1"}',
			[`${cache}/github.me.1/2022_09_input.txt`]: real,
		});
		const env = cache.startsWith('aoc') ? {AOCD_DIR: join(home, cache)} : {};
		expect(check(home, ['day9.py'], {cwd: 'aoc', home, env})).toMatchObject({
			status: 0,
			said: expect.stringMatching(/Correct on your input \(\S+2022_09_input\.txt\)/),
		});
	}
});

describe('the temporary folder', () => {
	test("is named when it has no room for rope's own files", async () => {
		const fill = () => Promise.reject(Object.assign(new Error('ENOSPC'), {code: 'ENOSPC'}));
		await expect(checkProgram({}, {showProgress() {}}, fill)).rejects.toThrow(/temporary folder.*it is full/);
	});

	unixTest.skipIf(!existsSync('/dev/full'))("is named when it has no room for the program's", () => {
		expect(check(project({'run.sh': 'cat /etc/passwd > /dev/full'}), ['sh', 'run.sh'])).toMatchObject({
			status: 2,
			said: expect.stringMatching(/temporary folder.*it is full/),
		});
	});

	unixTest('goes, even with a read-only folder in it', () => {
		const [home, temporary] = [
			homeWith('run.sh', `mkdir -p locked/inner; chmod 500 locked; ${solver}`),
			folder(),
		];
		// Root may remove anything, unless it gives up that right.
		const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
		const [tool, ...args] = [...asUser, node, cli, 'check', 'sh', 'run.sh'];
		const {status} = spawnSync(tool, args, {
			cwd: join(home, 'aoc'),
			env: {...cleanEnv, ...environment(home, temporary)},
		});
		expect([status, savedIn(temporary)]).toEqual([0, {}]);
	});
});
