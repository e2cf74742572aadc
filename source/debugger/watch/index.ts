/** Runs a failing Python or Node program under observation, finds its rope, and names the lines at fault. */
import {type Motion, Motions} from '../../motions/motions.js';
import {shorthand} from '../../motions/samples.js';
import type {SourceLine} from '../../rope/journey.js';
import {Timeline} from '../../rope/timeline.js';
import {compareRope, type RopeFinding} from '../compare/compare-rope.js';
import {trackOf} from '../compare/observed-rope.js';
import type {Program, RunOptions} from '../run/index.js';
import {type Answers, type CountFault, countFault, findCount} from './count-faults.js';
import {findRope, givesAnswer, visitedCounts} from './find-rope.js';
import {prepareRecording} from './record.js';
import {type Blame, jumpingHead, type RopeFault, sharedKnots, wrongHead} from './rope-faults.js';
import type {Trace} from './trace.js';
import {Turns} from './turns.js';

export type WatchRequest = {
	/** A small input on which the program gives a wrong answer. */
	motions: Motion[];
	knots: number;
	answer: number;
	/** Runs the program and reads its answer for that rope. With options, the run must be a fresh one. */
	answerOn: (motions: Motion[], options?: RunOptions) => Promise<number | undefined>;
};

export type WatchedFault = RopeFault | CountFault;

export type Watched = {
	finding: RopeFinding;
	fault: WatchedFault;
	/** At most three lines, likeliest first. */
	where: SourceLine[];
};

/**
 * A failing input is often too short to tell the knots from other variables, so more motions are added after it.
 * The first pull a long rope in every direction. The second are for a program that crashes on those.
 */
const addedMotions = ['R9 U8 R7 U6 L9 D9 L8 D7 R5 U4 L3 R1', 'R5 U4 L3 D1 R4 U5 L2 R1'].map(shorthand);

const mostSteps = 400;

/** Compares the part of a rope's journey that is on the failing input with the correct one. */
function compare(turns: Turns, motions: Motions, length: number): RopeFinding {
	const {coordinates} = turns.rope;
	const steps = turns.rope.steps.map(({step}) => step).filter((step) => step <= motions.steps);
	const knots = turns.rope.knots.slice(0, length);
	return compareRope({
		motions,
		knots: length,
		tracks: knots.map(({cells}, knot) =>
			trackOf(
				knot,
				steps.map((step, index) => ({step, cell: cells[index]})),
			),
		),
		source: {id: 'your program', description: "Read from your program's variables while it ran."},
		coordinates,
		sourceLineAt(step, knot) {
			const index = steps.indexOf(step);
			return index > 0 && knot < knots.length ? turns.linesFor(index, knot)[0]?.source : undefined;
		},
	});
}

/** Undefined unless what was seen explains the wrong answer. */
function findFault(turns: Turns, finding: RopeFinding, answers: Answers): Blame<WatchedFault> | undefined {
	const {trace, rope} = turns;
	const {motions, knots: length} = finding.rope;
	const tail = rope.knots[Math.min(length, rope.knots.length) - 1];
	const hasCount = findCount(trace, rope, tail, answers) !== undefined;
	// With 2 knots, a tail can catch up after a whole motion and still visit the correct cells.
	const jumps = length > 2 && rope.steps[answers.lastIndex].step > answers.lastIndex;
	if (jumps) return rope.knots.length >= length && hasCount ? jumpingHead(turns) : undefined;
	if (!finding.firstWrong) return countFault(trace, rope, length, answers);

	const {step, knot} = finding.firstWrong;
	const index = rope.steps.findIndex((each) => each.step === step);
	const shared = sharedKnots(trace, rope, index, knot);
	if (shared) return shared;
	const counts = visitedCounts(tail);
	const correct = new Timeline(motions, length).trailTo(motions.steps).countAt(motions.steps);
	const explainsFailing =
		counts[answers.lastIndex] !== correct && givesAnswer(counts[answers.lastIndex], answers.failing);
	const explainsWhole = givesAnswer(counts.at(-1), answers.whole);
	if (!explainsFailing && !(explainsWhole && hasCount)) return undefined;
	return knot === 0
		? wrongHead(turns, motions, step)
		: {fault: {kind: 'move'}, lines: turns.linesFor(index, knot)};
}

function explain(
	trace: Trace,
	request: WatchRequest,
	watchedMotions: Motion[],
	answer: number,
): Watched | undefined {
	const rope = findRope(trace, watchedMotions, request.knots, answer);
	if (!rope) return undefined;
	const turns = new Turns(trace, rope);
	const motions = Motions.of(request.motions);
	const finding = compare(turns, motions, request.knots);
	const lastIndex = rope.steps.findLastIndex(({step}) => step <= motions.steps);
	const blame = findFault(turns, finding, {lastIndex, failing: request.answer, whole: answer});
	const where = [...new Set(blame?.lines.flatMap((event) => event?.source ?? []))].slice(0, 3);
	return blame && {finding, fault: blame.fault, where};
}

export async function watchProgram(program: Program, request: WatchRequest): Promise<Watched | undefined> {
	const isWatchable = program.sourceFiles.some((file) => /\.(py|[cm]?[jt]s)$/.test(file));
	if (!isWatchable || Motions.of(request.motions).steps > mostSteps) return undefined;

	for (const added of addedMotions) {
		const motions = [...request.motions, ...added];
		const answer = await request.answerOn(motions);
		if (answer === undefined) continue;
		const {options, readTraces} = prepareRecording(program);
		if ((await request.answerOn(motions, options)) !== answer) return undefined;
		return readTraces()
			.map((trace) => explain(trace, request, motions, answer))
			.find(Boolean);
	}
	return undefined;
}
