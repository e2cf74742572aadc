export const interruptedStatus = 130;

let catching = false;
let hungUp = false;

/**
 * Ends the process because its terminal has gone. Node aborts if it exits normally then, on failing to reset
 * the terminal, so after the clean-ups this dies of the signal instead, except on Windows, which cannot send it.
 */
export function hangUp(): void {
	if (hungUp) return;
	hungUp = true;
	if (process.platform !== 'win32')
		process.on('exit', () => process.removeAllListeners('SIGHUP').kill(process.pid, 'SIGHUP'));
	process.exit(129);
}

/**
 * Turns fatal signals into an ordinary exit, since a signal alone skips `exit` handlers. From here on a
 * signal waits for the event loop, so long work must yield to it.
 */
export function exitOnSignals(): void {
	if (catching) return;
	catching = true;
	// SIGBREAK is Ctrl+Break on Windows.
	const statuses = {SIGINT: interruptedStatus, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149};
	for (const [signal, status] of Object.entries(statuses)) process.on(signal, () => process.exit(status));
	process.on('SIGHUP', hangUp);
}

/** Runs a synchronous clean-up however the process ends, latest first. Returns a way to call it off. */
export function onExit(cleanUp: () => void): () => void {
	exitOnSignals();
	process.prependListener('exit', cleanUp);
	return () => process.off('exit', cleanUp);
}
