/** What the lines of a Python or JavaScript program do, judged roughly from their text. */
import {eventsIn, type Trace, type TraceEvent} from './trace.js';

export const isLoop = ({code}: TraceEvent): boolean =>
	/^\s*(for|while)\b|\.(forEach|map|reduce)\(/.test(code);

export const compares = ({code}: TraceEvent): boolean => /[=!]=|[^=-]>|<| in /.test(code);

export const isCondition = (event: TraceEvent): boolean =>
	/\b(if|elif|while|case|switch|match)\b/.test(event.code) ||
	(compares(event) && !/^\s*for\b/.test(event.code));

/** Arithmetic in an index, as in `knots[i - 1]`, does not count. */
export const hasArithmetic = ({code}: TraceEvent): boolean => /[-+*/]/.test(withoutIndices(code));

const withoutIndices = (code: string): string => code.replace(/(?<=[\w\]])\[[^[\]]*\]/g, '');

const keywords = /^(if|elif|else|for|of|not|and|or|in|return|const|let|var|self|this|\d.*)$/;

export const namesIn = (code: string): string[] =>
	(code.match(/[\w$]+/g) ?? []).filter((name) => !keywords.test(name));

function namesAssigned({code}: TraceEvent): string[] {
	const assignment = /^\s*for\b(.*?)\b(?:in|of)\b|^(.*?)(?:(?<![=!<>])=(?![=>])|\+\+|--|\.append\(|\.push\()/;
	const [, loopVariables, target = ''] = assignment.exec(withoutIndices(code)) ?? [];
	return namesIn(loopVariables ?? target.replace(/^.*\bif\b.*[:)]/, ''));
}

/** A line that ran, and going back to `first`, the lines that set its variables, returned to it or called it. */
export function withInputs(
	trace: Trace,
	last: TraceEvent,
	first: number,
	ignores?: (event: TraceEvent) => boolean,
): TraceEvent[] {
	const inputs = [last];
	const names = new Set(namesIn(last.code));
	let outermost = last.depth;
	for (const event of eventsIn(trace, first, last.time - 1).reverse()) {
		const next = inputs[inputs.length - 1];
		const isReturn = next.time === event.time + 1 && event.depth > next.depth;
		const isCall = event.depth < outermost;
		outermost = Math.min(outermost, event.depth);
		if (!isReturn && !isCall && !namesAssigned(event).some((name) => names.has(name))) continue;
		if (ignores?.(event)) continue;
		inputs.push(event);
		for (const name of namesIn(event.code)) names.add(name);
	}
	return inputs;
}
