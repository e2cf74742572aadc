import {standardCoordinates} from '../../common/axes.js';
import {origin, same} from '../../common/geometry.js';
import {plural} from '../../common/text.js';
import {partKnots} from '../../rope/rule.js';
import type {LogFinding} from '../log/index.js';

/** What a log shows, in one line for the player, which draws both ropes with y up from (0, 0). */
export function logNotice({firstWrong, loggedKnots, rope}: LogFinding): string {
	const {axes, start} = rope.coordinates;
	if (firstWrong) {
		const isConverted = axes !== standardCoordinates.axes || !same(start, origin);
		const verb = firstWrong.isExact ? 'first goes wrong at' : 'is wrong by';
		return `Your log ${verb} step ${firstWrong.step}${isConverted ? ' (shown with y up from 0, 0)' : ''}`;
	}
	if (loggedKnots !== rope.knots || !partKnots.includes(loggedKnots))
		return `Your log's positions are correct, but it has ${plural(loggedKnots, 'knot')}`;
	return rope.stopsAt === undefined
		? 'Every position read from your log is correct'
		: `Your log is correct until it stops, at step ${rope.stopsAt}`;
}
