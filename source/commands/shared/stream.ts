import {withProgress} from '../../terminal/progress.js';
import {print, printsToFile} from './output.js';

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
