/** What the player says over the board: a knot's turn, and a cell's history. */
import {pointText} from '../../common/geometry.js';
import {plural} from '../../common/text.js';
import {type Explanation, explanationsAt, knotName, outcomeText, trailOwner} from '../../rope/explain.js';
import {trailStep} from '../../rope/journey.js';
import {visitsOf} from '../../rope/visits.js';
import {hasVisits, type State} from './state.js';

export const turnText = (each: Explanation): string =>
	`${each.gap ? `gap ${pointText(each.gap)}, ` : ''}${outcomeText(each)}`;

/** When going knot by knot, the line of the explanation for the knot whose turn it is. */
export function turnNote({journey, step, knot}: State): string | undefined {
	const turn = knot === undefined ? undefined : explanationsAt(journey, step)[knot];
	return (
		turn &&
		`${turn.knot === 0 ? 'The head' : `Knot ${knotName(turn.knot, journey.knots)}:`} ${turnText(turn)}`
	);
}

export function historyNote(state: State): string | undefined {
	const {journey, mark} = state;
	if (!mark) return undefined;
	if (!hasVisits(state)) return `${pointText(mark)}: counting its visits`;
	const visits = visitsOf(journey);
	const index = visits.indexOf(mark);
	if (index === undefined) return `${pointText(mark)}: never visited by ${trailOwner(journey)}`;
	const step = trailStep(journey, state);
	const first = journey.trailTo(step).stepOf(index);
	const when = `step ${first}, ${first === 0 ? 'the start' : `line ${journey.motions.lineAt(first)}`}`;
	if (first > step) return `${pointText(mark)}: not visited yet; its turn comes at ${when}`;
	return `${pointText(mark)}: first visited at ${when}; ${plural(visits.mostAmong(index, index, step), 'visit')} so far`;
}
