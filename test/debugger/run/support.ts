import {lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect} from 'vitest';
import {motionsText} from '../../../source/motions/motions.js';
import {realisticMotions} from '../../../source/motions/samples.js';
import {folder, rope} from '../../support/run.js';

export const real = motionsText(realisticMotions(9, 120));

/** A correct part 1 that starts in a millisecond. It reads stdin, or a file named after it. */
export const solver = `awk '{for (n = $2; n > 0; n--) {x += ($1 == "R") - ($1 == "L"); y += ($1 == "U") - ($1 == "D")
	if ((x - a) ^ 2 > 1 || (y - b) ^ 2 > 1) {a += (x > a) - (x < a); b += (y > b) - (y < b)}; seen[a + 0 "," b + 0]}}
	END {for (cell in seen) count++; print count}'`;

/** A folder of files at any depth. `ROOT` in one stands for the folder, and one that starts with `#!` can be run. */
export function project(files) {
	const root = folder();
	for (const [name, text] of Object.entries(files)) {
		mkdirSync(dirname(join(root, name)), {recursive: true});
		const mode = text.startsWith('#!') ? 0o755 : 0o644;
		writeFileSync(join(root, name), text.replaceAll('ROOT', root.replaceAll('\\', '/')), {mode});
	}
	return root;
}

/** Everything below a folder: each file's mode, time and text, and the mode of anything else. */
export function snapshot(root) {
	const describe = (path, stats = lstatSync(path)) =>
		stats.isFile()
			? [
					stats.mode,
					Math.round(stats.mtimeMs / 10),
					stats.size < 2 ** 20 ? readFileSync(path, 'latin1') : stats.size,
				]
			: stats.mode;
	return Object.fromEntries(
		readdirSync(root, {recursive: true}).map((name) => [name, describe(join(root, name))]),
	);
}

/** The files that a check saved in a temporary folder, which must hold nothing else. */
export function savedIn(temporary) {
	const folders = readdirSync(temporary);
	expect(folders.join()).toMatch(/^(rope-earlier-\w+)?$/);
	const files = folders.flatMap((name) => Object.entries(snapshot(join(temporary, name))));
	return Object.fromEntries(
		files.filter(([, file]) => Array.isArray(file)).map(([name, file]) => [name, file[2]]),
	);
}

/** The environment of a check with its own home directory and temporary folder. */
export const environment = (home, temporary) => ({
	HOME: home,
	USERPROFILE: home,
	TMPDIR: temporary,
	TEMP: temporary,
});

/** Runs rope check, which must leave `root` as it was. */
export function check(root, args, {cwd = '.', env = {}, home = folder()} = {}) {
	const [before, temporary] = [snapshot(root), folder()];
	const result = rope(['check', ...args], {
		cwd: join(root, cwd),
		env: {...environment(home, temporary), ...env},
	});
	expect(snapshot(root)).toEqual(before);
	return {...result, said: (result.stdout + result.stderr).replace(/\s+/g, ' '), saved: savedIn(temporary)};
}
