/** Pieces that the reports of `diagnose` and `check` share. */

import wrapAnsi from 'wrap-ansi';
import {plural} from '../../common/text.js';
import {type Motion, motionText} from '../../motions/motions.js';
import {partNumber} from '../../rope/rule.js';
import type {Mistake} from '../mistakes/mistake.js';

const width = 78;

export const indented = (lines: readonly string[], spaces: number): string[] =>
	lines.map((line) => (line ? ' '.repeat(spaces) + line : line));

export const paragraph = (text: string, spaces = 0): string[] =>
	indented(wrapAnsi(text, width - spaces).split('\n'), spaces);

/** `part 2 (10 knots)`, or just `3 knots`. */
export const partWithKnots = (knots: number): string =>
	partNumber(knots) ? `part ${partNumber(knots)} (${knots} knots)` : plural(knots, 'knot');

/** A section is a list of lines. The report has a blank line between each two that are not empty. */
export type Section = string[];

export function sectionsText(sections: Section[]): string {
	const texts = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
	return `${texts.join('\n\n')}\n`;
}

export const mistakeLines = ({id, description, advice}: Mistake): string[] =>
	paragraph(`${id}: ${description} ${advice}`, 2);

const motionsShown = 24;

/** A sentence that introduces an input, with the input on the same line if it fits. */
export function withInput(sentence: string, motions: Motion[]): Section {
	const rest = motions.length - motionsShown;
	const shown = motions.slice(0, motionsShown).map(motionText).join(', ');
	const list = rest > 0 ? `${shown} and ${plural(rest, 'more line')}, which --json gives` : shown;
	const oneLine = `${sentence}:  ${list}`;
	if (oneLine.length < 80) return [oneLine];
	// Lines are wrapped between motions, and not inside one.
	const wrapped = paragraph(list.replace(/\b([RULD]) /g, '$1_'), 4).map((line) => line.replaceAll('_', ' '));
	return [...paragraph(`${sentence}:`), ...wrapped];
}
