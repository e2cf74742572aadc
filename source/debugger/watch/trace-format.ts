/**
 * What the recorders write, and how much. A trace has one line of JSON, `[line, changes]`, for each line of the program
 * that has run. A line that makes a call is written twice: before the call, and after it returns.
 */

/** What the language's parser says about a line. `assigns` has the plain variables that it sets. */
export type Statement = {
	file: string;
	line: number;
	/** How many lines it takes, without its body. */
	length: number;
	kind?: 'loop' | 'condition' | 'function';
	assigns: string[];
};

export type RecordedLine = Statement & {
	/** The number of calls in progress. */
	depth: number;
	/** Whether a condition held, or a loop went round again. */
	outcome?: boolean;
};

/**
 * A variable's value, reduced to its numbers. A string is anything else as the language writes it, such as `NaN` or
 * `'R'`. Besides its own fields, a collection has `-1` (its last item) and `#size`, and anything mutable
 * has an `#id`.
 */
export type RecordedValue = number | string | {[field: string]: RecordedValue};

/** The variables that the line assigned or changed, innermost first. */
export type Changes = [scope: string, name: string, value: RecordedValue][];

export const settings = {
	/** A collection with more items than this is not looked into, and a longer string is not recorded. */
	items: 22,
	/** How deep to look into one variable, and at how many objects. A linked list of knots is deep. */
	depth: 13,
	objects: 260,
	/** A line that runs more often than this is filling or printing a grid, and is skipped from then on. */
	runsOfLine: 5000,
	/** Recording stops at this size, and the program runs on. */
	bytes: 32 * 2 ** 20,
};
