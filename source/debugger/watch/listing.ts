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

/** A line that makes a call is recorded before it and after it. One of the two is dropped if it adds nothing. */
function withoutEchoes(events: TraceEvent[], marked: TraceEvent | undefined): TraceEvent[] {
	const hasValues = (event: TraceEvent): boolean =>
		event === marked || Object.keys(valuesOf(event)).length > 0;
	const merged = events.filter(
		(event, index) => hasValues(event) || events[index + 1]?.source !== event.source,
	);
	return merged.filter((event, index) => {
		const isBackFromCall = merged[index - 1]?.depth > event.depth;
		return (
			hasValues(event) ||
			event.kind === 'condition' ||
			!isBackFromCall ||
			merged.slice(0, index).every(({source}) => source !== event.source)
		);
	});
}

function fold({events: all, marked}: Passage): TraceEvent[] {
	// The end of a loop says nothing, and lines long before the end are too far from it to matter.
	let events = [...new Set(all)]
		.filter(({kind, outcome}) => kind !== 'loop' || outcome !== false)
		.slice(-1000);
	const length = (): number => withoutEchoes(events, marked).length;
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

	events = withoutEchoes(events, marked);
	const end = marked ? Math.max(mostLines, events.indexOf(marked) + 1) : events.length;
	return events.slice(0, end).slice(-mostLines);
}

/** `wrongCell` is for a marked line that stored a position. */
export function listingOf(passage: Passage, wrongCell?: RanLine['wrongCell']): RanLine[] {
	return fold(passage).map((event) => ({
		...event.source,
		depth: event.depth,
		values: valuesOf(event),
		outcome: event.kind === 'condition' ? event.outcome : undefined,
		isMarked: event === passage.marked,
		wrongCell: event === passage.marked ? wrongCell : undefined,
	}));
}
