import {Motions} from '../../motions/motions.js';
import type {Journey} from '../../rope/journey.js';
import {notableSteps} from '../../rope/search.js';
import {Timeline} from '../../rope/timeline.js';
import type {Failure} from '../explain/index.js';
import {ruleOf} from '../mistakes/mistake.js';

/**
 * What the player shows of a failure: the right rope beside the program's own, or else beside its known mistake's,
 * at the step where they part. With neither, it is the end of the input, which is no longer than the fault needs.
 */
export function replayOf({trial, knots, log, cause}: Failure): {
	journey: Journey;
	compared: Journey | undefined;
	at: number;
} {
	const motions = Motions.of(trial.motions);
	if (log?.firstWrong)
		return {journey: new Timeline(motions, log.knots), compared: log.journey, at: log.firstWrong.step};
	const journey = new Timeline(motions, knots);
	const mistake = cause.mistakes.find(({follow}) => follow);
	const compared = mistake && new Timeline(motions, knots, ruleOf(mistake));
	const [parting] = compared ? notableSteps(journey, compared, 1, motions.steps) : [];
	return {journey, compared, at: parting ?? motions.steps};
}
