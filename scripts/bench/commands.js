// Start-up, the engine against a yardstick, and the limits.
import {execFileSync, spawnSync} from 'node:child_process';
import {readFileSync, statSync} from 'node:fs';
import {simulate, solve} from 'rope-bridge';
import {cleanEnv, cli, Pty} from '../pty.js';
import {realisticInput, shapes} from './inputs.js';
import {frameEnd, median, probed, row, saved, scratch, timed} from './measure.js';

function node(...args) {
	const {status, stderr} = spawnSync(process.execPath, args, {env: cleanEnv});
	if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed: ${stderr}`);
}

async function firstFrame(file) {
	const start = performance.now();
	let session;
	await new Promise((resolve) => {
		session = new Pty([process.execPath, cli, file], {
			emulate: false,
			onData: (data) => data.includes(frameEnd) && resolve(),
		});
	});
	const time = performance.now() - start;
	await session.stop();
	return time;
}

export async function start({file}) {
	const [bare, solving, drawing] = [[], [], []];
	// Taken in turns, so that a busy moment on the machine slows all alike.
	for (let round = 0; round < 25; round++) {
		bare.push(timed(() => node('-e', '0')));
		solving.push(timed(() => node(cli, 'solve', file)));
		drawing.push(await firstFrame(file));
	}
	row('node -e 0', median(bare), 'ms');
	row('rope solve', median(solving) / median(bare), 'times that', {atMost: 3});
	row('First frame', median(drawing) / median(bare), 'times that', {atMost: 9});
}

export function engine({file, yardstick}) {
	const large = saved('large.txt', realisticInput({lines: 200_000}));
	for (const [name, path, runs, atMost] of [
		['the input', file, 500, 2],
		['200,000 motions', large, 9, 1.3],
	]) {
		const text = readFileSync(path, 'utf8');
		const [ours, theirs] = [[], []];
		for (let round = 0; round < 5; round++) {
			ours.push(median(Array.from({length: runs}, () => timed(() => solve(text)))));
			if (!yardstick) continue;
			const [part1, part2, microseconds] = execFileSync(yardstick, [path, runs])
				.toString()
				.split(' ')
				.map(Number);
			if (String([part1, part2]) !== String(Object.values(solve(text))))
				throw new Error('The yardstick gives other counts');
			theirs.push(microseconds / 1000);
		}
		row(`Library solve, ${name}`, median(ours), 'ms');
		if (yardstick)
			row(`Library solve, ${name}, to the yardstick`, median(ours) / median(theirs), 'times', {atMost});
	}

	const run = simulate(realisticInput({steps: 1_000_000}));
	row(
		'Library: first walk through a million steps',
		timed(() => run.at(run.steps)),
		'ms',
	);
	const text = readFileSync(file, 'utf8');
	const changes = [2, 3, 9, 10, 11, 12, 20, 50].map((knots) => timed(() => simulate(text, {knots}).cells()));
	row('Library: slowest change of knots, up to 50', Math.max(...changes), 'ms', {atMost: 16});
	const seeks = Array.from({length: 2000}, (_, index) => timed(() => run.at((index * 387_419) % run.steps)));
	row('Library: slowest of 2,000 seeks in them', Math.max(...seeks), 'ms', {atMost: 16});
}

/** Seconds and peak megabytes for a run of `rope` to its end. */
async function whole(args) {
	const begun = performance.now();
	const {session, reports} = probed(args);
	if ((await session.exited).exitCode !== 0) throw new Error(`rope ${args.join(' ')} failed`);
	return {seconds: (performance.now() - begun) / 1000, megabytes: reports().at(-1).peak / 1e6};
}

/** Peak megabytes while the knots and the trail change again and again, at the last of 10 million steps. */
async function changing(path) {
	const {session, usage} = probed([path, '--fit', '--paused', '--at', '10000000'], {emulate: true});
	const settled = (status) => session.until(new RegExp(`^(?=.*paused)(?=.*step 10000000/)${status}`, 's'));
	const statusAfter = [
		['2', '.*knots 2 '],
		['0', '.*knots 10 '],
		['t', '.*trail of'],
		['T', '(?!.*trail of)'],
	];
	await settled('');
	for (const [key, status] of Array(3).fill(statusAfter).flat()) {
		session.type(key);
		await settled(status);
	}
	const {peak} = await usage();
	await session.stop();
	return peak / 1e6;
}

export async function limits() {
	for (const [name, shape] of Object.entries(shapes)) {
		const [tenth, full] = [saved('tenth.txt', shape(1_000_000)), saved('full.txt', shape(10_000_000))];
		const player = (path, ...flags) =>
			whole([path, ...flags, '--fit', '--exit', '--at', path === full ? '10000000' : '1000000']);
		const runs = {
			solve: [await whole(['solve', tenth]), await whole(['solve', full])],
			player: [await player(tenth), await player(full), await player(full, '--knots', '2')],
		};
		for (const [what, [small, large, ...others]] of Object.entries(runs)) {
			row(`${name}, ${what}: 10 million steps`, large.seconds, 's');
			row(`${name}, ${what}: to a tenth of the steps`, large.seconds / small.seconds, 'times', {atMost: 10});
			row(
				`${name}, ${what}: peak memory`,
				Math.max(...[large, ...others].map((run) => run.megabytes)),
				'MB',
				{atMost: 1024},
			);
		}
		const comparison = await player(full, '--compare', 'previous-cell');
		row(`${name}, a comparison: peak memory`, comparison.megabytes, 'MB', {atMost: 1024});
		row(`${name}, 12 changes: peak memory`, await changing(full), 'MB', {atMost: 1024});
	}
	const line = await whole(['solve', saved('line.txt', 'U 10000000\n'), '--knots', '1000']);
	row('solve on U 10000000 with 1,000 knots', line.seconds, 's', {atMost: 2});
}

export function tools({file}) {
	const seconds = (...args) => median(Array.from({length: 3}, () => timed(() => node(cli, ...args)))) / 1000;
	const wrong = String(simulate(readFileSync(file), {rule: 'snap-y'}).cells().length);
	row('rope diagnose, with a match', seconds('diagnose', file, '--answer', wrong), 's', {atMost: 1});
	for (const name of ['rope.gif', 'rope.cast']) {
		row(`rope record ${name}`, seconds('record', file, '--output', `${scratch}/${name}`, '--force'), 's', {
			atMost: 10,
		});
		row(`rope record ${name}: size`, statSync(`${scratch}/${name}`).size / 1e6, 'MB', {atMost: 2});
	}
}
