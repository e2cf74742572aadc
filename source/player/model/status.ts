/** The words of the header and the status line, which the screen reader gets too. */
import {pointText} from '../../common/geometry.js';
import {motionText} from '../../motions/motions.js';
import {knotName, trailOwner} from '../../rope/explain.js';
import {headAt, trailStep, visitedAt} from '../../rope/journey.js';
import {standard} from '../../rope/rule.js';
import {isBusy, lastStep, type State} from './state.js';

export function activity(state: State): string {
	if (isBusy(state)) return 'working';
	if (state.driving) return 'driving';
	if (!state.playing) return 'paused';
	return state.direction > 0 ? 'playing' : 'reverse';
}

/** No number has commas, because the count is the puzzle's answer and may be copied. */
export function statusFields(state: State): {name: string; value: string}[] {
	const {journey, step, knot, speed} = state;
	return [
		{name: 'step', value: `${step}/${lastStep(state)}`},
		...(knot === undefined ? [] : [{name: 'knot', value: knotName(knot, journey.knots)}]),
		{name: 'visited', value: String(visitedAt(journey, trailStep(journey, state)))},
		{name: 'knots', value: String(journey.knots)},
		...(state.driving ? [] : [{name: 'speed', value: `${speed}/s`}]),
	];
}

/** The reasons why the count is not the puzzle's. */
export const warnings = ({journey}: State): string[] => [
	...(journey.source === standard ? [] : [`wrong rule ${journey.source.id}`]),
	...(journey.trailKnot === journey.knots - 1 ? [] : [`trail of ${trailOwner(journey)}`]),
];

/** The motion that made this step, and where the head is. The demonstration leaves out the motion. */
export function position({journey, step, driving, subtitle}: State): string[] {
	const {motions} = journey;
	const head = `head at ${pointText(headAt(journey, step))}`;
	if (step === 0 || driving || subtitle) return [head];
	return [`line ${motions.lineAt(step)}: ${motionText(motions.at(motions.indexAt(step)))}`, head];
}
