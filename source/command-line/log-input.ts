/** Gets the log that `--log` names, and reads it against the motions. */
import {createReadStream} from 'node:fs';
import {isatty} from 'node:tty';
import {causeOf, UserError} from '../common/errors.js';
import {lineToAdd} from '../log/advice.js';
import type {Finding} from '../log/index.js';
import {exitOnSignals} from '../terminal/exit.js';
import {withProgress} from '../terminal/progress.js';
import {text} from './flags.js';
import {type Input, shownName} from './input.js';

export const logFlag = text(
	'FILE',
	'a file name, or - for stdin',
	"Your program's debug output for the same motions",
);

const maxMebibytes = 256;

async function textOf(path: string): Promise<string> {
	exitOnSignals();
	const chunks: Buffer[] = [];
	let length = 0;
	for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
		length += chunk.length;
		if (length > maxMebibytes * 2 ** 20)
			throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
		chunks.push(chunk);
	}
	const bytes = Buffer.concat(chunks);
	return bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8');
}

/** What a log shows. `knots` is the user's `--knots`. */
export async function logInput(path: string, input: Input, knots: number | undefined): Promise<Finding> {
	if (path === '-' && input.name === 'stdin' && input.path === undefined) {
		throw new UserError('the motions and the log cannot both come from stdin; name a file for one of them');
	}
	if (path === '-' && isatty(0))
		throw new UserError('--log - reads a pipe, as in: python3 day9.py | rope input.txt --log -');
	const name = path === '-' ? 'stdin' : shownName(path);
	const log = await textOf(path).catch((error) => {
		throw new UserError(`cannot read ${name}: ${causeOf(error)}`);
	});
	const {readLog} = await import('../log/index.js');
	const finding = await withProgress('Reading the log', readLog(log, input.motions, knots));
	if (finding) return finding;
	throw new UserError(
		[`${name}: found no rope that follows the motions of ${shownName(input.name)}`, '', ...lineToAdd].join(
			'\n',
		),
	);
}
