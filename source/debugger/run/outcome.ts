/** The result of one run of a program, and how to show its output in a message. */
import {UserError} from '../../common/errors.js';
import {escapeControls, joinWords, quote, truncate} from '../../common/text.js';

/** How a program failed to finish. `detail` reads like `exited with status 1`. */
export type Failure = {kind: 'crash' | 'hang'; detail: string; signal?: string};

/** A connection or a write that `rope` did not allow. */
export type Refusal = {kind: 'host' | 'file'; name: string};

export type Outcome = {
	failure?: Failure;
	/** The lines that may hold an answer or explain a crash. */
	stdout: string[];
	stderr: string[];
	/** The whole of stdout and of stderr. One that was too long to keep is empty. */
	logs?: string[];
	readStdin: boolean;
	refused: Refusal[];
	/** If it failed after a refusal that it has never been seen to survive, that refusal. */
	stoppedBy?: Refusal;
};

const timeOrSize =
	/\d[\d.,]*\s*(?:[nuµμm]?s|[a-z]*sec(?:ond)?s?|[kmg]i?b|%)(?![a-z])(?![ _](?:part|star))|\d+(?::\d\d){2}[.,]?\d*|\d{4}[/-]\d\d[/-]\d\d|(?<=\b(?:time|took|elapsed|duration)\b[ :=]{1,3})[\d.]+/gi;

/** Blanks out timings, dates and amounts of memory, which are never an answer. */
export const withoutTimes = (text: string): string =>
	text.replace(timeOrSize, (time) => ' '.repeat(time.length));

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

const attemptText = ({kind, name}: Refusal): string =>
	`${kind === 'host' ? 'to connect to' : 'to write to'} ${escapeControls(truncate(name, 200))}`;

export const refusalNote = (refused: Refusal[]): string =>
	`It tried ${joinWords([...new Set(refused.map(attemptText))].slice(0, 3), 'and')}, which rope refused.`;

export function stoppedByRefusal(refusal: Refusal): UserError {
	const advice =
		refusal.kind === 'host'
			? 'Leave out the line that submits the answer or downloads the input. If a build or a download must come first, run your command once by itself, or add --allow-network.'
			: 'Leave out the line that writes this file, and check again.';
	return new UserError(
		`your program tried ${attemptText(refusal)}. rope refused, since it runs your program on made-up inputs, and the program then stopped before it had printed both answers.\n${advice}`,
	);
}

export const printAdvice = 'Have it print the count, as in: print("Part 1:", len(visited))';

export const hasDigits = ({stdout, stderr}: Outcome): boolean => /\d/.test([stdout, stderr].join());

export function noAnswerFound(outcome: Outcome, match?: RegExp): UserError {
	const subject = match ? `--match ${quote(match.source)} finds` : 'your program printed';
	const pickIt = `\nOr show where it is with a pattern, as in: --match 'visited: (\\d+)'`;
	return new UserError(
		`${subject} no number that could be an answer. ${describeOutput(outcome)}\n${printAdvice}${hasDigits(outcome) ? pickIt : ''}`,
	);
}
