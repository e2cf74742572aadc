/** Folds the lines that ran into a listing that is short enough to read. */
import type {RanLine} from '../../rope/journey.js';
import type {TraceEvent} from './trace.js';
import type {Passage} from './turns.js';
import {valuesOf} from './values.js';

const mostLines = 25;

/** Each call that is made and finished within the events. */
function callsIn(events: TraceEvent[]): TraceEvent[][] {
	return events.flatMap(({kind, depth}, start) => {
		const end =
			kind === 'function' ? events.findIndex((event, index) => index > start && event.depth < depth) : -1;
		return start > 0 && end > 0 ? [events.slice(start, end)] : [];
	});
}

/** Events in a row on one line become one row. A line that comes back from a call is left out if it adds nothing. */
function rowsOf(events: TraceEvent[], marked: TraceEvent | undefined): RanLine[] {
	const rows: RanLine[] = [];
	for (const [index, event] of events.entries()) {
		const {source, text, depth, kind} = event;
		const outcome = kind === 'condition' ? event.outcome : undefined;
		const row = {...source, text, depth, values: valuesOf(event), outcome, isMarked: event === marked};
		const previous = events[index - 1];
		const last = previous?.source === source && rows.at(-1)?.line === source.line ? rows.pop() : undefined;
		const isEcho = previous?.depth > depth && rows.some(({line}) => line === source.line);
		if (last)
			rows.push({
				...last,
				values: {...last.values, ...row.values},
				outcome: last.outcome ?? outcome,
				isMarked: last.isMarked || row.isMarked,
			});
		else if (!isEcho || row.isMarked || outcome !== undefined || Object.keys(row.values).length > 0)
			rows.push(row);
	}
	return rows;
}

/** `wrongCell` is for a marked line that stored a position. */
export function listingOf({events: all, marked}: Passage, wrongCell?: RanLine['wrongCell']): RanLine[] {
	// The end of a loop says nothing, and lines long before the end are too far from it to matter.
	let events = [...new Set(all)]
		.filter(({kind, outcome}) => kind !== 'loop' || outcome !== false)
		.slice(-1000);
	const length = (): number => rowsOf(events, marked).length;
	const drop = (call: TraceEvent[]): void => {
		events = events.filter((event) => !call.includes(event));
	};

	// A helper is shown once. If there are still too many lines, the smallest helpers go, and then every repeat.
	const calls = callsIn(events).filter((call) => !marked || !call.includes(marked));
	const pathOf = (call: TraceEvent[]): string => call.map(({source}) => source.line).join();
	for (const call of calls) if (calls.find((other) => pathOf(other) === pathOf(call)) !== call) drop(call);
	for (const call of calls.toSorted((a, b) => a.length - b.length))
		if (call.length <= 3 && length() > mostLines) drop(call);
	if (length() > mostLines)
		events = events.filter(
			(event) => event === marked || events.findLast(({source}) => source === event.source) === event,
		);

	const rows = rowsOf(events, marked).map((row) => (row.isMarked ? {...row, wrongCell} : row));
	const end = marked ? Math.max(mostLines, rows.findIndex(({isMarked}) => isMarked) + 1) : rows.length;
	return rows.slice(0, end).slice(-mostLines);
}
