const statuses = {SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143};

export const interruptedStatus = statuses.SIGINT;

let catching = false;

/**
 * Turns fatal signals into an ordinary exit, since a signal alone skips `exit` handlers. From here on a
 * signal waits for the event loop, so long work must yield to it.
 */
export function exitOnSignals(): void {
	if (catching) return;
	catching = true;
	for (const [signal, status] of Object.entries(statuses)) process.on(signal, () => process.exit(status));
}

/** Runs a synchronous clean-up however the process ends, latest first. Returns a way to call it off. */
export function onExit(cleanUp: () => void): () => void {
	exitOnSignals();
	process.prependListener('exit', cleanUp);
	return () => process.off('exit', cleanUp);
}
