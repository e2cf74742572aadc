import {spawnSync} from 'node:child_process';
import {mkdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {cli, root} from '../pty.js';
import {median, row, saved, scratch, timed} from './measure.js';

const right = readFileSync(`${root}examples/right-solution.js`, 'utf8').replace(
	'process.argv[2] ?? 0',
	"'input.txt'",
);

/** Holds a program until 50 ms after it started. */
const pace = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50 - performance.now());';

/** Keeps a program from being watched, so that it is explained from its counts as one in another language is. */
const unwatched = ['env', '-u', 'NODE_OPTIONS'];

/** Each with its target in seconds, and the clue that it must get. */
const programs = [
	['a pass', right, 5],
	[
		'a wrong gap, with its clue',
		right.replace('Math.sign(dy)', '(dx === -2 && dy === -2 ? 1 : Math.sign(dy))'),
		15,
		'double-gap',
	],
	['a grid that wraps, with its clue', right.replace('rope.at(-1).x}', 'rope.at(-1).x & 127}'), 15, 'size'],
];

export async function check() {
	const cwd = join(scratch, 'project');
	mkdirSync(cwd);
	saved('project/input.txt', readFileSync(`${root}examples/generated.txt`));
	const node = (...args) => spawnSync(process.execPath, args, {cwd, encoding: 'utf8'}).stdout;

	saved('project/day9.mjs', right + pace);
	row(
		'the program that is checked, on the real input',
		median([1, 2, 3, 4, 5].map(() => timed(() => node('day9.mjs')))),
		'ms',
	);
	for (const [what, source, atMost, clue] of programs) {
		saved('project/day9.mjs', source + pace);
		const check = () => {
			const {passed, clues} = JSON.parse(
				node(cli, 'check', '--json', ...(clue ? unwatched : []), process.execPath, 'day9.mjs'),
			);
			if (clue ? !clues[0]?.id.startsWith(clue) : !passed) throw new Error(`rope check did not give ${what}`);
		};
		row(`rope check: ${what}`, median([1, 2, 3].map(() => timed(check))) / 1000, 's', {atMost});
	}
}
