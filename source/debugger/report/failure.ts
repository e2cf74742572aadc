/** The body of the report of a failure: the small input, what is wrong, and what to do next. */
import {sizeOf} from '../../common/geometry.js';
import {plural} from '../../common/text.js';
import {exactRows} from '../../formats/map-text.js';
import {Motions} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import {Timeline} from '../../rope/timeline.js';
import type {Failure, Verdict} from '../check.js';
import type {RopeFinding, WrongStep} from '../compare/compare-rope.js';
import type {Clue} from '../explain/confirm.js';
import {countFor} from '../mistakes/counts.js';
import {lastLines} from '../run/outcome.js';
import {momentLines} from './moment.js';
import {printLineAdvice} from './print-line.js';
import {explainedMoment} from './replay.js';
import {indented, mistakeLines, paragraph, type Section, withInput} from './report.js';
import {watchedLines} from './source.js';
import {wrongStepLines, wrongStepText} from './wrong-step.js';

/** The small input, and what the program does with it. */
function resultSection({fault, trial, isAlwaysAlike}: Failure, {answers, own}: Verdict): Section {
	const {kind, correct, printed} = fault;
	const {motions, outcome} = trial;
	// The correct count for the user's own input is never given away.
	if (trial.text === own?.text && motions.length > 20)
		return ['No shorter input was found that fails in the same way.'];
	if (outcome.failure && isAlwaysAlike)
		return paragraph(
			`Whatever the input, it ${outcome.failure.detail}, with the same message. So it may stop before it uses the input, such as in a test of its own on the example.`,
		);
	if (outcome.failure && kind !== 'wrong')
		return withInput(`On this input it ${outcome.failure.detail}`, motions);
	if (kind === 'silence')
		return withInput(`On this input it prints no answer, and should print ${correct}`, motions);
	if (answers.every(({isPartKnown}) => isPartKnown))
		return withInput(`On this input it prints ${printed}, and should print ${correct}`, motions);
	const [first, second] = partKnots.map((knots) => countFor(motions, knots));
	return [
		...withInput(`On this input it prints ${printed}`, motions),
		`The answers are ${first} for part 1 and ${second} for part 2.`,
	];
}

/** For a run that gave no answer, the end of what it printed instead. */
function outputSection({fault, trial: {outcome}}: Failure): Section {
	const stream = fault.kind === 'silence' || outcome.stderr.length === 0 ? outcome.stdout : outcome.stderr;
	const lines = lastLines(stream.filter(Boolean), 10);
	return lines.length > 0 ? ['It printed:', ...indented(lines, 4)] : [];
}

function clueSection({finding, advice, mistakes = []}: Clue): Section {
	return [...paragraph(advice ? `${finding} ${advice}` : finding), ...mistakes.flatMap(mistakeLines)];
}

/** A map of the cells that should have been counted, if it is small. */
function mapSection({trial, fault}: Failure, {answers}: Verdict): Section {
	const motions = Motions.of(trial.motions);
	const {width, height} = sizeOf(motions.bounds);
	if (width > 60 || height > 8 || fault.correct === 1 || !answers[0].isPartKnown) return [];
	const rows = exactRows(new Timeline(motions, fault.knots), motions.steps);
	return [
		`The tail should visit ${plural(fault.correct, 'cell')} (s is the start):`,
		...indented([...rows], 4),
	];
}

function wrongStepSection(log: RopeFinding, wrong: WrongStep): Section {
	const [mistake, alternative] = log.mistakes;
	const known =
		mistake && !alternative
			? ['', 'Every position that it prints matches a known mistake:', ...mistakeLines(mistake)]
			: [];
	return [...wrongStepLines(log, wrong), ...known];
}

/** What the program's own log shows, or if it prints none, the line to add. */
function logSection({log, logProblem}: Failure, {program}: Verdict): Section {
	if (logProblem) return paragraph(`Its lines that start with "rope" were not used: ${logProblem}`);
	if (!log) return printLineAdvice(program.sourceFiles[0]);
	const {knots, steps} = log.rope;
	return paragraph(`The ${plural(knots, 'knot')} that it prints are correct, up to step ${steps.at(-1)}.`);
}

/** `playCommand` is undefined if the player is about to open anyway. */
export function failureSections(
	failure: Failure,
	verdict: Verdict,
	playCommand: string | undefined,
): Section[] {
	const {fault, trial, watched, log, clue} = failure;
	const watchIt = playCommand ? [`Watch it:  ${playCommand}`] : [];
	if (log?.firstWrong && watched?.fault.kind !== 'shared') {
		return [
			withInput(`On this input your rope ${wrongStepText(log.firstWrong)}`, trial.motions),
			watched ? watchedLines(watched) : wrongStepSection(log, log.firstWrong),
			watchIt,
		];
	}

	const result = resultSection(failure, verdict);
	if (watched) return [result, watchedLines(watched)];

	if (fault.kind !== 'wrong') {
		const advice = 'Look for a loop that never ends. If it is only slow, add --timeout SECONDS.';
		const output = fault.kind === 'hang' ? paragraph(advice) : outputSection(failure);
		return [result, output, clue ? clueSection(clue) : []];
	}

	const printYourRope = logSection(failure, verdict);
	if (!clue) return [result, mapSection(failure, verdict), printYourRope];

	const moment = explainedMoment(failure);
	if (!moment) return [result, clueSection(clue)];
	const introduction = `Here that first ${clue.mistakes ? 'shows' : 'happens'} at step ${moment.at.step}:`;
	// With no advice on where to look, the next step is to see what the program's own rope does.
	const nextStep = clue.advice || clue.mistakes ? watchIt : printYourRope;
	return [result, [...clueSection(clue), introduction, ...momentLines(moment)], nextStep];
}
