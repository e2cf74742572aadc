/** Makes a fault into something to act on: a small input, a cause or a clue, and the first wrong step. */
import {plural} from '../../common/text.js';
import {runToEnd} from '../../common/work.js';
import {Motions} from '../../motions/motions.js';
import type {Answer} from '../answers/choose.js';
import type {Habit} from '../answers/line-endings.js';
import {type Finding, readLog} from '../log/index.js';
import {type Isolated, isolate, targetOf} from '../shrink/failure.js';
import {endingOf, probes} from '../try/inputs.js';
import {type Fault, faultLike, type Trial, Trials} from '../try/trials.js';
import {findClue} from './clues.js';
import {type Cause, knownCause, noCause} from './known.js';
import type {Clue} from './patterns.js';

export type Failure = Fault & Isolated & {cause: Cause; clues: Clue[]; log?: Finding};

/** What a trial's output shows of the program's rope, if it shows it. */
const logIn = ({motions, outcome}: Trial, answer: Answer | undefined): Finding | undefined =>
	outcome.logs
		?.map((log) => runToEnd(readLog(log, Motions.of(motions), answer?.sure ? answer.knots : undefined)))
		.find(Boolean);

/** The known mistakes that fit, unless a clue has a simpler reason for the same numbers. */
function fittingCause(trials: Trial[], knots: number, clue: Clue | undefined): Cause {
	// Knots that are all one object give the head's count in both parts, which in part 1 looks like a knot too few.
	const isOneCount = trials.every(({gave}) => gave.size > 1 && new Set(gave.values()).size === 1);
	if (isOneCount && clue?.id === 'other-length') return noCause;
	const cause = knownCause(trials, knots);
	return cause.together && clue?.exact ? noCause : cause;
}

export async function investigate(trials: Trials, fault: Fault, notes: string[]): Promise<Failure> {
	const target = targetOf(fault, trials.all);
	const answer = trials.reader?.answers.find(({knots}) => knots === fault.knots);
	// There is nothing to shrink where every run hangs, or no two runs agree.
	const isFutile = answer ? !answer.steady : fault.kind === 'hang';
	const {trial, minimal} = await isolate(trials, target, isFutile ? 0 : undefined);
	const clue = answer && (await findClue(trials, target, trial.motions, answer));
	const cause = fault.kind === 'wrong' ? fittingCause(trials.all, fault.knots, clue) : noCause;

	if (target.slip && cause.mistakes.length === 0 && !clue?.exact) {
		notes.push(
			`There may be a second fault: on many small inputs it is just 1 too ${target.slip > 0 ? 'high' : 'low'}.`,
		);
	}
	// On a line or two of input, the answers alone can pass for a rope.
	const showsRope =
		fault.kind === 'wrong' && logIn(await trials.try(probes[0], 'Reading its output'), answer);
	const crashes = trials.all.filter(({faults}) => faults[0]?.kind === 'crash').length;
	if (crashes > 0 && fault.kind !== 'crash') notes.push(`It also crashed on ${plural(crashes, 'input')}.`);
	return {
		...(faultLike(trial, fault) ?? fault),
		trial,
		minimal,
		cause,
		clues: clue ? [clue] : [],
		log: showsRope ? logIn(trial, answer) : undefined,
	};
}

/** The failure of a program that is right on the user's motions, and cannot read the way that their file ends. */
export async function endingFailure(
	trials: Trials,
	own: Trial,
	{need = 'lines with no blanks or byte-order mark around them'}: Habit,
): Promise<Failure> {
	const asOwn = new Trials(trials.run, trials.reader, trials.lengths, endingOf(own.text));
	await asOwn.try(own.motions, '', own.text);
	const [fault] = own.faults;
	const showsOnOthers = faultLike(await asOwn.try(probes[0], 'Trying small inputs'), fault);
	const {trial, minimal} = showsOnOthers
		? await isolate(asOwn, {fault, slip: 0})
		: {trial: own, minimal: false};
	const clue = {
		id: 'line-ends',
		exact: true,
		finding: `It needs ${need}, and your file is not like that. With that changed, it is right on your motions.`,
		advice: 'Look at how you split the input into lines: trim each one, and skip it only if it is empty.',
	};
	const cause = fault.kind === 'wrong' ? fittingCause(asOwn.all, fault.knots, clue) : noCause;
	return {...(faultLike(trial, fault) ?? fault), trial, minimal, cause, clues: [clue]};
}
