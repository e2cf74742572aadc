// Makes the pictures in docs/ from examples/.
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {cli, Pty, root} from './pty.js';
import {kittyReplies, screenshot} from './screenshot.js';

const record =
	'record examples/larger.txt --output docs/rope.gif --size 560x420 --speed 5 --fps 25 --to 60 --force';
execFileSync(process.execPath, [cli, ...record.split(' ')], {cwd: root, stdio: 'inherit'});

for (const [name, title, line, keys] of [
	['player', 'The player close up, going knot by knot', 'examples/small.txt --paused --at 5', 'e\t\t\t'],
	['map', 'The whole map in a terminal with graphics', 'examples/generated.txt --speed 600 --at 11460', ''],
]) {
	const player = new Pty([process.execPath, cli, ...line.split(' ')], {columns: 110, rows: 34});
	await player.until('paused');
	player.type(kittyReplies + keys);
	// Every glide is over by then.
	await sleep(2000);
	writeFileSync(`${root}docs/${name}.svg`, screenshot(player, title));
	await player.stop();
}
