/** How two ropes differ and why, in words for the player, the screen reader and pictures. */
import {boundsAt, minus, type Point, same} from '../common/geometry.js';
import {plural} from '../common/text.js';
import {capitalised, knotName, knotPhrase, namesText, offsetText} from './explain.js';
import {type Instant, type Journey, knotsAtInstant} from './journey.js';
import {isRule, standard} from './rule.js';
import {differs, firstDifferentKnot} from './search.js';
import {type WrongRule, wrongRules} from './wrong-rules.js';

export type Comparison = {
	journey: Journey;
	compared: Journey;
	/** The result of `findFirstDifference` over the whole run. Undefined until that is known. */
	firstDifference?: number | 'none';
};

/** The knot at which two ropes that were the same one step earlier now differ. */
export type NewDifference = {
	knot: number;
	/** The cell that the knot had in both ropes, and its cell in each now. */
	from: Point;
	cell: Point;
	comparedCell: Point;
	/** Only for a wrong rule that is based on it, since otherwise it explains nothing. */
	leaderPreviousCell: Point | undefined;
};

/** `extra` cells were visited only by the compared rope, and `missed` cells only by the other. */
export type LegendEntry = {cells: 'extra' | 'missed'; text: string};

/** Whether two rules give the same rope at every step. A log is never called that, as it may omit steps. */
export const isIdentical = ({compared, firstDifference}: Comparison): boolean =>
	firstDifference === 'none' && isRule(compared.source);

/** The wrong rule, if the comparison is between one and the correct rule. */
function wrongRuleIn({journey, compared}: Comparison): WrongRule | undefined {
	if (journey.source !== standard && compared.source !== standard) return undefined;
	return wrongRules.find(({id}) => id === journey.source.id || id === compared.source.id);
}

/** What to call a rope in a sentence or a column: `correct`, a wrong rule's id, or `your log`. */
export const ropeName = ({source}: Journey): string => (source === standard ? 'correct' : source.id);

/** The heading of one side. A log may be correct, so only a rule is marked wrong, and only if it goes wrong. */
export function titleOf(side: Journey, identical = false): string {
	if (side.source === standard) return '✓ correct';
	return isRule(side.source) && !identical ? `✗ wrong: ${side.source.id}` : side.source.id;
}

export function newDifferenceAt(comparison: Comparison, instant: Instant): NewDifference | undefined {
	const {journey, compared} = comparison;
	if (instant.step === 0) return undefined;
	const [ours, theirs] = [knotsAtInstant(journey, instant), knotsAtInstant(compared, instant)];
	const [oursBefore, theirsBefore] = [journey.knotsAt(instant.step - 1), compared.knotsAt(instant.step - 1)];
	const knot = firstDifferentKnot(ours, theirs);
	const [from, cell, comparedCell] = [theirsBefore[knot], ours[knot], theirs[knot]];
	if (!from || !cell || !comparedCell || firstDifferentKnot(oursBefore, theirsBefore) >= 0) return undefined;
	const leaderPreviousCell = wrongRuleIn(comparison)?.usesPreviousCell ? oursBefore[knot - 1] : undefined;
	return {knot, from, cell, comparedCell, leaderPreviousCell};
}

/** What the knot did in each rope: `knot 2 should move 1 right, but it stayed`. */
function movesText({journey, compared}: Comparison, {knot, from, cell, comparedCell}: NewDifference): string {
	const name = knotPhrase(knot, journey.knots);
	const did = (to: Point): string => (same(from, to) ? 'stayed' : `moved ${offsetText(minus(to, from))}`);
	const should = (to: Point): string => (same(from, to) ? 'stay' : `move ${offsetText(minus(to, from))}`);
	if (journey.source === standard) return `${name} should ${should(cell)}, but it ${did(comparedCell)}`;
	if (compared.source === standard) return `${name} should ${should(comparedCell)}, but it ${did(cell)}`;
	return `${name} ${did(cell)} in ${ropeName(journey)}, but ${did(comparedCell)} in ${ropeName(compared)}`;
}

const passesPart1Text = 'A head never moves like that, so this rule passes part 1, which has 2 knots.';

/** The wrong rule's own reason, or else where the leader was. */
function whySentences(comparison: Comparison, {knot, from}: NewDifference, step: number): string[] {
	if (knot === 0) return [];
	const {journey} = comparison;
	const [name, leader] = [knotPhrase(knot, journey.knots), knotPhrase(knot - 1, journey.knots)];
	const rule = wrongRuleIn(comparison);
	if (rule) return [capitalised(rule.why(name, leader)), ...(rule.passesPart1 ? [passesPart1Text] : [])];
	const leaderCell = journey.knotsAt(step)[knot - 1];
	if (!leaderCell) return [];
	if (same(leaderCell, from)) return [`Its leader, ${leader}, was in the same cell.`];
	return [`Its leader, ${leader}, was ${offsetText(minus(leaderCell, from))} from it.`];
}

function identicalSentences(comparison: Comparison): string[] {
	const {knots} = comparison.journey;
	const heading = `With ${plural(knots, 'knot')}, the two ropes are identical at every step.`;
	if (knots === 1) return [heading, 'There is only a head, so no knot has to follow.'];
	const rule = wrongRuleIn(comparison);
	if (!rule) return [heading];
	const reason =
		knots === 2 && rule.passesPart1
			? 'The only leader here is the head, which never does that.'
			: 'That never happens with these motions.';
	return [heading, `This rule goes wrong only when ${rule.failsWhen}. ${reason}`];
}

/** A heading that says how the ropes compare at an instant, and then the reason if there is one. Not wrapped. */
export function comparisonSentences(comparison: Comparison, instant: Instant): string[] {
	if (isIdentical(comparison)) return identicalSentences(comparison);
	const {journey, compared, firstDifference} = comparison;

	const difference = newDifferenceAt(comparison, instant);
	if (difference) {
		const moves = movesText(comparison, difference);
		const heading =
			instant.step === firstDifference ? `First difference: ${moves}.` : `${capitalised(moves)}.`;
		return [heading, ...whySentences(comparison, difference, instant.step)];
	}

	const [ours, theirs] = [knotsAtInstant(journey, instant), knotsAtInstant(compared, instant)];
	if (!theirs.some(Boolean)) return [`This step is not in ${compared.source.id}.`];
	const different = [...ours.keys()].filter((knot) => differs(ours, theirs, knot));
	const names = different.map((knot) => knotName(knot, journey.knots));
	if (names.length > 0)
		return [`The ropes differ at ${names.length === 1 ? 'knot' : 'knots'} ${namesText(names, 10)}.`];
	if (theirs.every(Boolean)) return ['The ropes are the same at this step.'];
	return [`The knots in ${compared.source.id} are the same at this step.`];
}

/** A trail with more cells than this is not searched, and is assumed to have some of its own. */
const maxCellsSearched = 1000;

/** Whether one rope has visited a cell that the other has not. */
function hasOwnCells(journey: Journey, other: Journey, step: number): boolean {
	const [trail, otherTrail] = [journey.trailTo(step), other.trailTo(step)];
	const count = trail.countAt(step);
	if (count > maxCellsSearched) return true;
	for (let index = count - 1; index >= 0; index--) {
		if (!otherTrail.firstWithin(step, boundsAt(trail.cell(index)))) return true;
	}
	return false;
}

/** What the two extra colours on the compared rope's board mean. A colour that is absent is left out. */
export function legendOf(comparison: Comparison, step: number): LegendEntry[] {
	const {journey, compared, firstDifference = 0} = comparison;
	const sameSoFar = isRule(compared.source) && (firstDifference === 'none' || step < firstDifference);
	if (sameSoFar) return [];
	const legend: LegendEntry[] = [];
	if (hasOwnCells(compared, journey, step))
		legend.push({cells: 'extra', text: `visited only by ${ropeName(compared)}`});
	if (compared.wholeTrail && hasOwnCells(journey, compared, step))
		legend.push({cells: 'missed', text: `missed by ${ropeName(compared)}`});
	return legend;
}
