// What differs between systems. scripts/try-windows.js runs the real thing.
import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {transformSync} from 'esbuild';
import {expect, onTestFinished, test, vi} from 'vitest';
import {root} from '../scripts/pty.js';
import {shellQuote} from '../source/common/text.js';
import {colourLevel} from '../source/terminal/capabilities.js';
import {keys, node, piped, play, unixTest, windows} from './support/run.js';

unixTest.each(['plain.txt', "it's here.txt", '$(echo x)`y`.txt', 'a\nb\x1b\\.txt'])(
	'%j survives a suggested command',
	(name) => {
		expect(piped(`printf %s ${shellQuote(name)}`).stdout).toBe(name);
	},
);

test.each([
	['cmd', 'C:\\aoc\\9.txt', 'C:\\aoc\\9.txt'],
	['cmd', "it's a & b.txt", '"it\'s a & b.txt"'],
	['cmd', 'say "x" in\\', '"say ""x"" in\\\\"'],
	['PowerShell', "it's $a.txt", "'it''s $a.txt'"],
	['PowerShell', '{}', "'{}'"],
	['Git Bash', 'C:\\9.txt', "'C:\\9.txt'"],
])('in %s, %s is written %s', (shell, word, expected) => {
	const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
	vi.stubEnv('PROMPT', shell === 'cmd' ? '$P$G' : '').stubEnv(
		'MSYSTEM',
		shell === 'Git Bash' ? 'MINGW64' : '',
	);
	onTestFinished(() => {
		platform.mockRestore();
		vi.unstubAllEnvs();
	});
	expect(shellQuote(word)).toBe(expected);
});

test.each([
	['a Windows console', {}, 24, 3],
	['a Unix terminal with no name', {}, 1, 1],
	['macOS Terminal', {TERM: 'xterm-256color', TERM_PROGRAM: 'Apple_Terminal'}, 8, 2],
	['GNU screen', {TERM: 'xterm-256color', STY: '1.pts-0', COLORTERM: 'truecolor'}, 24, 2],
	['GNU screen, through sudo', {TERM: 'screen.xterm-kitty'}, 8, 2],
	['tmux', {TERM: 'screen-256color', TMUX: '/tmp/t', COLORTERM: 'truecolor'}, 24, 3],
])('the colours of %s', (_name, env, depth, level) => {
	expect(colourLevel({isTTY: true, getColorDepth: () => depth}, env)).toBe(level);
});

test.each([
	['SIGBREAK', 149],
	['SIGHUP', 129],
])('on Windows, %s runs the clean-ups and ends with %i', (signal, status) => {
	const code = `Object.defineProperty(process, 'platform', {value: 'win32'});
		${readFileSync(`${root}source/terminal/exit.ts`, 'utf8')}
		onExit(() => console.log('cleaned'));
		process.emit('${signal}');`;
	const input = transformSync(code, {loader: 'ts', format: 'esm'}).code;
	const run = spawnSync(node, ['--input-type=module'], {input, encoding: 'utf8'});
	expect(run).toMatchObject({status, stdout: 'cleaned\n'});
});

test('Ctrl+Z and Enter end a typed input, when they arrive as they do on Windows', async () => {
	const session = play(['solve', '-', '-k', '1']);
	await session.until('from the keyboard');
	// Ctrl+V keeps a Unix terminal from acting on the next key.
	session.type(`R 40\r${windows ? '' : '\x16'}${keys.controlZ}\r`);
	await session.until('41');
});
