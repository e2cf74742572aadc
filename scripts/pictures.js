// Makes the pictures in docs/ from examples/.
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {cli, Pty, root} from './pty.js';
import {animation, kittyReplies, plainReplies, screenOf, screenshot} from './screenshot.js';

async function openPlayer(args, size, replies) {
	const player = new Pty([process.execPath, cli, ...args], size);
	await player.until('q quit');
	player.type(replies);
	if (replies === kittyReplies) await player.until(() => player.output.includes('a=T'));
	return player;
}

/** The demonstration, from its first step to both answers. */
async function recordDemonstration() {
	const milliseconds = 100;
	const player = await openPlayer([], {columns: 100, rows: 26}, plainReplies);
	// The first frame stands for the whole GIF wherever it is not played, so it must have a rope in it.
	await player.until(/step ([5-9]|\d\d)\//);
	const frames = [];
	const start = performance.now();
	while (!player.text.includes('Part 1')) {
		frames.push({screen: screenOf(player.terminal), milliseconds});
		await sleep(start + frames.length * milliseconds - performance.now());
		await player.until('q quit');
	}
	await sleep(2000);
	frames.push({screen: screenOf(player.terminal), milliseconds: 3000});
	await player.stop();
	return animation(frames);
}

writeFileSync(`${root}docs/rope.gif`, await recordDemonstration());

const screenshots = [
	{name: 'step', line: '--example small --paused --at 5', replies: plainReplies, keys: '\t\t\t'},
	{name: 'map', line: 'examples/generated.txt --paused', replies: kittyReplies, keys: 'G'},
];

for (const {name, line, replies, keys} of screenshots) {
	const player = await openPlayer(line.split(' '), {columns: 110, rows: 28}, replies);
	player.type(keys);
	// The camera has stopped by then.
	await sleep(4000);
	writeFileSync(`${root}docs/${name}.png`, await screenshot(player));
	await player.stop();
}

const slide =
	'map --example small --output docs/comparison.png --compare previous-cell --at 6 --size 1200x480';
execFileSync(process.execPath, [cli, ...slide.split(' '), '--force'], {cwd: root, stdio: 'inherit'});
