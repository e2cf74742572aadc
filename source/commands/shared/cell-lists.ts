/** The visited cells as lines, in order of first visit. */
import type {Axes} from '../../common/axes.js';
import {type Journey, visitedAt} from '../../rope/journey.js';
import {Visits} from '../../rope/visits.js';
import type {Piece} from './stream.js';

export function* cellLines(journey: Journey, step: number, axes: Axes): Generator<Piece> {
	yield* journey.prepare(step);
	const [trail, count] = [journey.trailTo(step), visitedAt(journey, step)];
	for (let index = 0; index < count; index++) yield `${axes.convert(trail.cell(index))}\n`;
}

export function* visitLines(journey: Journey, step: number, axes: Axes): Generator<Piece> {
	const visits = new Visits(journey);
	yield* visits.prepare(step);
	const [trail, count] = [journey.trailTo(step), visitedAt(journey, step)];
	yield `${[...axes.names, 'first', 'visits'].join('\t')}\n`;
	for (let index = 0; index < count; index++) {
		yield `${[...axes.convert(trail.cell(index)), trail.stepOf(index), visits.mostAmong(index, index, step)].join('\t')}\n`;
	}
}
