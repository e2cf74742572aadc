import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {cli, Pty, root} from '../pty.js';

export const scratch = mkdtempSync(join(tmpdir(), 'rope-bench-'));
process.on('exit', () => rmSync(scratch, {recursive: true, force: true}));
process.on('SIGINT', () => process.exit(130));

export function saved(name, text) {
	writeFileSync(join(scratch, name), text);
	return join(scratch, name);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function timed(action) {
	const start = performance.now();
	action();
	return performance.now() - start;
}

/** Prints a figure, against its target if it has one. A miss makes the exit status 1. */
export function row(what, value, unit, {atMost, atLeast} = {}) {
	const met = value <= (atMost ?? value) && value >= (atLeast ?? value);
	const target =
		atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
	const figure = `${Number(value.toPrecision(3))} ${unit}`;
	console.log(
		`${what.padEnd(54)} ${figure.padEnd(16)} ${target && `${met ? 'ok  ' : 'MISS'} ${target}`}`.trimEnd(),
	);
	if (!met) process.exitCode = 1;
}

export const frameEnd = '\x1b[?2026l';

/** What terminals answer when they are asked about graphics. */
const claims = {none: '\x1b[?62c', kitty: '\x1b_Gi=31;OK\x1b\\\x1b[?62c', sixel: '\x1b[?62;4c'};

/** `rope` on a pty, with the probe loaded. `onFrame` gets each frame's output. */
export function probed(args, {nodeFlags = [], onFrame, graphics = 'none', program = cli, ...options} = {}) {
	const log = saved('probe.jsonl', '');
	const reports = () =>
		readFileSync(log, 'utf8')
			.split('\n')
			.slice(0, -1)
			.map((line) => JSON.parse(line));
	let unfinished = '';
	const onData = (data) => {
		for (const _question of data.matchAll(/\x1b\[c/g))
			session.type(`\x1b]11;rgb:10/12/1b\x07\x1b[6;18;9t${claims[graphics]}`);
		const frames = (unfinished + data).split(frameEnd);
		unfinished = frames.pop();
		for (const frame of frames) onFrame?.(frame + frameEnd);
	};
	const command = [
		process.execPath,
		...nodeFlags,
		'--require',
		`${root}scripts/bench/probe.cjs`,
		program,
		...args,
	];
	const session = new Pty(command, {
		columns: 200,
		rows: 60,
		emulate: false,
		env: {ROPE_PROBE: log},
		onData,
		...options,
	});
	async function usage() {
		const before = reports().length;
		session.child.kill('SIGURG');
		await session.until(() => reports().length > before);
		return reports().at(-1);
	}
	return {session, usage, reports};
}
