/** Finds the places where a program prints a number for every input, by comparing its output for a few. */
import type {Outcome} from '../run/outcome.js';
import {numbersIn, numbersMatching, type PrintedNumber} from './numbers.js';

/** A place in the output, with the number that it held for the first input. */
export type Field = PrintedNumber & {
	read: (outcome: Outcome) => number | undefined;
	/** What it held for each input. */
	values: (number | undefined)[];
	varies: boolean;
	/** Whether it is the last of a run of lines whose length depends on the input, as in debug output. */
	repeats: boolean;
};

/** The numbers on stdout. Those on stderr count if they are labelled, or if stdout has none. */
function numbersOf(
	{stdout, stderr, failure}: Outcome,
	match: RegExp | undefined,
	grouped = false,
): PrintedNumber[] {
	const [printed, errors] = [stdout, failure ? [] : stderr].map((lines) =>
		match ? numbersMatching(lines, match) : numbersIn(lines, grouped),
	);
	return printed.length > 0 ? [...errors.filter(({label}) => label), ...printed] : errors;
}

/** In the order in which they are printed. */
export function fieldsOf(outcomes: Outcome[], match: RegExp | undefined): Field[] {
	const outputs = outcomes.map((outcome) => numbersOf(outcome, match));
	return outputs[0].flatMap((number) => {
		const alike = (numbers: PrintedNumber[]): PrintedNumber[] =>
			numbers.filter(({wording, label}) => wording === number.wording && label === number.label);
		const {length} = alike(outputs[0]);
		const fromEnd = alike(outputs[0]).indexOf(number) - length;
		const counts = outputs.map((numbers) => alike(numbers).length).filter(Boolean);
		const repeats = counts.some((count) => count !== length);
		if (counts.length * 2 <= outputs.length || (repeats && fromEnd < -1)) return [];

		function read(outcome: Outcome): number | undefined {
			// The first inputs have counts below a thousand, so they do not show how a larger one is written.
			const plain = alike(numbersOf(outcome, match));
			const numbers = plain.length === length && !repeats ? plain : alike(numbersOf(outcome, match, true));
			const value = numbers.at(fromEnd)?.value;
			return Number.isNaN(value) ? undefined : value;
		}
		const values = outcomes.map(read);
		return {...number, read, values, varies: new Set(values).size > 1, repeats};
	});
}
