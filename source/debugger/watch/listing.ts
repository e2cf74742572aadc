/** Folds the lines that ran into a listing that is short enough to read. */
import type {RanLine} from '../../rope/journey.js';
import type {TraceEvent} from './trace.js';
import type {Passage} from './turns.js';
import {valuesOf} from './values.js';

const mostLines = 25;

/** Each call that is made and finished within the events. */
function callsIn(events: TraceEvent[]): TraceEvent[][] {
	return events.flatMap(({kind, depth}, start) => {
		const end = events.findIndex((event, index) => index > start && event.depth < depth);
		return kind === 'function' && start > 0 && end > 0 ? [events.slice(start, end)] : [];
	});
}

/** Events in a row on one line become one row. A line that comes back from a call is left out if it adds nothing. */
function rowsOf(events: TraceEvent[], {marked, wrongCell}: Passage): RanLine[] {
	const rows: RanLine[] = [];
	for (const [index, event] of events.entries()) {
		const {source, text, depth, kind} = event;
		const isSameLine = events[index - 1]?.source === source && rows.at(-1)?.line === source.line;
		const row = (isSameLine && rows.pop()) || {...source, text, depth, values: {}, isMarked: false};
		Object.assign(row.values, valuesOf(event));
		if (kind === 'condition') row.outcome ??= event.outcome;
		if (event === marked) Object.assign(row, {isMarked: true, wrongCell});
		const isReturn =
			!isSameLine && events[index - 1]?.depth > depth && rows.some(({line}) => line === source.line);
		if (!isReturn || row.isMarked || row.outcome !== undefined || Object.keys(row.values).length > 0)
			rows.push(row);
	}
	return rows;
}

export function listingOf(passage: Passage): RanLine[] {
	const {marked} = passage;
	const all = [...new Set(passage.events)].filter((event) => event !== undefined);
	// The end of a loop says nothing, and lines long before the end are too far from it to matter.
	let events = all.filter(({kind, outcome}) => kind !== 'loop' || outcome !== false).slice(-1000);
	const isTooLong = (): boolean => rowsOf(events, passage).length > mostLines;
	const drop = (dropped: TraceEvent[]): void => {
		if (!dropped.some((event) => event === marked))
			events = events.filter((event) => !dropped.includes(event));
	};

	// A helper is shown once. If there are still too many lines, the smallest helpers go, and then every repeat.
	const calls = callsIn(events).sort((a, b) => a.length - b.length);
	const paths = calls.map((call) => call.map(({source}) => source.line).join());
	for (const [index, call] of calls.entries()) if (paths.indexOf(paths[index]) < index) drop(call);
	for (const call of calls) if (call.length <= 3 && isTooLong()) drop(call);
	for (const event of isTooLong() ? events : [])
		if (events.findLast(({source}) => source === event.source) !== event) drop([event]);

	const rows = rowsOf(events, passage);
	const end = marked ? Math.max(mostLines, rows.findIndex(({isMarked}) => isMarked) + 1) : rows.length;
	return rows.slice(0, end).slice(-mostLines);
}
