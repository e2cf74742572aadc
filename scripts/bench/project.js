import {spawnSync} from 'node:child_process';
import {cpSync, mkdirSync} from 'node:fs';
import {join} from 'node:path';
import {cli, root} from '../pty.js';
import {median, row, saved, scratch, timed} from './measure.js';

/** What copying a project adds to a check, as the project grows. */
export async function project() {
	for (const count of [0, 1000, 10_000]) {
		const cwd = join(scratch, `project-${count}`);
		mkdirSync(cwd);
		cpSync(`${root}examples/right-solution.js`, join(cwd, 'day9.mjs'));
		for (let file = 0; file < count; file++)
			saved(`project-${count}/${file}.md`, 'Some notes.\n'.repeat(100));
		const check = () => {
			const {status} = spawnSync(process.execPath, [cli, 'check', process.execPath, 'day9.mjs'], {cwd});
			if (status !== 0) throw new Error('rope check did not pass');
		};
		row(
			`rope check: a pass, beside ${count} other files`,
			median([1, 2, 3].map(() => timed(check))) / 1000,
			's',
		);
	}
}
