/** Why a program's answers cannot be judged, and what would help. These end a check with status 2. */
import {UserError} from '../../common/errors.js';
import {quote, shellQuote} from '../../common/text.js';
import {describeOutput, type Outcome, printAdvice} from '../run/outcome.js';
import type {Field} from './fields.js';

export const assertsItsAnswer = (outcome: Outcome): UserError =>
	new UserError(
		`your program asserts the answer, as a test does, so it cannot be tried on other inputs. ${describeOutput(outcome)}\nTake out the assertion. ${printAdvice}`,
	);

/** A pattern for a field: the text before it on its line, or for a number that starts its line, the text after it. */
function patternFor({line, column}: Field): string {
	const literal = (text: string): string =>
		text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/(?<![a-z\d]|part )\d+/gi, '\\d+');
	const after = column === 0 ? `${literal(line.replace(/^\d+/, ''))}$` : '';
	return String.raw`^${literal(line.slice(0, column))}(\d+)${after}`;
}

/** For a program that was not seen to go wrong, apart from numbers that may not be answers. */
export function unclearAnswers(fields: Field[]): UserError {
	const patterns = fields.map(patternFor);
	const [first, last] = [patterns[0], patterns[patterns.length - 1]];
	const flag = (pattern: string): string => `--match ${shellQuote(pattern)}`;
	const lines = fields.map(({line}) => quote(line.trim()));
	// Lines that look the same are told apart by whether another follows.
	const another = String.raw`[\s\S]*${last.replace(/(?<!\\)\((?=\\d)/, '(?:')}`;
	const alone = first === last ? [`${first}(?=${another})`, `${last}(?!${another})`] : patterns;
	const choices =
		fields.length === 1
			? [`If it is, add:  ${flag(first)}`]
			: [
					`If they are part 1 and part 2, add:  ${flag(first === last ? first : `${first}|${last}`)}`,
					`If only the first is an answer, add:  ${flag(alone[0])}`,
					`If only the second is, add:  ${flag(alone[1])}`,
				];
	const question = fields.length === 1 ? 'whether this is an answer' : 'which of these are answers';
	return new UserError([`cannot tell ${question}: ${lines.join(' and ')}`, ...choices].join('\n'));
}
