/** Results go to stdout; notes and errors go to stderr. */
import {fstatSync, writeSync} from 'node:fs';
import type {Capabilities} from '../../board/appearance.js';
import {lightBackground} from '../../board/palette.js';
import {errorCode, errorText, UserError} from '../../common/errors.js';
import {type Rule, standard} from '../../rope/rule.js';
import {claimsLightBackground, colourLevel, speaksUnicode} from '../../terminal/capabilities.js';
import type {CommonValues} from './command.js';

/** The console ignores a failure to write, so a closed stderr does not stop the command. */
export function note(text: string): void {
	console.error('rope: %s', text);
}

/** Says so when results come from a wrong rule, without changing what a script would read. */
export function noteRule(rule: Rule): void {
	if (rule !== standard) note(`under the wrong rule ${rule.id}. ${rule.description}`);
}

export function capabilitiesOf(
	flags: CommonValues,
	output: NodeJS.WriteStream = process.stdout,
): Capabilities {
	return {
		colour: flags['no-color'] ? 0 : colourLevel(output),
		ascii: flags.ascii ?? !speaksUnicode(),
		background: claimsLightBackground() ? lightBackground : undefined,
	};
}

export const outputError = (error: unknown): UserError =>
	new UserError(`cannot write the output: ${errorText(error)}`);

/** Prints the whole text before it returns, or throws, even for a closed pipe. It works in an exit handler. */
export function printNow(text: string): void {
	for (let rest = Buffer.from(text); rest.length > 0; ) {
		try {
			rest = rest.subarray(writeSync(1, rest));
		} catch (error) {
			if (errorCode(error) !== 'EAGAIN') throw outputError(error);
			// The reader is behind, and this is the only way to sleep without an event loop.
			Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
		}
	}
}

export const printsToFile = (): boolean => fstatSync(1).isFile();

/** Resolves once the text has been written, so that a slow reader slows the writer down. */
export async function print(text: string): Promise<void> {
	// Node's stream for a file drops whatever a nearly full disk does not take, and reports success.
	if (printsToFile()) printNow(text);
	else await new Promise((resolve) => process.stdout.write(text, resolve));
}
