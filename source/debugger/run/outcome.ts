/** The result of one run of a program, and how to show its output in a message. */
import {escapeControls, truncate} from '../../common/text.js';

export type Outcome = {
	/** How the program failed to finish. `detail` reads like `exited with status 1`. */
	failure?: {kind: 'crash' | 'hang'; detail: string; signal?: string};
	/** The lines that may hold an answer or explain a crash. */
	stdout: string[];
	stderr: string[];
	/** The whole of stdout and of stderr. One that was too long to keep is empty. */
	logs?: string[];
};

/** The last lines of some output, safe to show in a terminal, without Node's internal stack frames. */
export const lastLines = (lines: string[], count = 15): string[] =>
	lines
		.filter((line) => !/^\s+at .*\bnode:/.test(line))
		.slice(-count)
		.map((line) => escapeControls(truncate(line.replaceAll('\t', '    '), 200)));

/** "It printed:" and the end of a run's output, to put under an error message. */
export function describeOutput({stdout, stderr, failure}: Outcome): string {
	const streams = failure ? [stderr, stdout] : [stdout, stderr];
	const printed = streams.map((lines) => lines.filter(Boolean)).find((lines) => lines.length > 0);
	if (!printed) return 'It printed nothing.';
	const lines = lastLines(printed, failure ? 15 : 4);
	return ['It printed:', ...lines.map((line) => `    ${line}`)].join('\n');
}
