import {origin, same} from '../../common/geometry.js';
import {plural} from '../../common/text.js';
import {partKnots} from '../../rope/rule.js';
import type {Finding} from '../log/index.js';

/** What a log shows, in a line for the player, which has the same axes for both ropes. */
export function logNotice({firstWrong, stopsAt, knots, length, frame}: Finding): string {
	const plain = same(frame.start, origin) && same(frame.axes.write([1, 2]), [1, 2]);
	if (firstWrong)
		return `Your log first goes wrong at step ${firstWrong.step}${plain ? '' : ' (shown with y up from 0, 0)'}`;
	if (length !== knots || !partKnots.includes(knots))
		return `Your log's positions are right, but it has ${plural(length, 'knot')}`;
	return stopsAt === undefined
		? 'Every position in your log is right'
		: `Your log is right until it stops, at step ${stopsAt}`;
}
