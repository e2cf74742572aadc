import {spawnSync} from 'node:child_process';
import {truncateSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect} from 'vitest';
import {unixTest} from '../../support/run.js';
import {check, project, real, solver} from './support.js';

const testWith = (tool) => unixTest.skipIf(spawnSync(tool, ['--version']).status !== 0);

const passed = {status: 0, saved: {}};

/** A script that needs a helper which the copy cannot know of. */
const withHelper = (args = '') => `. "$(dirname "$0")/$(echo helper).inc" || exit 1\nsolve ${args}\n`;
const helper = `solve() { ${solver} "$@"; }`;

describe('a program that needs more than its own files', () => {
	unixTest.each([
		['stdin', withHelper(), []],
		['{}', withHelper('"$1"'), ['{}']],
		['a named file', withHelper('"$1"'), ['input.txt']],
		['an argument that was left out', `[ $# = 1 ] || exit 2; ${withHelper('"$1"')}`, []],
		['input.txt', withHelper('input.txt'), []],
	])('is checked in the home directory when it reads %s', (_name, script, args) => {
		const home = project({'run.sh': script, 'helper.inc': helper, 'input.txt': real});
		expect(check(home, ['sh', './run.sh', ...args], {home})).toMatchObject(passed);
	});

	testWith('git')('is checked when it asks Git for the root', () => {
		const root = project({
			'bin/run.sh': 'set -e; root=$(git rev-parse --show-toplevel); sh "$root/day9.sh"',
			'day9.sh': solver,
		});
		spawnSync('git', ['init', '-q', root]);
		expect(check(root, ['sh', 'run.sh'], {cwd: 'bin'})).toMatchObject(passed);
	});

	unixTest('is checked when a search path leads to a helper above it', () => {
		const root = project({'9/run.sh': '. "$LIBRARY/helper.inc"; solve', 'lib/helper.inc': helper});
		expect(check(root, ['sh', 'run.sh'], {cwd: '9', env: {LIBRARY: '../lib'}})).toMatchObject(passed);
	});

	unixTest('is not blamed when only the copy fails, and its input file is not touched', () => {
		const script = `[ -e .git/hooks ] || exit 3; ${solver} input.txt`;
		expect(
			check(project({'run.sh': script, '.git/hooks/a': '', 'input.txt': real}), ['sh', 'run.sh']),
		).toMatchObject({
			status: 2,
			said: expect.stringContaining('no sign of a bug'),
		});
	});

	unixTest('is not blamed when the copy fails after part 1', () => {
		const script = `${solver}; [ -e .git/hooks ] || { echo no hooks >&2; exit 3; }`;
		expect(check(project({'run.sh': script, '.git/hooks/a': ''}), ['sh', 'run.sh'])).toMatchObject(passed);
	});

	unixTest('is still blamed for a crash of its own', () => {
		expect(check(project({'run.sh': 'cat > /dev/null; kill -SEGV $$'}), ['sh', 'run.sh']).status).toBe(1);
	});
});

describe('a program that reads a file is checked in the copy', () => {
	unixTest('when its node_modules is too large to copy', () => {
		const root = project({
			'run.sh': `set -e; cat node_modules/a/index.js; ${solver} "$(dirname "$0")/input.txt"`,
			'node_modules/a/index.js': '',
			'node_modules/a/huge': '',
			'input.txt': real,
		});
		truncateSync(`${root}/node_modules/a/huge`, 2 ** 30);
		expect(check(root, ['sh', 'run.sh'])).toMatchObject(passed);
	});

	testWith('cargo')(
		'when Cargo has a path dependency',
		() => {
			const manifest = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
			const root = project({
				'day9/Cargo.toml': `${manifest('day9')}[dependencies]\ncommon = {path = "../common"}\n`,
				'day9/src/main.rs': 'fn main() { common::run(); }',
				'day9/input.txt': real,
				'common/Cargo.toml': manifest('common'),
				'common/src/lib.rs': `pub fn run() { std::process::Command::new("sh").args(["-c", r#"${solver} input.txt"#]).status().unwrap(); }`,
			});
			const rustHome = (name) =>
				process.env[`${name.toUpperCase()}_HOME`] ?? join(process.env.HOME, `.${name}`);
			const env = {RUSTUP_HOME: rustHome('rustup')};
			expect(check(root, ['cargo', 'run', '-q', '--offline'], {cwd: 'day9', env})).toMatchObject(passed);
		},
		120_000,
	);

	unixTest.each([
		['poetry', 'env info --path'],
		['pipenv', '--venv'],
	])('when %s finds its environment by the path of the project', (tool, query) => {
		const root = project({'run.sh': `${solver} input.txt`, 'input.txt': real});
		const tools = project({
			[tool]: `#!/bin/sh
				environment=\${VIRTUAL_ENV:-ROOT/cache$(pwd -P)}
				[ "$*" = '${query}' ] && exec echo "$environment"
				[ -e "$environment/installed" ] || { echo 'No module named numpy' >&2; exit 1; }
				shift; exec "$@"`,
			[`cache${root}/installed`]: '',
		});
		expect(
			check(root, [tool, 'run', 'sh', 'run.sh'], {env: {PATH: `${tools}:${process.env.PATH}`}}),
		).toMatchObject(passed);
	});

	testWith('python3')('when an editable install imports the original sources', () => {
		const root = project({
			'pyproject.toml': '',
			'src/aoc/__init__.py': '',
			'src/aoc/day9.py': `import os\nos.system(r'''${solver} ''' + os.path.dirname(__file__) + '/input.txt')`,
			'src/aoc/input.txt': real,
		});
		const install = `import pathlib, venv; venv.create('.venv', symlinks=True)
(next(pathlib.Path('.venv/lib').glob('*/site-packages')) / 'aoc.pth').write_text('${root}/src')`;
		spawnSync('python3', ['-c', install], {cwd: root});
		expect(check(root, ['.venv/bin/python', '-m', 'aoc.day9'])).toMatchObject(passed);
	});

	unixTest('when it needs a folder that was left out', () => {
		const script = `[ -e .tox/helper.py ] || { echo 'No module named helper'; exit 1; }; ${solver} "$(dirname "$0")/input.txt"`;
		expect(
			check(project({'run.sh': script, '.tox/helper.py': '', 'input.txt': real}), ['sh', 'run.sh']),
		).toMatchObject(passed);
	});
});

unixTest('Python is told to print UTF-8, unless the user has chosen', () => {
	const said = (env) =>
		check(project({'run.sh': 'echo "<$PYTHONIOENCODING>."'}), ['sh', 'run.sh'], {env}).said;
	expect([said({}), said({PYTHONIOENCODING: 'latin-1'})]).toEqual([
		expect.stringContaining('<utf-8>'),
		expect.stringContaining('<latin-1>'),
	]);
});

describe('a program that asks a question', () => {
	const menu = (prompt) =>
		project({
			'run.sh': `printf '${prompt} '; read reply; [ "$reply" = r ] || exit 1; ${solver} input.txt`,
			'input.txt': real,
		});

	unixTest('gets a command that replies to it, and that command works', () => {
		const root = menu('real or small (r/s)?');
		const {status, stderr} = check(root, ['sh', 'run.sh']);
		expect([status, stderr]).toEqual([2, expect.stringContaining('"real or small (r/s)?"')]);
		expect(check(root, ['sh', '-c', /rope check sh -c '(.*)'/.exec(stderr)[1]]).status).toBe(0);
	});

	unixTest.each([
		['with a prompt', 'printf \'Name of the file: \'; read name; echo "Reading $name"'],
		['without one', 'read name'],
	])('is recognised when it asks for the name of a file, %s', (_name, ask) => {
		const root = project({'run.sh': `${ask}; { echo R 1; cat "$name"; } | ${solver}`, 'input.txt': real});
		expect(check(root, ['sh', 'run.sh'])).toMatchObject({
			status: 2,
			said: expect.stringMatching(/asks a question.*'echo input.txt \| sh run.sh'/),
		});
	});

	unixTest('is recognised when it gives up without an error', () => {
		const script = `echo 'Part 1 or 2?'; read part; [ "$part" = 1 ] && ${solver} input.txt || echo Invalid`;
		expect(check(project({'run.sh': script, 'input.txt': real}), ['sh', 'run.sh']).said).toContain(
			'echo 1 |',
		);
	});

	unixTest("is not one that prints the puzzle's question beside a fixed answer", () => {
		expect(check(project({'run.sh': "echo 'How many? 57'"}), ['sh', 'run.sh']).said).toContain(
			'ignores the input',
		);
	});

	unixTest('is asked for the reply if none is found', () => {
		expect(check(menu('Enter a letter:'), ['sh', 'run.sh'])).toMatchObject({
			status: 2,
			said: expect.stringContaining('echo REPLY'),
		});
	});
});
