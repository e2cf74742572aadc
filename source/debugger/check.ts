/** Tries a program on inputs, the user's own first, and gives the verdict. */
import {UserError} from '../common/errors.js';
import {quote} from '../common/text.js';
import {partKnots} from '../rope/rule.js';
import type {Answer} from './answers/choose.js';
import {acquaint, type Setting} from './answers/index.js';
import {endingFailure, type Failure, investigate} from './explain/index.js';
import {probes, realSizeCases, smallCases} from './try/inputs.js';
import {allowance, type Fault, faultLike, type Run, type Trial, type Trials} from './try/trials.js';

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
	const onOwn = own && (await trials.try(own.motions, 'Trying your input'));
	let failure: Failure | undefined;
	if (asItIs?.faults[0] && !onOwn?.faults[0]) {
		failure = await endingFailure(trials, asItIs, habit);
	} else {
		if (habit.need) notes.push(`It needs ${habit.need}.`);
		await survey(trials);
		const fault = mainFault(trials.all, onOwn);
		failure = fault && (await investigate(trials, fault, notes));
	}

	const unsure = !failure && answers.some(({sure}) => !sure);
	if (!failure && (doubt || unsure)) {
		const advice = match ? 'Narrow --match' : 'Pick it out with --match REGEX';
		throw new UserError(
			`cannot tell ${doubt ? `whether ${quote(doubt.line.trim())} holds an answer` : 'which part the answer is for'}. ${advice}${lengths.length > 1 ? ', or say which rope to check with --knots' : ''}.`,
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
