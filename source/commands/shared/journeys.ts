/** The rope that a command's flags ask for, and the one to compare it with. */
import type {RopeFinding} from '../../debugger/compare/compare-rope.js';
import type {Journey} from '../../rope/journey.js';
import {defaultKnots, type Rule} from '../../rope/rule.js';
import {Timeline} from '../../rope/timeline.js';
import type {Input} from './input.js';
import {logInput} from './log-input.js';

type Values = {knots?: number; rule?: Rule; compare?: Rule; log?: string};

type Journeys = {journey: Journey; compared?: Journey; log?: RopeFinding};

export async function journeysOf(input: Input, {knots, rule, compare, log}: Values): Promise<Journeys> {
	const under = (source: Rule | undefined, length = knots ?? defaultKnots): Timeline =>
		new Timeline(input.motions, length, source);
	if (log === undefined) return {journey: under(rule), compared: compare && under(compare)};
	const finding = await logInput(log, input, knots);
	return {journey: under(rule, finding.rope.knots), compared: finding.journey, log: finding};
}
