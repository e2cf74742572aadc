// The player, as a whole process on a 200 by 60 pty.
import {setTimeout as sleep} from 'node:timers/promises';
import {realisticInput} from './inputs.js';
import {median, probed, row, saved} from './measure.js';

/** A frame in which the camera moves rewrites nearly every row that has a landmark, at every landmark. */
const cameraMoved = (frame) => frame.split(/[+·]/).length > 60;

async function playing(name, args, {fps = 59.5, percent = 18, kilobytes, megabytes, ...options} = {}) {
	let frames = [];
	const {session, usage} = probed([...args, '--loop'], {...options, onFrame: (frame) => frames.push(frame)});
	await sleep(2000);
	const before = await usage();
	frames = [];
	await sleep(10_000);
	const after = await usage();
	const count = frames.length;
	await session.stop();

	const resting = frames
		.filter((frame) => options.graphics || !cameraMoved(frame))
		.map((frame) => Buffer.byteLength(frame));
	row(`${name}: frames a second`, (count * 1000) / (after.at - before.at), 'fps', {atLeast: fps});
	row(`${name}: processor`, ((after.cpu - before.cpu) * 100) / (after.at - before.at), '% of a core', {
		atMost: percent,
	});
	row(
		`${name}: mean frame, camera at rest`,
		resting.reduce((a, b) => a + b, 0) / resting.length / 1000,
		'KB',
		{atMost: kilobytes},
	);
	if (megabytes) row(`${name}: peak memory`, after.peak / 1e6, 'MB', {atMost: megabytes});
}

const graphicsWindow = {columns: 120, rows: 36};

export async function graphics({file}) {
	const kitty = {...graphicsWindow, graphics: 'kitty', percent: 35, megabytes: 250};
	const sixel = {...graphicsWindow, graphics: 'sixel', fps: 30, percent: 40, megabytes: 250};
	const following = [file, '--speed', '60', '--at', '5000'];
	const fitted = [file, '--speed', '600', '--fit', '--at', '3000'];
	await playing('kitty, gliding close up', ['examples/demo.txt'], kitty);
	await playing('kitty, following at 60/s', following, kitty);
	await playing('kitty, fitted at 600/s', fitted, kitty);
	await playing('sixel, gliding close up', ['examples/demo.txt'], sixel);
	await playing('sixel, fitted at 600/s', fitted, sixel);
	await playing('braille, fitted at 600/s', fitted, {...graphicsWindow, kilobytes: 2});
}

/** The canvas's memory is outside the heap, and comes and goes with garbage collection, so this takes medians of the whole. */
export async function canvasMemory({minutes}) {
	const {session, usage} = probed(['examples/demo.txt', '--loop'], {...graphicsWindow, graphics: 'kitty'});
	const samples = [];
	for (let count = 0; count < 100; count++) {
		await sleep(minutes * 600);
		samples.push(await usage());
	}
	await session.stop();
	const resident = (from, to) => median(samples.slice(from, to).map((sample) => sample.resident)) / 1e6;
	const name = `kitty, close up for ${minutes} minutes`;
	row(`${name}: peak memory`, samples.at(-1).peak / 1e6, 'MB', {atMost: 250});
	row(`${name}: growth`, resident(80, 100) - resident(10, 30), 'MB', {atMost: 10});
}

export async function frames({file}) {
	await playing('Following at 60/s', [file, '--speed', '60', '--at', '5000'], {kilobytes: 2});
	await playing('Fitted at 600/s', [file, '--speed', '600', '--fit', '--at', '3000'], {kilobytes: 2});
	await playing('Gliding, the small example', ['examples/small.txt', '--speed', '5']);
	await playing('Gliding, the demonstration', ['examples/demo.txt']);

	let count = 0;
	const {session, usage} = probed([file], {onFrame: () => count++});
	await sleep(1500);
	session.type(' ');
	await sleep(500);
	count = 0;
	await sleep(3000);
	row('Paused: frames in 3 s', count, '', {atMost: 0});
	row('Paused: timers', (await usage()).timers, '', {atMost: 0});
	await session.stop();
}

/** Milliseconds from each key to the end of the frame that answers it. */
async function latencies(args, keys) {
	let answered;
	const {session} = probed([...args, '--paused'], {onFrame: () => answered?.(performance.now())});
	await sleep(2000);
	const times = [];
	for (const key of keys) {
		const start = performance.now();
		const frame = new Promise((resolve) => {
			answered = resolve;
		});
		session.type(key);
		times.push((await frame) - start);
		await sleep(60);
	}
	await session.stop();
	return times;
}

export async function seeks({file}) {
	const million = saved('million.txt', realisticInput({steps: 1_000_000}));
	const jumps = Array.from({length: 60}, (_, index) =>
		index % 6 === 0 ? 'G' : `:${(index * 387_419) % 1_000_000}\r`,
	);
	const seekTimes = await latencies([million], jumps);
	row('Seek in a million steps, key to frame: median', median(seekTimes), 'ms', {atMost: 16});
	row('Seek in a million steps, key to frame: slowest', Math.max(...seekTimes), 'ms', {atMost: 60});
	const knotTimes = (await latencies([file], ['G', ...'2]90][50'.repeat(6)])).slice(1);
	row('Change of knots at the end, key to frame: median', median(knotTimes), 'ms', {atMost: 16});
	row('Change of knots at the end, key to frame: slowest', Math.max(...knotTimes), 'ms', {atMost: 60});
}

export async function loop({file, minutes}) {
	const {session, usage} = probed([file, '--loop', '--speed', '600'], {nodeFlags: ['--expose-gc']});
	await sleep(10_000);
	const before = await usage();
	await sleep(minutes * 60_000);
	row(`Heap growth in ${minutes} minutes with --loop`, ((await usage()).heap - before.heap) / 1e6, 'MB', {
		atMost: 5,
	});
	await session.stop();
}
