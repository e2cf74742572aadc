/** What `check --play` shows. */
import {Motions} from '../../motions/motions.js';
import type {Journey} from '../../rope/journey.js';
import {Timeline} from '../../rope/timeline.js';
import type {Failure} from '../check.js';
import {firstWrongMove, type Moment} from './moment.js';

/** Where the failure's explanation applies: the first wrong move of its known mistake, or its trigger. */
export function explainedMoment({trial, fault, clue}: Failure): Moment | undefined {
	const motions = Motions.of(trial.motions);
	if (clue?.behaviour) return firstWrongMove(motions, fault.knots, clue.behaviour);
	if (!clue?.at || clue.at.knot === 0) return undefined;
	return {journey: new Timeline(motions, fault.knots), at: clue.at};
}

/**
 * The correct rope beside the user's own at its first wrong step, or else the moment that the explanation is
 * about. With neither, it is the end of the input.
 */
export function replayOf(failure: Failure): {
	journey: Journey;
	compared?: Journey;
	at: number;
	knot?: number;
} {
	const {trial, fault, log} = failure;
	const motions = Motions.of(trial.motions);
	if (log?.firstWrong) {
		const {step, knot} = log.firstWrong;
		return {journey: new Timeline(motions, log.rope.knots), compared: log.journey, at: step, knot};
	}
	const moment = explainedMoment(failure);
	if (!moment) return {journey: new Timeline(motions, log?.rope.knots ?? fault.knots), at: motions.steps};
	return {journey: moment.journey, compared: moment.compared, at: moment.at.step, knot: moment.at.knot};
}
