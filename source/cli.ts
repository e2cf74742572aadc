#!/usr/bin/env node
import packageJson from '../package.json' with {type: 'json'};
import {commands} from './commands/index.js';
import {note, outputError, print} from './commands/shared/output.js';
import {parseArguments} from './commands/shared/parse.js';
import {errorCode, errorText, UserError} from './common/errors.js';
import {escapeControls} from './common/text.js';
import {hangUp} from './terminal/exit.js';

const badUsageStatus = 2;
/** EX_SOFTWARE, which cannot be mistaken for a wrong answer or for bad input. */
const bugStatus = 70;

/** The one place where an error ends the program. It is printed last, after the terminal has been restored. */
function fail(error: unknown): never {
	const expected = error instanceof UserError;
	process.on('exit', () =>
		note(expected ? error.message : `internal error: ${escapeControls(errorText(error))}`),
	);
	process.exit(expected ? badUsageStatus : bugStatus);
}

async function main(): Promise<number> {
	const {command, ...invocation} = parseArguments(process.argv.slice(2), commands);
	if (invocation.flags.help) {
		const {helpText} = await import('./commands/shared/display.js');
		await print(helpText(command, commands));
	} else if (invocation.flags.version) await print(`${packageJson.version}\n`);
	else return command.run(invocation);
	return 0;
}

process.on('uncaughtException', fail);
process.stdout.on('error', (error) => {
	// The reader has closed the pipe, as `head` does. Windows reports that as EOF.
	if (errorCode(error) === 'EPIPE' || errorCode(error) === 'EOF') process.exit(0);
	if (errorCode(error) === 'EIO' && process.stdout.isTTY) hangUp();
	else fail(outputError(error));
});

main().then((status) => {
	process.exitCode = status;
}, fail);
