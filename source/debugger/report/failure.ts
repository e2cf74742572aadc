/** The body of the report of a failure: the small input, what is wrong, and what to do next. */
import {escapeControls, plural} from '../../common/text.js';
import {listingRows} from '../../formats/listing.js';
import {Motions} from '../../motions/motions.js';
import type {Journey} from '../../rope/journey.js';
import {partKnots} from '../../rope/rule.js';
import {Timeline} from '../../rope/timeline.js';
import type {Failure, Verdict} from '../check.js';
import {countFor} from '../mistakes/simulate.js';
import {lastLines} from '../run/outcome.js';
import type {Watched} from '../watch/index.js';
import {mistakesOfLog} from './log.js';
import {printLineAdvice} from './print-line.js';
import {indented, mistakeLines, paragraph, type Section, withInput} from './report.js';
import {turnLines, wrongStepText} from './wrong-step.js';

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
	if (fault.kind === 'hang')
		return ['Look for a loop that never ends. If it is only slow, add --timeout SECONDS.'];
	const stream = fault.kind === 'silence' || outcome.stderr.length === 0 ? outcome.stdout : outcome.stderr;
	const lines = lastLines(stream.filter(Boolean), 10);
	return lines.length > 0 ? ['It printed:', ...indented(lines, 4)] : [];
}

/** What was seen by watching the program, and the lines that ran. */
export function watchedLines({finding: {firstWrong, rope}, text, ran}: Watched): Section {
	const seen =
		text || !firstWrong
			? paragraph((text ?? '').replace(/.+/g, escapeControls))
			: turnLines(firstWrong, rope.coordinates);
	if (ran.length === 0) return seen;
	const rows = listingRows(ran, Math.max(80, process.stdout.columns ?? 100) - 3, escapeControls).map(
		({isMarked, number, code, values}) =>
			`  ${isMarked && number.trim() ? '>' : ' '} ${number} │ ${code}${values}`,
	);
	const lastLine = paragraph(`${seen.pop()} This is what ran:`);
	return [...seen, ...lastLine, '', `    ${escapeControls(ran[0].file)}`, ...rows];
}

function clueSection({clue}: Failure): Section {
	if (!clue) return [];
	const {finding, advice, mistakes = [], turn} = clue;
	const where = turn ? [`Here that first happens at step ${turn.step}:`, ...turnLines(turn)] : [];
	return [
		...paragraph(advice ? `${finding} ${advice}` : finding),
		...mistakes.flatMap(mistakeLines),
		...where,
	];
}

/** What the program's own log shows, or if it prints none, the line to add. */
function logSection({log, logProblem}: Failure, {program}: Verdict): Section {
	if (logProblem) return paragraph(`Its lines that start with "rope" were not used: ${logProblem}`);
	if (!log) return printLineAdvice(program.sourceFiles[0]);
	const {knots, steps} = log.rope;
	return paragraph(`The ${plural(knots, 'knot')} that it prints are correct, up to step ${steps.at(-1)}.`);
}

/** `playCommand` is undefined if the player is about to open anyway. */
export function failureSections(failure: Failure, verdict: Verdict, playCommand?: string): Section[] {
	const {fault, trial, watched, log, clue} = failure;
	const watchIt = playCommand && (log?.firstWrong ?? clue?.turn) ? [`Watch it:  ${playCommand}`] : [];
	const result = resultSection(failure, verdict);
	if (log?.firstWrong && !watched?.text) {
		const seen = watched
			? [watchedLines(watched)]
			: [turnLines(log.firstWrong, log.rope.coordinates), mistakesOfLog(log)];
		const heading = withInput(`On this input your rope ${wrongStepText(log.firstWrong)}`, trial.motions);
		return [heading, ...seen, watchIt];
	}
	if (watched) return [result, watchedLines(watched), watchIt];
	if (fault.kind !== 'wrong') return [result, outputSection(failure), clueSection(failure)];
	// With no advice on where to look, the next step is to see what the program's own rope does.
	const nextStep = clue?.advice || clue?.mistakes ? watchIt : logSection(failure, verdict);
	return [result, clueSection(failure), nextStep];
}

type Replay = {journey: Journey; compared?: Journey; at: number; knot?: number};

/** What `check --play` shows: the turn that the report is about, or else the end of the input. */
export function replayOf({trial, fault, log, clue}: Failure): Replay {
	const turn = log?.firstWrong ?? clue?.turn;
	if (turn) return {journey: turn.journey, compared: turn.compared, at: turn.step, knot: turn.knot};
	const motions = Motions.of(trial.motions);
	return {journey: new Timeline(motions, log?.rope.knots ?? fault.knots), at: motions.steps};
}
