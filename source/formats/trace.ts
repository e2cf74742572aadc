/** The formats of `rope trace`. Each turns one state of a rope into text, and has no state of its own. */

import {type Axes, cellText} from '../common/axes.js';
import {manhattan, minus, type Point, type Size} from '../common/geometry.js';
import {type Motions, motionText, placeOfStep} from '../motions/motions.js';
import {doubleGapNote, type Explanation, explainStep, knotName, outcomeText} from '../rope/explain.js';
import {type Rule, standard} from '../rope/rule.js';
import {boardText, windowFor} from './board-text.js';

type TraceOptions = {motions: Motions; knots: number; rule: Rule; axes: Axes; size: Size | undefined};

/** A step to print. `before` is the rope one step earlier, and `previous` the step printed last, if any. */
export type Entry = {
	step: number;
	motion: number;
	knots: Point[];
	before: Point[];
	previous: number | undefined;
};

type Format = (options: TraceOptions) => (entry: Entry) => string;

const boards: Format = ({motions, axes, size}) => {
	const window = windowFor(motions.bounds, size);
	return ({step, motion, knots, previous}) => {
		const title = step === 0 ? 'Initial State' : motionText(motions.at(motion));
		const sameMotion = previous !== undefined && previous > motions.startOf(motion);
		const heading = sameMotion ? '' : `== ${title} ==\n\n`;
		const label = window ? `step ${step}, ` : '';
		return `${previous === undefined ? '' : '\n'}${heading}${label}${boardText(knots, motions.bounds, window, axes)}\n`;
	};
};

const log: Format = ({motions, knots: knotCount, axes}) => {
	const show = (cell: Point): string => cellText(cell, axes);
	const name = (knot: number): string => knotName(knot, knotCount).padStart(String(knotCount - 1).length);
	const line = (explanation: Explanation): string => {
		const {knot, gap, doubleGap} = explanation;
		const cause = gap
			? `gap ${show(gap)} to knot ${knotName(knot - 1, knotCount)}, distance ${manhattan(gap)}: `
			: '';
		return `  ${name(knot)}  ${cause}${outcomeText(explanation, show)}${doubleGap ? `; ${doubleGapNote}` : ''}\n`;
	};
	return ({step, knots, before, previous}) => {
		if (step === 0) return `step 0: every knot is at ${show(knots[0])}\n`;
		const place = placeOfStep(motions, step).join(', ');
		return `${previous === undefined ? '' : '\n'}step ${step}: ${place}\n${explainStep(before, knots).map(line).join('')}`;
	};
};

const table: Format = ({knots: knotCount, axes}) => {
	const names = Array.from({length: knotCount}, (_, knot) => knotName(knot, knotCount));
	const header = [
		'step',
		...names.flatMap((name) => axes.names.map((axis) => `${name}.${axis}`)),
		...names.slice(1).map((name) => `${name}.distance`),
	];
	return ({step, knots, previous}) => {
		const distances = knots.slice(1).map((cell, leader) => manhattan(minus(knots[leader], cell)));
		const row = [step, ...knots.map((cell) => axes.convert(cell).join('\t')), ...distances];
		return `${previous === undefined ? `${header.join('\t')}\n` : ''}${row.join('\t')}\n`;
	};
};

const jsonl: Format =
	({motions, axes, rule}) =>
	({step, knots}) =>
		`${JSON.stringify({
			step,
			line: motions.lineAt(step),
			knots: knots.map(axes.convert),
			rule: rule === standard ? undefined : rule.id,
		})}\n`;

export const traceFormats = {boards, log, table, jsonl};
