// npm run bench -- [FILE] [--baseline CLI] [--yardstick COMMAND] [--only SECTION,...] [--minutes N]; see docs/performance.md.
import {cpus} from 'node:os';
import {resolve} from 'node:path';
import {parseArgs} from 'node:util';
import {root} from '../pty.js';
import {check} from './check.js';
import {engine, limits, start, tools} from './commands.js';
import {log} from './log.js';
import {canvasMemory, frames, graphics, loop, seeks} from './player.js';
import {project} from './project.js';
import {watch} from './watch.js';

const sections = {
	start,
	engine,
	frames,
	graphics,
	seeks,
	tools,
	check,
	watch,
	project,
	log,
	limits,
	loop,
	canvasMemory,
};

const {values, positionals} = parseArgs({
	allowPositionals: true,
	options: {
		baseline: {type: 'string'},
		yardstick: {type: 'string'},
		only: {type: 'string'},
		minutes: {type: 'string', default: '10'},
	},
});
const chosen = values.only?.split(',') ?? Object.keys(sections);
if (!chosen.every((name) => name in sections)) {
	console.error(`--only takes some of: ${Object.keys(sections)}`);
	process.exit(2);
}

const file = resolve(positionals[0] ?? `${root}examples/generated.txt`);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, ${file}`);
for (const name of chosen) {
	console.log(`\n${name}`);
	await sections[name]({...values, file, minutes: Number(values.minutes)});
}
