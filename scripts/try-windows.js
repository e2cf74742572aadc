// node scripts/try-windows.js NODE.EXE: runs the product with the real Windows Node, under Wine.
// node.exe is in the .zip from nodejs.org. Wine is faithful for programs, paths and pipes, but garbles drawing.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {cli, root} from './pty.js';

const prefix = mkdtempSync(join(tmpdir(), 'rope-wine-'));
const env = {PATH: process.env.PATH, WINEPREFIX: prefix, WINEDEBUG: '-all', WINEPATH: 'C:\\rope'};
const [installed, home] = ['rope', 'day 9'].map((name) => join(prefix, 'drive_c', name));
const wine = (args, cwd) => spawnSync('wine', args, {env, cwd, stdio: 'ignore', timeout: 300_000});
const read = (name) => readFileSync(join(home, name));
const save = (name, text) => writeFileSync(join(home, name), text);

if (!process.argv[2] || wine(['winecfg', '-v', 'win10']).status !== 0) {
	rmSync(prefix, {recursive: true});
	console.error('This needs Wine, and the path of a node.exe as its argument.');
	process.exit(2);
}
after(() => {
	wine(['wineboot', '--kill']);
	rmSync(prefix, {recursive: true, force: true, maxRetries: 5});
});
cpSync(process.argv[2], join(installed, 'node.exe'));
for (const name of ['dist', 'package.json']) cpSync(root + name, join(installed, name), {recursive: true});
writeFileSync(join(installed, 'rope.cmd'), '@node C:\\rope\\dist\\cli.js %*\r\n');
cpSync(`${root}examples`, home, {recursive: true});
save('package.json', '{"type": "module"}');
mkdirSync(join(home, '../temp'), {recursive: true});

/** Runs a line in cmd. Node aborts under Wine if the console has no title, and cannot write to a Unix pipe. */
function cmd(line) {
	save('line.cmd', `@echo off\r\ntitle rope\r\nset TEMP=C:\\temp\r\n${line}\r\n`);
	const {status} = wine(['cmd', '/c', 'line.cmd > out 2>&1'], home);
	return {status, output: read('out').toString()};
}

function expectRun(line, status, pattern) {
	const run = cmd(line);
	assert.match(run.output, pattern);
	assert.equal(run.status, status, run.output);
}

test('solve reads a file, a redirection and a pipe', () => {
	for (const line of ['rope solve .\\larger.txt', 'rope solve < larger.txt', 'type larger.txt | rope solve'])
		expectRun(line, 0, /^Part 1: 88\nPart 2: 36\n$/);
	expectRun('rope solve missing.txt', 2, /no such file/);
});

test('map, trace and record write what they do here', () => {
	const here = (line) => spawnSync(process.execPath, [cli, ...line.split(' ')], {cwd: home, env: {}});
	for (const line of ['map generated.txt', 'trace small.txt'])
		assert.equal(cmd(`rope ${line}`).output, here(line).stdout.toString());
	for (const [command, extension] of [
		['map', 'svg'],
		['record --duration 1', 'cast'],
	]) {
		here(`${command} larger.txt -o here.${extension}`);
		save(`there.${extension}`, 'old');
		expectRun(`rope ${command} larger.txt -o there.${extension} --force`, 0, /saved/);
		assert.ok(read(`there.${extension}`).equals(read(`here.${extension}`)), extension);
	}
});

test('a suggested command runs as it is printed', () => {
	save("it's a & b.txt", 'R 500\nU 500\n');
	const [suggested] = /rope map .*/.exec(cmd('rope map "it\'s a & b.txt" --fit').output);
	expectRun(`call ${suggested}\r\ntype map.txt`, 0, /cells visited/);
});

test('check finds a wrong program, and starts a .cmd and a path', () => {
	expectRun('rope check --json node wrong-solution.js', 1, /"passed":false/);
	save('day9.cmd', '@node right-solution.js\r\n');
	expectRun('rope check --json day9', 0, /"passed":true/);
	expectRun('rope check --json -- .\\day9.cmd', 0, /"passed":true/);
});

test('check swaps an input that a program opens by its full path, and leaves it as it was', () => {
	const before = read('generated.txt');
	save('mine.cmd', '@node right-solution.js "C:\\day 9\\generated.txt"\r\n');
	expectRun('rope check --json mine.cmd', 0, /"passed":true/);
	assert.ok(read('generated.txt').equals(before));
});

test('check stops a program that writes to the real project', () => {
	save(
		'saves.cmd',
		'@set DRIVE=C:\r\n@echo 5 > "%DRIVE%\\day 9\\answers.txt"\r\n@node right-solution.js\r\n',
	);
	expectRun('rope check --json saves.cmd', 2, /changes answers\.txt each time/);
});

test('check refuses the connections and the writes of a Node program', () => {
	const solution = read('right-solution.js');
	save('posts.js', `${solution}await fetch('http://127.0.0.1:4711/');`);
	expectRun('rope check --json node posts.js', 0, /connect to 127\.0\.0\.1, which rope refused/);
	save('caches.js', `(await import('node:fs')).writeFileSync('C:/cache.txt', '');${solution}`);
	expectRun('rope check node caches.js', 2, /write to C:\\cache\.txt/);
});

test("the README's examples of check work", () => {
	cpSync(`${root}examples`, join(home, 'examples'), {recursive: true});
	expectRun('rope check node examples/wrong-solution.js', 1, /first goes wrong at step 9.*> +\d+ /s);
	expectRun('rope check examples\\right-solution.js', 0, /Passed/);
});

// Wine 8 has no `taskkill /T`, so this cannot show that the program's children end too.
test('check ends a program that hangs, and leaves no folder', () => {
	save('hang.js', 'setInterval(() => {}, 1000);');
	expectRun('rope check --json --timeout 2 node hang.js', 1, /"failure":"hang"/);
	assert.doesNotMatch(readdirSync(join(home, '../temp')).join(), /rope-check-/);
});
