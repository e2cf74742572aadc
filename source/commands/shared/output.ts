/** Results go to stdout; notes and errors go to stderr. */
import {fstatSync, writeSync} from 'node:fs';
import {errorCode, errorText, UserError} from '../../common/errors.js';
import {type Rule, standard} from '../../rope/rule.js';
import {withProgress} from '../../terminal/progress.js';

/** The console ignores a failure to write, so a closed stderr does not stop the command. */
export function note(text: string): void {
	console.error('rope: %s', text);
}

/** Says so when results come from a wrong rule, without changing what a script would read. */
export function noteRule(rule: Rule): void {
	if (rule !== standard) note(`under the wrong rule ${rule.id}. ${rule.description}`);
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

const batchLength = 1 << 16;

/** A piece of output, or how far the work has come. */
export type Piece = string | number;

async function* printing(pieces: Iterable<Piece>): AsyncGenerator<number, void> {
	let batch = '';
	let fraction = 0;
	for (const piece of pieces) {
		if (typeof piece === 'string') batch += piece;
		else fraction = piece;
		if (typeof piece === 'string' && batch.length < batchLength) continue;
		await print(batch);
		batch = '';
		yield fraction;
	}
	await print(batch);
}

/** Prints in constant memory. Progress is shown only for a file: a pipe may lead to a pager on this terminal. */
export const printStream = (pieces: Iterable<Piece>): Promise<void> =>
	withProgress('Writing', printing(pieces), printsToFile());
