// Makes the pictures in docs/ from examples/.
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {cli, Pty, root} from './pty.js';
import {kittyReplies, plainReplies, screenshot} from './screenshot.js';

for (const line of [
	'record examples/larger.txt --output docs/rope.gif --size 600x400 --speed 5 --fps 25 --to 45',
	'map examples/small.txt --output docs/comparison.png --compare previous-cell --at 6 --size 1200x680',
])
	execFileSync(process.execPath, [cli, ...line.split(' '), '--force'], {cwd: root, stdio: 'inherit'});

const screenshots = [
	{name: 'player', line: 'examples/larger.txt --paused --fit --at 59', replies: kittyReplies},
	{name: 'map', line: 'examples/generated.txt --paused', replies: kittyReplies, keys: 'G'},
	{name: 'characters', line: 'examples/small.txt --paused --at 6', replies: plainReplies, keys: 'e'},
];

for (const {name, line, replies, keys = ''} of screenshots) {
	const player = new Pty([process.execPath, cli, ...line.split(' ')], {columns: 94, rows: 30});
	await player.until('paused');
	player.type(replies);
	if (replies === kittyReplies) await player.until(() => player.output.includes('a=T'));
	player.type(keys);
	// The camera has stopped by then.
	await sleep(4000);
	writeFileSync(`${root}docs/${name}.png`, await screenshot(player));
	await player.stop();
}
