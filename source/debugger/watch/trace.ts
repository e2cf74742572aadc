/** A recorded run: the lines that ran, and the history of every number in the program's variables. */
import {countUpTo} from '../../common/sorted.js';
import type {Changes, RecordedLine, RecordedValue} from './trace-format.js';

/** A line of one of the user's files. `line` counts from 1. */
export type SourceLine = {file: string; line: number; text: string};

export type Change = {scope: string; name: string; before: RecordedValue | undefined; after: RecordedValue};

/** A line of the user's that ran. `time` is its place in the trace. */
export type TraceEvent = Omit<RecordedLine, 'file' | 'line'> & {
	time: number;
	source: SourceLine;
	/** The whole statement, on one line. */
	text: string;
	changes: Change[];
};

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

/** Whether a loop goes round again here, or a function is entered. */
export const startsPass = ({kind, outcome}: TraceEvent): boolean =>
	kind === 'function' || (kind === 'loop' && outcome !== false);

/** The calls that led to a line, outermost first, and each function's own first line with its arguments. */
export function callersOf(trace: Trace, event: TraceEvent): TraceEvent[] {
	const callers: TraceEvent[] = [];
	let {depth} = event;
	for (const each of eventsIn(trace, 0, event.time - 1).reverse()) {
		if (each.depth < depth || (each.depth === depth && each.kind === 'function')) callers.unshift(each);
		depth = Math.min(depth, each.depth);
	}
	return callers;
}

export const keyOf = (path: readonly string[]): string => path.join('\0');

/** `sourceLinesOf` gives the user's line for each line of a file that ran. */
export function readTrace(text: string, sourceLinesOf: (file: string) => (SourceLine | undefined)[]): Trace {
	const {events, histories}: Trace = {events: [], histories: new Map()};
	const latest = new Map<string, RecordedValue>();
	const files = new Map<string, (SourceLine | undefined)[]>();

	function note(path: string[], value: RecordedValue | undefined): void {
		const key = keyOf(path);
		if (typeof value === 'object') for (const field in value) note([...path, field], value[field]);
		else if (typeof value === 'number' && !histories.has(key)) histories.set(key, new History(path));
		if (typeof value !== 'object') histories.get(key)?.add(events.length, Number(value) + 0);
	}

	// What follows the last newline is empty, or was cut short.
	for (const json of text.split('\n').slice(0, -1)) {
		const [{file, line, ...recorded}, variables]: [RecordedLine, Changes] = JSON.parse(json);
		const changes = variables.map(([scope, name, after]) => {
			const before = latest.get(keyOf([scope, name]));
			latest.set(keyOf([scope, name]), after);
			note([scope, name], after);
			return {scope, name, before, after};
		});
		if (!files.has(file)) files.set(file, sourceLinesOf(file));
		const [source, ...rest] =
			files.get(file)?.slice(line - 1, line - 1 + Math.min(recorded.length, 12)) ?? [];
		const statement = [source?.text, ...rest.map((each) => each?.text.trim())].join(' ');
		events.push(source && {...recorded, time: events.length, source, text: statement, changes});
	}
	return {events, histories};
}
