// Reading logs: a real input's, and ever longer ones up to the limit.
import {spawnSync} from 'node:child_process';
import {closeSync, openSync, readFileSync, statSync, writeSync} from 'node:fs';
import {simulate} from 'rope-bridge';
import {cleanEnv, cli} from '../pty.js';
import {realisticInput} from './inputs.js';
import {median, row, saved, timed} from './measure.js';

/** Every knot at every step, as Python prints a list of tuples. */
function logOf(file, rule) {
	const path = saved('rope.log', '');
	const descriptor = openSync(path, 'w');
	for (const {knots} of simulate(readFileSync(file), {rule})) {
		writeSync(descriptor, `rope [${knots.map(([x, y]) => `(${x}, ${y})`).join(', ')}]\n`);
	}
	closeSync(descriptor);
	return path;
}

function diagnose(file, path, expected) {
	const {status, stderr} = spawnSync(process.execPath, [cli, 'diagnose', file, '--log', path], {
		env: cleanEnv,
	});
	if (status !== expected) throw new Error(`diagnose --log gave ${status} and not ${expected}: ${stderr}`);
}

export async function log({file}) {
	for (const [name, rule, status] of [
		['correct', 'standard', 0],
		['wrong', 'snap-y', 1],
	]) {
		const path = logOf(file, rule);
		const times = Array.from({length: 7}, () => timed(() => diagnose(file, path, status)));
		row(`diagnose --log, every knot of a ${name} rope`, median(times), 'ms', {atMost: 1000});
	}

	const rates = [20_000, 200_000, 1_500_000].map((steps) => {
		const input = saved('long.txt', realisticInput({steps}));
		const path = logOf(input, 'snap-y');
		const mebibytes = statSync(path).size / 2 ** 20;
		const time = timed(() => diagnose(input, path, 1));
		row(`A wrong log of ${Math.round(mebibytes)} MiB`, time / 1000, 's');
		return time / mebibytes;
	});
	row('Time for each MiB, the longest to the middle one', rates[2] / rates[1], 'times', {atMost: 1.25});
}
