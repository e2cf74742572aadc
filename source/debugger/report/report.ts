/** Pieces that the reports of `diagnose` and `check` share. */
import {padColumns, plural} from '../../common/text.js';
import {wrapText} from '../../common/wrap.js';
import {motionsText} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import type {Example} from '../mistakes/example.js';

const width = 78;

export const indented = (lines: readonly string[], spaces: number): string[] =>
	lines.map((line) => (line ? ' '.repeat(spaces) + line : line));

export const paragraph = (text: string, spaces = 0): string[] =>
	indented(wrapText(text, width - spaces), spaces);

/** `part 2 (10 knots)`, or just `3 knots`. */
export const ropeName = (knots: number): string =>
	partKnots.includes(knots) ? `part ${partKnots.indexOf(knots) + 1} (${knots} knots)` : plural(knots, 'knot');

export const exampleJson = ({
	motions,
	right,
	wrong,
}: Example): {input: string; right: number; wrong: number} => ({
	input: motionsText(motions),
	right,
	wrong,
});

export const columns = (rows: string[][]): string[] =>
	indented(
		padColumns(rows).map((row) => row.join('    ').trimEnd()),
		4,
	);

export const sideBySide = (...blocks: string[][]): string[] =>
	columns(blocks[0].map((_, row) => blocks.map((block) => block[row])));
