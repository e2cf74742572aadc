/** Finds the lines of a log that give a rope: those that start with `rope`, and the JSON Lines of `rope trace`. */
import {stripVTControlCharacters} from 'node:util';
import {UserError} from '../../common/errors.js';
import type {Point} from '../../common/geometry.js';
import {quote} from '../../common/text.js';
import type {Work} from '../../common/work.js';
import {maxKnots} from '../../rope/rule.js';

/** `number` counts from 1. Only the JSON of `rope trace` gives its `step`. */
export type RopeLine = {number: number; text: string; step?: number};

/** A log that cannot be judged. */
export class LogError extends UserError {}

const markedLine = /^\s*rope(?![\w-])/;
const traceLine = /^\s*\{\s*"step":\s*(\d+),.*"knots":\s*(?=\[)/;

/** Digits in a name, such as `int64`, are no number. A minus sign straight after a digit is a separator, as in `3-4`. */
const number = /(?<![\w.])(-?\d+(?:\.\d+)?)(?:([-+]\d+(?:\.\d+)?)j|(j))?(?!\w)/g;

/** The knots on a line, as the program wrote them. An odd number at the end is left without its pair. */
export function knotsOn({text}: RopeLine): Point[] {
	const list = traceLine.test(text) ? text.replace(traceLine, '').split(']]')[0] : text;
	const values: number[] = [];
	for (const [, first, imaginary, isOnlyImaginary] of list.matchAll(number)) {
		// Python writes a complex number as `(3+4j)`, or as `4j` if its real part is 0.
		if (isOnlyImaginary) values.push(0);
		values.push(Number(first));
		if (imaginary) values.push(Number(imaginary));
	}
	return values.flatMap((value, index): Point[] => (index % 2 === 0 ? [[value, values[index + 1]]] : []));
}

function problemWith({text}: RopeLine, knots: Point[]): string | undefined {
	if (text.split(/[[({]/).length > text.split(/[\])}]/).length)
		return 'does not close its brackets. Print the whole rope on one line';
	if (knots.length === 0 || knots.at(-1)?.[1] === undefined) return 'does not have two numbers for each knot';
	return knots.length > maxKnots ? `has more than ${maxKnots} knots` : undefined;
}

/** The lines for each length of rope. */
export function* ropeLinesIn(log: string): Work<Map<number, RopeLine[]>> {
	const byLength = new Map<number, RopeLine[]>();
	let count = 0;
	for (const {0: raw, index} of log.matchAll(/^[^\n]*\n?/gm)) {
		if (++count % 5000 === 0) yield index / log.length;
		const text = (raw.includes('\x1b') ? stripVTControlCharacters(raw) : raw).trimEnd();
		const step = traceLine.exec(text)?.[1];
		if (step === undefined && !markedLine.test(text)) continue;
		const line = {number: count, text, step: step === undefined ? undefined : Number(step)};
		const knots = knotsOn(line);
		const problem = problemWith(line, knots);
		// A program that is killed leaves its last line cut short.
		const isCutShort = !raw.endsWith('\n') && byLength.size > 0 && (problem || !byLength.has(knots.length));
		if (isCutShort) break;
		if (problem) throw new LogError(`line ${count} of the log ${problem}: ${quote(text)}`);
		if (!byLength.has(knots.length)) byLength.set(knots.length, []);
		byLength.get(knots.length)?.push(line);
		if (byLength.size > 2)
			throw new LogError(
				`line ${count} of the log has a third length of rope. Print every knot on every line`,
			);
	}
	return byLength;
}
