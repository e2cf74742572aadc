/**
 * What the recorders write, and how much. A trace has one line of JSON, `[place, changes]`, for each line of the program
 * that has run. A line that makes a call is written twice: before the call, and after it returns.
 */

/** `depth` is the number of calls in progress. The place is null for lines that ran too often to be recorded. */
export type RecordedLine = [file: string, line: number, depth: number];

/**
 * A variable's value, reduced to its numbers. A string is a number that JSON lacks, such as `NaN`. Besides its own
 * fields, a collection has `-1` (its last item), `#size` and `#distinct`, and anything mutable has an `#id`.
 */
export type RecordedValue = number | string | {[field: string]: RecordedValue | undefined};

/** The variables that differ from when they were last written, each named as `scope name`. */
export type Changes = Record<string, RecordedValue>;

export const settings = {
	/** Variables are compared only after a line that matches this: one that assigns, loops or calls a method. */
	mayStore: String.raw`[^=!<>]=(?![=>])|\+\+|--|\bfor\b|\.(?!abs|sign|max)\w+\(`,
	/** A collection with more items than this is not looked into. */
	items: 20,
	/** How deep to look into one variable, and at how many objects. A linked list of knots is deep. */
	depth: 13,
	objects: 80,
	distinctItems: 2000,
	/** A line that runs more often than this is filling or printing a grid, and is skipped from then on. */
	runsOfLine: 5000,
	/** Recording stops at either of these, and the program runs on. */
	bytes: 16 * 2 ** 20,
	lines: 100_000,
};
