import {
	closeSync,
	fchmodSync,
	lstatSync,
	openSync,
	realpathSync,
	renameSync,
	rmSync,
	statSync,
	writeFileSync,
} from 'node:fs';
import {dirname, extname, join, sep} from 'node:path';
import {errorText, UserError} from '../../common/errors.js';
import {joinWords} from '../../common/text.js';
import {onExit} from '../../terminal/exit.js';
import {shownName} from './input.js';

/** Which of the known extensions a path has. */
export function extensionOf<Known extends string>(path: string, known: Known[], otherwise: string): Known {
	const extension = known.find((each) => each === extname(path).toLowerCase());
	if (extension) return extension;
	throw new UserError(
		`cannot write ${shownName(path)}: unknown extension; use ${joinWords(known, 'or')}, or ${otherwise}`,
	);
}

/**
 * A file that appears whole or not at all. It is written under a temporary name in the same folder and then
 * renamed. Creating that file first also shows, before any work, that the folder can be written to.
 */
export class OutputFile {
	readonly #path: string;
	readonly #force: boolean;
	readonly #target: string;
	readonly #temporary: string;
	readonly #descriptor: number;
	readonly #cancelCleanUp: () => void;

	constructor(path: string, force = false) {
		this.#path = path;
		this.#force = force;
		this.#target = this.#attempt(() => this.#checkedTarget());
		this.#temporary = join(dirname(this.#target), `.rope-${process.pid}-${Date.now()}.tmp`);
		this.#descriptor = this.#attempt(() => openSync(this.#temporary, 'wx'));
		this.#cancelCleanUp = onExit(() => rmSync(this.#temporary, {force: true}));
		// This comes before any writing, so that the new version of a private file is never readable by others.
		const mode = statSync(this.#target, {throwIfNoEntry: false})?.mode;
		if (mode !== undefined) this.#attempt(() => fchmodSync(this.#descriptor, mode & 0o777));
	}

	readonly write = (data: string | Uint8Array): void =>
		this.#attempt(() => writeFileSync(this.#descriptor, data));

	commit(): void {
		this.#attempt(() => {
			closeSync(this.#descriptor);
			// A file of that name may have appeared in the meantime.
			this.#checkedTarget();
			renameSync(this.#temporary, this.#target);
		});
		this.#cancelCleanUp();
	}

	/** The file to replace, which for a symbolic link is the one that it points to. */
	#checkedTarget(): string {
		const path = this.#path;
		if (path.endsWith('/') || path.endsWith(sep)) throw new Error('it names a directory');
		if (!lstatSync(path, {throwIfNoEntry: false})) return path;
		const stats = statSync(path);
		if (!stats.isFile())
			throw new Error(stats.isDirectory() ? 'it is a directory' : 'it is not a regular file');
		if (!this.#force) throw new Error('it already exists; add --force to replace it');
		return realpathSync(path);
	}

	#attempt<Result>(action: () => Result): Result {
		try {
			return action();
		} catch (error) {
			throw new UserError(`cannot write ${shownName(this.#path)}: ${errorText(error)}`);
		}
	}
}
