/** How two ropes stand to each other, in words for the player, the screen reader and pictures. */
import {pointText} from '../common/geometry.js';
import {explanationsAt, knotName, namesText, outcomeText} from './explain.js';
import {type Instant, type Journey, knotsAtInstant} from './journey.js';
import {isRule, standard} from './rule.js';
import {differs, firstDifferentKnot} from './search.js';

/** What to call a rope in a comparison. A log may be right, so only a rule is called wrong. */
export const roleOf = ({source}: Journey): string =>
	source === standard ? 'right' : isRule(source) ? 'wrong' : source.id;

export function titleOf(journey: Journey): string {
	const role = roleOf(journey);
	return role === 'right' ? '✓ right rope' : role === 'wrong' ? `✗ wrong: ${journey.source.id}` : role;
}

/** At most three lines. Where the ropes differ, it says what each did with the first knot that does. */
export function comparisonLines(journey: Journey, compared: Journey, instant: Instant): string[] {
	const {step} = instant;
	const [ours, theirs] = [knotsAtInstant(journey, instant), knotsAtInstant(compared, instant)];
	if (!theirs.some(Boolean)) return [`This step is not in ${compared.source.id}.`];
	const apart = [...ours.keys()].filter((knot) => differs(ours, theirs, knot));
	if (apart.length === 0)
		return [
			theirs.every(Boolean)
				? 'The ropes are together at this step.'
				: `The knots in ${compared.source.id} are in the same cells.`,
		];

	const name = (knot: number): string => knotName(knot, journey.knots);
	const [knot] = apart;
	const before = compared.knotsAt(Math.max(0, step - 1));
	const parting = before[knot] && firstDifferentKnot(journey.knotsAt(Math.max(0, step - 1)), before) < 0;
	const explained = [journey, compared].map((each) =>
		explanationsAt(each, step).find((one) => one.knot === knot),
	);
	const {gap, doubleGap} = explained[0] ?? {};
	const cause = gap ? `, whose gap was ${doubleGap ? 'two on both axes' : pointText(gap)}` : '';
	const heading = parting
		? `The ropes part at knot ${name(knot)}${cause}.`
		: `The ropes differ at ${apart.length === 1 ? 'knot' : 'knots'} ${namesText(apart.map(name), 10)}.`;

	const alike = roleOf(journey) === roleOf(compared);
	const roles = [journey, compared].map((each) => `${alike ? each.source.id : roleOf(each)}:`);
	const outcomes = [ours, theirs].map(({[knot]: cell}, side) => {
		const explanation = explained[side];
		const what = explanation ? outcomeText(explanation) : `is at ${cell && pointText(cell)}`;
		return `${roles[side].padEnd(Math.max(roles[0].length, roles[1].length))} knot ${name(knot)} ${what}`;
	});
	return [heading, ...outcomes];
}

/** What the marks on the compared rope's trail mean. `stray` and `missed` are what they look like. */
export const legendLines = (compared: Journey, stray: string, missed: string): string[] => [
	`${stray}: cells that only ${roleOf(compared) === 'wrong' ? 'the wrong rope' : compared.source.id} has visited.`,
	...(compared.wholeTrail && missed ? [`${missed}: cells that it has missed.`] : []),
];
