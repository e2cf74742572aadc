/** A recorded run: the lines that ran, and the history of every number in the program's variables. */
import {countUpTo} from '../../common/sorted.js';
import type {SourceLine} from '../../rope/journey.js';
import type {Changes, RecordedLine, RecordedValue} from './trace-format.js';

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
		return this.times[countUpTo(this.times, this.times.length, time) - 1] ?? -1;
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

	function note(path: string[], description: RecordedValue | undefined): void {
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
		const [place, changes]: [RecordedLine | null, Changes] = JSON.parse(line);
		for (const [variable, description] of Object.entries(changes)) {
			const space = variable.lastIndexOf(' ');
			note([variable.slice(0, space), variable.slice(space + 1)], description);
		}
		const source = place && sourceLineOf(place[0], place[1]);
		events.push(source ? {time: events.length, source, code: codeOf(source), depth: place[2]} : undefined);
	}
	return {events, histories};
}
