// Installs the product as a user would, from its tarball and from its git repository, and uses it.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {Pty, root} from './pty.js';

const scratch = mkdtempSync(join(tmpdir(), 'rope-package-'));
process.on('exit', () => rmSync(scratch, {recursive: true, force: true}));
const run = (cwd, file, ...args) =>
	execFileSync(file, args, {cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit']});

async function tryExecutable(rope, from) {
	assert.equal(run(scratch, rope, 'solve', `${root}examples/larger.txt`), 'Part 1: 88\nPart 2: 36\n');
	run(scratch, rope, 'map', `${root}examples/larger.txt`, '--output', 'map.png', '--force');
	assert.equal(readFileSync(join(scratch, 'map.png'), 'latin1').slice(1, 4), 'PNG');
	const player = new Pty([rope], {cwd: scratch});
	await player.until('playing');
	player.type('Gq');
	assert.equal((await player.exited).exitCode, 0);
	assert.match(player.text, /\d+ cells visited \(10 knots, step (\d+) of \1\)/);
	console.log(`Installed from ${from}, it solves, draws and plays.`);
}

const tarball = join(scratch, run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim());
const project = join(scratch, 'project');
mkdirSync(project);
writeFileSync(join(project, 'package.json'), '{"type": "module"}');
run(project, 'npm', 'install', tarball);
await tryExecutable(join(project, 'node_modules/.bin/rope'), 'the tarball');

copyFileSync(`${root}examples/library.js`, join(project, 'library.js'));
assert.match(run(project, 'node', 'library.js', `${root}examples/small.txt`), /part 1 is 13 and part 2 is 1/);
writeFileSync(
	join(project, 'typed.ts'),
	`import {simulate, solve} from 'rope-bridge';
	export const count: number = solve('R 1').part2 + simulate('R 1').at(1).knots[0][0];
	// @ts-expect-error
	solve(1);`,
);
run(project, `${root}node_modules/.bin/tsc`, '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts');
console.log('The library runs, and its types check.');

if (existsSync(`${root}.git`)) {
	const prefix = join(scratch, 'global');
	run(
		scratch,
		'npm',
		'install',
		'--global',
		'--install-links',
		'--allow-git=all',
		'--prefix',
		prefix,
		`git+file://${root}`,
	);
	await tryExecutable(join(prefix, 'bin/rope'), 'the last commit');
}
