import {getSystemErrorMap} from 'node:util';

/** An error that the user can fix. It is shown as its message alone, with exit status 2. */
export class UserError extends Error {}

export const errorCode = (error: unknown): string | undefined =>
	(error as NodeJS.ErrnoException | null)?.code;

/** What went wrong. A system error is given without the raw path that Node puts in its message. */
export function errorText(error: unknown): string {
	if (!(error instanceof Error)) return String(error);
	const {code, errno = 0} = error as NodeJS.ErrnoException;
	// Node's own text is "illegal operation on a directory".
	if (code === 'EISDIR') return 'it is a directory';
	return getSystemErrorMap().get(errno)?.[1] ?? code ?? error.message;
}
