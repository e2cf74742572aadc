/**
 * Reads what the recorders write. A trace has one line of JSON, `[place, changes]`, for each line of the program
 * that has run. A line that makes a call is written twice: before the call, and after it returns.
 */
import {countUpTo} from '../../common/sorted.js';
import type {SourceLine} from '../../rope/journey.js';

/** `depth` is the number of calls in progress. The place is null for lines that ran too often to be recorded. */
export type Place = [file: string, line: number, depth: number];

/**
 * A variable's value, reduced to its numbers. A string is a number that JSON lacks, such as `NaN`. Besides its own
 * fields, a collection has `-1` (its last item), `#size` and `#distinct`, and anything mutable has an `#id`.
 */
export type Description = number | string | {[field: string]: Description | undefined};

/** The variables that differ from when they were last written, each named as `scope name`. */
type Changes = Record<string, Description>;

export const limits = {
	/** A collection with more items than this is not looked into. */
	items: 16,
	/** How deep to look into one variable, and at how many objects. A linked list of knots is deep. */
	depth: 13,
	objects: 80,
	distinctItems: 2000,
	/** A line that runs more often than this is filling or printing a grid, and is skipped from then on. */
	runsOfLine: 5000,
	/** Recording stops at either of these, and the program runs on. */
	bytes: 32 * 2 ** 20,
	seconds: 10,
};

export type Limits = typeof limits;

/** A line of the user's that ran. `time` is its place in the trace, and `code` lacks its comment and strings. */
export type TraceEvent = {time: number; source: SourceLine; code: string; depth: number};

/** The history of one number in the program, such as `knots[3].x`. */
export class History {
	readonly times: number[] = [];
	readonly values: number[] = [];

	/** `path` is the scope, the variable's name and then each field. */
	constructor(readonly path: string[]) {}

	add(time: number, value: number): void {
		if (Object.is(this.values.at(-1), value)) return;
		this.times.push(time);
		this.values.push(value);
	}

	/** The time of the last change up to `time`, or -1. */
	lastChange(time: number): number {
		return this.changesIn(0, time).at(-1) ?? -1;
	}

	/** NaN before the number exists. */
	at(time: number): number {
		return this.values[countUpTo(this.times, this.times.length, time) - 1] ?? Number.NaN;
	}

	/** The times from `first` to `last`, both included, at which it changed. */
	changesIn(first: number, last: number): number[] {
		const {times} = this;
		return times.slice(countUpTo(times, times.length, first - 1), countUpTo(times, times.length, last));
	}
}

export type Trace = {events: (TraceEvent | undefined)[]; histories: Map<string, History>};

/** From `first` to `last`, both included. */
export const eventsIn = ({events}: Trace, first: number, last: number): TraceEvent[] =>
	events.slice(first, last + 1).filter((event) => event !== undefined);

const codeOf = ({lines, line, file}: SourceLine): string =>
	lines[line - 1]
		.slice(0, 500)
		.replace(/(?<!f)(["']).*?\1/g, '""')
		.replace(file.endsWith('.py') ? /#.*/ : /\/\/.*/, '');

export const keyOf = (path: readonly string[]): string => path.join('\0');

/** `sourceLineOf` must give the same object each time that it is asked for a line. */
export function readTrace(
	text: string,
	sourceLineOf: (file: string, line: number) => SourceLine | undefined,
): Trace {
	const events: Trace['events'] = [];
	const histories = new Map<string, History>();

	function note(path: string[], description: Description | undefined): void {
		if (typeof description === 'object') {
			for (const [field, value] of Object.entries(description)) note([...path, field], value);
			return;
		}
		const history = histories.get(keyOf(path)) ?? new History(path);
		histories.set(keyOf(path), history);
		history.add(events.length, Number(description) + 0);
	}

	// What follows the last newline is empty, or was cut short.
	for (const line of text.split('\n').slice(0, -1)) {
		const [place, changes]: [Place | null, Changes] = JSON.parse(line);
		for (const [variable, description] of Object.entries(changes)) {
			const space = variable.lastIndexOf(' ');
			note([variable.slice(0, space), variable.slice(space + 1)], description);
		}
		const source = place && sourceLineOf(place[0], place[1]);
		events.push(source ? {time: events.length, source, code: codeOf(source), depth: place[2]} : undefined);
	}
	return {events, histories};
}
