/** Tries a program on inputs, and if it fails, finds a small input that shows it and why. */
import {UserError} from '../common/errors.js';
import {plural, quoted} from '../common/words.js';
import {finish} from '../common/work.js';
import {type Finding, readLog} from '../log/index.js';
import {Motions} from '../motions/motions.js';
import {partKnots} from '../rope/rule.js';
import {acquaint, type Habit, type Setting} from './acquaint.js';
import {endingOf, probes, realSizeCases, smallCases} from './cases.js';
import {type Clue, findClue} from './cause/clues.js';
import {isolate, targetOf} from './cause/isolate.js';
import {type Cause, knownCause, noCause} from './cause/known.js';
import type {Answer} from './output/answers.js';
import {allowance, type Fault, faultLike, type Run, type Trial, Trials} from './trials.js';

/** A small input that the program fails on. `minimal` is false if the shrinking was cut short. */
export type Failure = Fault & {trial: Trial; minimal: boolean; cause: Cause; clues: Clue[]; log?: Finding};

export type Verdict = {
	inputs: number;
	/** None for a program that never got as far as an answer. */
	answers: Answer[];
	/** The lengths of rope for which no answer was found. */
	unchecked: number[];
	own: {file: string; faults: Fault[]} | undefined;
	failure: Failure | undefined;
	notes: string[];
};

/** Tries the standard inputs. Once one has failed, the rest serve only as evidence, and may be left out. */
async function survey(trials: Trials): Promise<void> {
	const failed = (): Trial[] => trials.all.filter(({faults}) => faults.length > 0);
	const left = allowance(trials, Infinity, 30);
	for (const motions of [...probes, ...smallCases]) {
		const hangs = failed().filter(({outcome}) => outcome.failure?.kind === 'hang').length;
		if (failed().length === 0 || (left() && (trials.reader || hangs < 2)))
			await trials.try(motions, 'Trying small inputs');
	}
	for (const motions of realSizeCases()) {
		const enough = failed().some((trial) => trial.motions.length > 500 || trial.outcome.failure);
		if (!enough) await trials.try(motions, 'Trying inputs of real size');
	}
}

/** The fault that matters: the one on the user's own input, or else the first kind seen, as it is on the longest input. */
function mainFault(trials: Trial[], own: Trial | undefined): Fault | undefined {
	const first = own?.faults[0] ?? trials.flatMap(({faults}) => faults)[0];
	if (!first || own?.faults[0]) return first;
	return trials
		.toSorted((a, b) => b.text.length - a.text.length)
		.flatMap((trial) => faultLike(trial, first) ?? [])[0];
}

/** What a trial's output shows of the program's rope, if it shows it. */
const logIn = ({motions, outcome}: Trial, answer: Answer | undefined): Finding | undefined =>
	outcome.logs
		?.map((log) => finish(readLog(log, Motions.of(motions), answer?.sure ? answer.knots : undefined)))
		.find(Boolean);

async function investigate(trials: Trials, fault: Fault, notes: string[]): Promise<Failure> {
	const target = targetOf(fault, trials.all);
	const answer = trials.reader?.answers.find(({knots}) => knots === fault.knots);
	const {trial, minimal} =
		!answer && fault.kind === 'hang'
			? {trial: trials.all.find((each) => each.motions.length < 20) ?? trials.all[0], minimal: false}
			: await isolate(trials, target);
	const clue = answer && (await findClue(trials, target, trial.motions));
	// Knots that are all one object count the head's cells in both parts, which only looks like a knot too few.
	const isOneObject =
		clue?.id === 'other-length' &&
		trials.all.every(({gave}) => gave.size > 1 && new Set(gave.values()).size === 1);
	const lengths = fault.kind !== 'wrong' || isOneObject ? [] : answer?.sure ? [fault.knots] : partKnots;
	// Two mistakes can add up to a pattern that has a simpler reason.
	const explains = ({mistakes, together}: Cause): boolean =>
		mistakes.length > 0 && !(together && clue?.exact);
	const cause =
		lengths.map((length) => knownCause(trials.all, fault.knots, length)).find(explains) ?? noCause;

	if (target.slip && cause.mistakes.length === 0 && !clue?.exact) {
		notes.push(
			`There may be a second fault: on many small inputs it is just 1 too ${target.slip > 0 ? 'high' : 'low'}.`,
		);
	}
	const crashes = trials.all.filter(({faults}) => faults[0]?.kind === 'crash').length;
	if (crashes > 0 && fault.kind !== 'crash') notes.push(`It also crashed on ${plural(crashes, 'input')}.`);
	return {
		...(faultLike(trial, fault) ?? fault),
		trial,
		minimal,
		cause,
		clues: clue ? [clue] : [],
		log: fault.kind === 'wrong' ? logIn(trial, answer) : undefined,
	};
}

/** The failure of a program that is right on the user's motions, and cannot read the way that their file ends. */
async function endingFailure(trials: Trials, own: Trial, {need}: Habit): Promise<Failure> {
	const asOwn = new Trials(trials.run, trials.reader, trials.lengths, endingOf(own.text));
	await asOwn.try(own.motions, '', own.text);
	await asOwn.try(probes[0], 'Trying small inputs');
	const [fault] = own.faults;
	const {trial, minimal} = await isolate(asOwn, {fault, slip: 0});
	const clue = {
		id: 'line-ends',
		exact: true,
		finding: `It needs ${need}, and your file is not like that. With that changed, it is right on your motions.`,
		advice: 'Look at how you split the input into lines: trim each one, and skip it only if it is empty.',
	};
	const cause = fault.kind === 'wrong' ? knownCause(asOwn.all, fault.knots) : noCause;
	return {
		...(faultLike(trial, fault) ?? fault),
		trial,
		minimal,
		cause: cause.together ? noCause : cause,
		clues: [clue],
	};
}

function notesOn({reader, anyStatus}: Trials): string[] {
	const mislabelled =
		reader?.answers.filter(
			({knots, found}) => partKnots.includes(knots) && (found.named ?? knots) !== knots,
		) ?? [];
	return [
		...mislabelled.map(({knots}) => `Its answer for ${knots} knots is labelled as the other part's.`),
		...(anyStatus
			? ['It ends with an error status after printing its answers, which was not held against it.']
			: []),
	];
}

export async function checkProgram(run: Run, setting: Setting): Promise<Verdict> {
	const {own, lengths, match} = setting;
	const {trials, habit} = await acquaint(run, setting);
	const {answers = [], doubt} = trials.reader ?? {};
	const notes = notesOn(trials);

	const asItIs = own && trials.judge(own.motions, own.text, await trials.run(own.text, 'Trying your input'));
	const clashes = own && JSON.stringify(habit.ending) !== JSON.stringify(endingOf(own.text));
	const onOwn = own && (await trials.try(own.motions, 'Trying your input', clashes ? undefined : own.text));
	let failure: Failure | undefined;
	if (asItIs?.faults[0] && !onOwn?.faults[0]) {
		failure = await endingFailure(trials, asItIs, habit);
	} else {
		if (habit.need) notes.push(`It needs ${habit.need}${clashes ? ', unlike your file' : ''}.`);
		await survey(trials);
		const fault = mainFault(trials.all, onOwn);
		failure = fault && (await investigate(trials, fault, notes));
	}

	const unsure = !failure && answers.some(({sure}) => !sure);
	if (!failure && (doubt || unsure)) {
		const advice = match ? 'Narrow --match' : 'Pick it out with --match REGEX';
		throw new UserError(
			`cannot tell ${doubt ? `whether ${quoted(doubt.line.trim())} holds an answer` : 'which part the answer is for'}. ${advice}${lengths.length > 1 ? ', or say which rope to check with --knots' : ''}.`,
		);
	}
	return {
		inputs: trials.all.length,
		answers,
		unchecked: lengths.filter((length) => !answers.some(({knots}) => knots === length)),
		own: own && asItIs && {file: own.file, faults: asItIs.faults},
		failure,
		notes,
	};
}
