import {constants} from 'node:os';

/** SIGBREAK is Ctrl+Break, and only Windows has it. */
const signalNumbers = {...constants.signals, SIGBREAK: 21};

/** The status that a shell reports for a program that a signal ended. */
const statusOf = (signal: NodeJS.Signals): number => 128 + signalNumbers[signal];

export const interruptedStatus = statusOf('SIGINT');

/**
 * The signals that end a process and can safely be caught, where the system has them. Node keeps SIGUSR1 for
 * its debugger and SIGPROF for its profiler.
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
).filter((signal) => signal in signalNumbers);

let handlersInstalled = false;
let hungUp = false;

/**
 * Ends the process because its terminal has gone. On a normal exit Node would fail to reset the terminal and
 * abort, so after the exit handlers the process sends itself SIGHUP. Windows cannot send that signal.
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
	if (handlersInstalled) return;
	handlersInstalled = true;
	for (const signal of fatalSignals) process.on(signal, () => process.exit(statusOf(signal)));
	process.on('SIGHUP', hangUp);
}

/** Runs a synchronous clean-up however the process ends, latest first. Returns a function that cancels it. */
export function onExit(cleanUp: () => void): () => void {
	exitOnSignals();
	process.prependListener('exit', cleanUp);
	return () => process.off('exit', cleanUp);
}
