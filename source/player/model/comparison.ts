import {origin, pointText, same} from '../../common/geometry.js';
import {explanationsAt, knotName, namesText, outcomeText} from '../../rope/explain.js';
import type {Journey} from '../../rope/journey.js';

/** How two ropes stand at a step, in at most three lines. Where they part, it says what each rule did. */
export function comparisonLines(journey: Journey, rival: Journey, step: number): string[] {
	const [ours, theirs] = [explanationsAt(journey, step), explanationsAt(rival, step)];
	const apart = ours.filter(({knot, to}) => !same(to, theirs[knot].to));
	if (apart.length === 0) return ['The ropes are together.'];

	const name = (knot: number): string => knotName(knot, journey.knots);
	const [{knot, gap, doubleGap}] = apart;
	const parting = ours.every(({knot, from}) => same(from, theirs[knot].from));
	const width = Math.max(journey.source.id.length, rival.source.id.length) + 1;
	const names = namesText(
		apart.map((each) => name(each.knot)),
		10,
	);
	const cause = doubleGap ? 'two on both axes' : pointText(gap ?? origin);
	const heading = parting
		? `The ropes part at knot ${name(knot)}, whose gap to knot ${name(knot - 1)} was ${cause}.`
		: `The ropes differ at ${apart.length === 1 ? 'knot' : 'knots'} ${names}.`;
	return [
		heading,
		`${`${journey.source.id}:`.padEnd(width)} knot ${name(knot)} ${outcomeText(ours[knot])}`,
		`${`${rival.source.id}:`.padEnd(width)} knot ${name(knot)} ${outcomeText(theirs[knot])}`,
	];
}
