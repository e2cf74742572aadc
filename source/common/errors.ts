/** Something the user can put right. It is shown as its message alone, with exit status 2. */
export class UserError extends Error {}

const causes: Record<string, string> = {
	EACCES: 'permission denied',
	EBADF: 'it is not open for that',
	EBUSY: 'another program is using it',
	EDQUOT: 'the disk quota is used up',
	EFBIG: 'the file has reached the limit on its size',
	EIO: 'the device reported an error',
	EISDIR: 'it is a directory',
	ELOOP: 'its symbolic links form a loop',
	ENAMETOOLONG: 'the name is too long',
	ENOENT: 'no such file or directory',
	ENOSPC: 'the disk is full',
	ENOTDIR: 'part of the path is not a directory',
	EPERM: 'permission denied',
	EPIPE: 'its reader has closed the pipe',
	EROFS: 'the file system is read-only',
};

export const errorCode = (error: unknown): string | undefined =>
	(error as NodeJS.ErrnoException | null)?.code;

/** A system error in plain words, without the raw path that Node puts in its message. */
export function errorText(error: unknown): string {
	const code = errorCode(error);
	if (code) return causes[code] ?? code;
	return error instanceof Error ? error.message : String(error);
}
