// The player, as a whole process on a 200 by 60 pty.
import {setTimeout as sleep} from 'node:timers/promises';
import {realisticInput} from './inputs.js';
import {median, probed, row, saved} from './measure.js';

const hasPicture = (frame) => frame.includes('\x1b_Ga=T') || frame.includes('\x1bP');

/** What ten seconds of play cost. With graphics, only frames that have a picture count. */
async function playing(args, options = {}) {
	let frames = [];
	const {session, usage} = probed([...args, '--loop'], {...options, onFrame: (frame) => frames.push(frame)});
	await sleep(2000);
	const before = await usage();
	frames = [];
	await sleep(10_000);
	const after = await usage();
	const counted = options.graphics ? frames.filter(hasPicture) : frames;
	await session.stop();
	const seconds = (after.at - before.at) / 1000;
	return {
		rate: counted.length / seconds,
		percent: (after.cpu - before.cpu) / seconds / 10,
		kilobytes: Buffer.byteLength(counted.join('')) / seconds / 1000,
		megabytes: after.peak / 1e6,
	};
}

const scenes = (file) => ({
	'gliding through the larger example': ['examples/larger.txt'],
	'following at 60/s': [file, '--speed', '60', '--at', '5000'],
	'fitted at 600/s': [file, '--speed', '600', '--fit', '--at', '3000'],
});

const graphicsWindow = {columns: 120, rows: 36};

export async function graphics({file}) {
	for (const [scene, args] of Object.entries(scenes(file))) {
		const characters = await playing(args, graphicsWindow);
		row(`Characters, ${scene}`, characters.percent, '% of a core');
		for (const protocol of ['kitty', 'sixel']) {
			const {rate, percent, kilobytes, megabytes} = await playing(args, {
				...graphicsWindow,
				graphics: protocol,
			});
			const isSmooth = protocol === 'kitty' && scene.startsWith('gliding');
			row(`  ${protocol}: pictures`, rate, 'a second', {atLeast: isSmooth ? 59.5 : 29.5});
			row(`  ${protocol}: processor time`, percent / characters.percent, 'x characters', {atMost: 2});
			row(`  ${protocol}: output`, kilobytes, 'KB a second');
			row(`  ${protocol}: peak memory`, megabytes, 'MB', {atMost: 250});
		}
	}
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

export async function frames({file, baseline}) {
	for (const [scene, args] of Object.entries(scenes(file))) {
		const {rate, percent} = await playing(args);
		// A knot that glides in characters has only a few places between two cells, so there are fewer frames to send.
		row(`Characters, ${scene}`, rate, 'frames a second', scene.startsWith('gliding') ? {} : {atLeast: 59.5});
		row('  processor time', percent, '% of a core');
		if (baseline)
			row('  processor time', percent / (await playing(args, {program: baseline})).percent, 'x baseline', {
				atMost: 1.2,
			});
	}
	const arrowTimes = await latencies([file, '--at', '5000'], Array(40).fill('\x1b[C'));
	row('Arrow key to frame: median', median(arrowTimes), 'ms', {atMost: 30});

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
		await sleep(key.startsWith('\x1b') ? 400 : 60);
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
