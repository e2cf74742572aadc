/** Why a program's answers cannot be judged, and what would help. These end a check with status 2. */
import {UserError} from '../../common/errors.js';
import {quote} from '../../common/text.js';
import {describeOutput, type Outcome} from '../run/outcome.js';
import type {Trial} from '../try/trials.js';
import type {AnswerSettings, Reader} from './reader.js';

const printIt = 'Have it print the count, as in: print("Part 1:", len(visited))';

const withOutput = (problem: string, outcome: Outcome, advice: string): UserError =>
	new UserError(`${problem}. ${describeOutput(outcome)}\n${advice}`);

export function noAnswerFound(outcome: Outcome, reader: Reader, match: RegExp | undefined): UserError {
	const pickIt = String.raw`Show where the answer is with a pattern, as in: --match 'visited: (\d+)'`;
	if (match)
		return withOutput(
			`--match ${quote(match.source)} finds no number that could be an answer`,
			outcome,
			pickIt,
		);
	if (reader.hasVaryingNumber) return withOutput('cannot tell which number is the answer', outcome, pickIt);
	return withOutput('your program printed no number that could be an answer', outcome, printIt);
}

export const assertsItsAnswer = (outcome: Outcome): UserError =>
	withOutput(
		'your program asserts the answer, as a test does, so it cannot be tried on other inputs',
		outcome,
		`Take out the assertion. ${printIt}`,
	);

export const tooSlow = ({motions, outcome}: Trial): UserError =>
	new UserError(
		`your program ${outcome.failure?.detail} on an input of ${motions.length} lines, but is correct on shorter ones. If it is only slow, allow it more time with --timeout SECONDS.`,
	);

const testFailure = /AssertionError|assertion.* failed|^FAILED\b|^(--- )?FAIL\b|\b\d+ fail(ed|ing|ures?)\b/i;

export const isFailedTest = ({stdout, stderr}: Outcome): boolean =>
	[...stdout, ...stderr].some((line) => testFailure.test(line));

/** For a program that was never seen to go wrong: an error if its answers are too uncertain for a pass. */
export function uncertainAnswersError(
	{answers, doubtful, empty}: Reader,
	{lengths, match}: AnswerSettings,
): UserError | undefined {
	if (empty) {
		return new UserError(
			`one of your program's answers is not a number. It printed ${quote(empty.field.first.line.trim())}\nHave that part return its count. If it is not written yet, check the other part alone with --knots ${answers[0].knots}.`,
		);
	}
	if (!doubtful && answers.every(({isPartKnown}) => isPartKnown)) return undefined;
	const problem = doubtful
		? `whether ${quote(doubtful.line.trim())} holds an answer`
		: 'which part the answer is for';
	const useMatch = match ? 'Make --match more exact' : 'Show where the answer is with --match REGEX';
	const useKnots = lengths.length > 1 ? ', or give --knots 2 for part 1 or --knots 10 for part 2' : '';
	return new UserError(`cannot tell ${problem}. ${useMatch}${useKnots}.`);
}
