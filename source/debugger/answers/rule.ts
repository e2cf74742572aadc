/**
 * The rule for which numbers are the answers. It is not told the correct ones.
 *
 * A number that is labelled as a part is that part's answer. Otherwise the answers are the last one or two numbers.
 * Two without labels are certain to be answers only if they are printed in the same way.
 */
import {partKnots} from '../../rope/rule.js';
import type {Field} from './fields.js';

/** A number that is not certain to be an answer must be correct for a pass, but is never reported as wrong. */
export type Choice = {field: Field; isCertain: boolean};

const onSameLine = (fields: Field[], {row, line}: Field): Field[] =>
	fields.filter((other) => other.row === row && other.line === line);

/**
 * Leaves out the numbers that are the same for every input, if they are part of a sentence or come before the
 * real answer, as an example's does. A count that is stuck at 0, 1 or 2 stays.
 */
const withoutConstants = (fields: Field[]): Field[] =>
	fields.filter((field, index) => {
		const later = fields.slice(index + 1).filter(({varies}) => varies);
		const isInSentence = /\p{L}/u.test(field.line) && onSameLine(fields, field).some(({varies}) => varies);
		if (field.varies) return true;
		if (field.label) return !later.some(({label}) => label === field.label);
		// Python prints `None` for any function that returns nothing.
		if (Number.isNaN(field.value)) return false;
		return !isInSentence && (later.length === 0 || field.value <= 2);
	});

/** The last number, and the one before it if that could be the other part's answer. */
function lastNumbers(all: Field[]): Choice[] {
	// Debug output counts only if it comes last, as a running count does.
	const fields = all.filter(
		(field) => !field.repeats || (field === all.at(-1) && field.wording.endsWith('1')),
	);
	const last = fields.at(-1);
	if (!last) return [];
	const alone = fields.filter((field) => onSameLine(fields, field).length === 1);
	const chosen = (alone.includes(last) ? alone : onSameLine(fields, last)).slice(-2);
	const isAlike = chosen.every(({wording, varies}) => wording === last.wording && varies === last.varies);
	const isCertain = isAlike && (alone.includes(last) || fields.length === 2);
	return chosen.map((field) => ({field, isCertain}));
}

/** One answer, or those of part 1 and part 2. */
export function chooseAnswers(all: Field[]): Choice[] {
	const fields = withoutConstants(all);
	const labelled = partKnots.map((knots) => fields.filter(({label}) => label === knots));
	const choices = labelled.flatMap((group) => {
		const field = group.findLast(({varies}) => varies) ?? group.at(-1);
		if (!field) return [];
		const agree = group.every(({values, varies}) => !varies || values.join() === field.values.join());
		const isPlaceholder =
			!field.varies && (Number.isNaN(field.value) || /example|sample|test/i.test(field.line));
		return {field, isCertain: agree && !isPlaceholder};
	});
	if (choices.length === 2) return choices;
	// One label on two different numbers has been copied from the other part, and says nothing.
	const [only] = choices;
	if (!only?.isCertain) return lastNumbers(fields);

	// The other part's answer may have no label.
	const place = fields.indexOf(only.field);
	const isPartOne = only.field.label === partKnots[0];
	const others = (isPartOne ? fields.slice(place) : fields.slice(0, place)).filter(
		({label, repeats}) => !label && !repeats,
	);
	const other = lastNumbers(others)
		.slice(-1)
		.map(({field}) => ({field, isCertain: false}));
	return isPartOne ? [only, ...other] : [...other, only];
}
