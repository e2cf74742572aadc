import {constants} from 'node:os';

/** The status that a shell reports for a program that a signal ended. */
const statusOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

export const interruptedStatus = statusOf('SIGINT');

/**
 * The signals that end a process and can safely be caught, where the system has them. SIGBREAK is Ctrl+Break
 * on Windows. Node keeps SIGUSR1 for its debugger and SIGPROF for its profiler.
 */
const fatalSignals = (
	[
		'SIGINT',
		'SIGQUIT',
		'SIGTERM',
		'SIGBREAK',
		'SIGUSR2',
		'SIGALRM',
		'SIGVTALRM',
		'SIGXCPU',
		'SIGIO',
		'SIGPWR',
		'SIGSTKFLT',
	] as const
).filter((signal) => signal in constants.signals);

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
	process.exit(statusOf('SIGHUP'));
}

/**
 * Turns fatal signals into an ordinary exit, since a signal alone skips `exit` handlers. From here on a
 * signal waits for the event loop, so long work must yield to it.
 */
export function exitOnSignals(): void {
	if (catching) return;
	catching = true;
	for (const signal of fatalSignals) process.on(signal, () => process.exit(statusOf(signal)));
	process.on('SIGHUP', hangUp);
}

/** Runs a synchronous clean-up however the process ends, latest first. Returns a function that cancels it. */
export function onExit(cleanUp: () => void): () => void {
	exitOnSignals();
	process.prependListener('exit', cleanUp);
	return () => process.off('exit', cleanUp);
}
