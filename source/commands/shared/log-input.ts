/** Gets the log that `--log` names, and reads it against the motions. */
import {isatty} from 'node:tty';
import {decodeText} from '../../common/decode.js';
import {UserError} from '../../common/errors.js';

import type {LogFinding} from '../../debugger/log/index.js';
import {withProgress} from '../../terminal/progress.js';
import {text} from './flags.js';
import {type Input, readBytes, shownName} from './input.js';

export const logFlag = text(
	'FILE',
	'a file name, or - for stdin',
	"Your program's debug output, to compare with the correct rope",
);

const maxMebibytes = 256;

async function textOf(path: string | undefined, name: string): Promise<string> {
	const limit = maxMebibytes * 2 ** 20;
	const bytes = await readBytes(path, limit);
	if (bytes.length > limit)
		throw new UserError(`${name}: the log is larger than the limit of ${maxMebibytes} MiB`);
	return decodeText(bytes);
}

/** What a log shows. `knots` is the user's `--knots`. */
export async function logInput(file: string, input: Input, knots: number | undefined): Promise<LogFinding> {
	const path = file === '-' ? undefined : file;
	if (path === undefined && input.name === 'stdin' && input.path === undefined) {
		throw new UserError('the motions and the log cannot both come from stdin; name a file for one of them');
	}
	if (path === undefined && isatty(0)) {
		throw new UserError('--log - reads a pipe, as in: python3 day9.py | rope input.txt --log -');
	}
	const name = shownName(path ?? 'stdin');
	const log = await textOf(path, name);
	const {readLog} = await import('../../debugger/log/index.js');
	const finding = await withProgress('Reading the log', readLog(log, input.motions, knots));
	if (finding) return finding;

	const {lineToAdd} = await import('../../debugger/report/print-line.js');
	const cause = /\S/.test(log)
		? `cannot tell for certain where the knots are in this log. Was it made from ${shownName(input.name)}?`
		: 'the log is empty. If your program prints to stderr, add 2>&1.';
	throw new UserError([`${name}: ${cause}`, '', ...lineToAdd].join('\n'));
}
