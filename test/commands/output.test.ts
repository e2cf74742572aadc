import {chmodSync, existsSync, readFileSync, statSync} from 'node:fs';
import {expect, test} from 'vitest';
import {example, folder, piped, rope, unixTest} from '../support/run.js';

const [small, generated] = ['small', 'generated'].map(example);

// The limit is one block of 1,024 bytes, so the first write is cut short and none follows it.
unixTest.each([`solve "${small}"`, `map "${small}"`, `trace "${small}"`, '--help'])(
	'a short write is an error in rope %s',
	(command) => {
		const cwd = folder({out: ' '.repeat(1020)});
		expect(piped(`ulimit -f 1; rope ${command} >> out`, {cwd})).toMatchObject({
			status: 2,
			stderr: 'rope: cannot write the output: file too large\n',
		});
	},
);

unixTest('a file gets what a pipe does', () => {
	const cwd = folder();
	piped(`rope map "${generated}" > out`, {cwd});
	expect(readFileSync(`${cwd}/out`, 'utf8')).toBe(rope(['map', generated]).stdout);
});

test.runIf(existsSync('/dev/full'))('a note that cannot be written loses no result', () => {
	expect(piped("printf 'Day 9\\nR 4' | rope solve -k 1 2> /dev/full")).toMatchObject({
		status: 0,
		stdout: '5\n',
	});
});

unixTest.each([0o600, 0o666])('--force keeps the mode %i', (mode) => {
	const path = `${folder({'map.svg': 'old'})}/map.svg`;
	chmodSync(path, mode);
	rope(['map', small, '-o', path, '--force']);
	expect([readFileSync(path, 'utf8').includes('<svg'), statSync(path).mode & 0o777]).toEqual([true, mode]);
});
