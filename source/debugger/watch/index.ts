/** Runs a failing Python or Node program under observation, finds its rope, and names the lines at fault. */
import {type Motion, Motions} from '../../motions/motions.js';
import {shorthand} from '../../motions/samples.js';
import type {SourceLine} from '../../rope/journey.js';
import {compareRope, type RopeFinding} from '../compare/compare-rope.js';
import {trackOf} from '../compare/observed-rope.js';
import {Paths} from '../compare/paths.js';
import type {Program, RunOptions} from '../run/index.js';
import {
	type Blame,
	blameCount,
	blameOtherKnot,
	blameStep,
	findCount,
	visitedCounts,
	type WatchedFault,
} from './faults.js';
import {findHeads} from './find-head.js';
import {bestBy, type FoundRope, followingScore, type Knot, ropesBehind} from './find-rope.js';
import {areNeighbours, positionsIn} from './positions.js';
import {prepareRecording} from './record.js';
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

export type Watched = {
	finding: RopeFinding;
	fault: WatchedFault;
	/** One to three lines, likeliest first. */
	where: SourceLine[];
};

/**
 * A failing input is often too short to tell the knots from other variables, so more motions are added after it.
 * The first pull a long rope in every direction. The second are for a program that cannot go left of the start or below it.
 */
const addedMotions = ['R9 U8 R7 U6 L9 D9 L8 D7 R5 U4 L3 R1', 'R5 U4 L3 D1 R4 U5 L2 R1'].map(shorthand);

const mostSteps = 400;

/** One watched run. Its motions begin with the failing input. */
type Recording = {trace: Trace; motions: Motion[]; answer: number};

/** Whether a knot's cells, up to an index of `steps`, are as many as the answer, with or without the start. */
function givesAnswer(knot: Knot, index: number, answer: number): boolean {
	const count = visitedCounts(knot)[index];
	return count === answer || count - 1 === answer;
}

function explain({trace, answer}: Recording, rope: FoundRope, request: WatchRequest): Watched | undefined {
	const motions = Motions.of(request.motions);
	const steps = rope.steps.filter(({step}) => step <= motions.steps);
	const lastIndex = steps.length - 1;
	const knots = rope.knots.slice(0, request.knots);
	const turns = new Turns(trace, rope);
	const finding = compareRope({
		motions,
		knots: request.knots,
		tracks: knots.map(({cells}, knot) =>
			trackOf(
				knot,
				steps.map(({step}, index) => ({step, cell: cells[index]})),
			),
		),
		source: {id: 'your program', description: "Read from your program's variables while it ran."},
		coordinates: rope.coordinates,
		sourceLineAt(step, knot) {
			const index = steps.findIndex((each) => each.step === step);
			return index > 0 && knot < knots.length ? turns.linesFor(index, knot)[0] : undefined;
		},
	});

	const tail = knots[knots.length - 1];
	const count = findCount(trace, rope, answer);
	const countedKnot = rope.knots.findLastIndex(
		(knot) => visitedCounts(knot)[lastIndex] === request.answer && visitedCounts(knot).at(-1) === answer,
	);
	let blame: Blame | undefined;
	if (finding.firstWrong) {
		const paths = new Paths(motions, request.knots);
		const correct = new Set(
			Array.from({length: motions.steps + 1}, (_, step) => String(paths.at(step, request.knots - 1))),
		).size;
		const explains =
			(givesAnswer(tail, lastIndex, request.answer) && visitedCounts(tail)[lastIndex] !== correct) ||
			(count &&
				count.at(steps[lastIndex].last) === request.answer &&
				givesAnswer(tail, rope.steps.length - 1, answer));
		blame = blameStep(turns, finding, finding.firstWrong);
		if (!explains && blame.fault.kind !== 'shared') return undefined;
	} else if (countedKnot > 1 || (countedKnot >= 0 && request.knots === 2)) {
		blame = blameOtherKnot(trace, rope, countedKnot, request.knots, count);
	} else if (count && knots.length === request.knots) {
		blame = blameCount(trace, rope, tail, count, lastIndex);
	}
	if (!blame?.lines[0]) return undefined;
	const where = [...new Set(blame.lines.filter((line) => line !== undefined))].slice(0, 3);
	return {finding, fault: blame.fault, where};
}

/** The rope that is most likely to be the one whose answer is wrong. */
function findRope({trace, motions, answer}: Recording, length: number): FoundRope | undefined {
	const positions = positionsIn(trace);
	const heads = findHeads(trace, positions, motions);
	const ropes = heads.flatMap((head) => ropesBehind(head, positions, length));
	const best = bestBy(ropes, ({knots, score, steps}) => [
		knots.slice(1).some((knot) => givesAnswer(knot, steps.length - 1, answer)),
		score,
		!knots[0].position.first.path.includes('-1'),
		-Math.abs(knots.length - length),
		steps.length,
		areNeighbours(knots[0].position, knots[1].position),
		followingScore(knots[0], knots[1]),
		-knots[1].position.changesIn(0, Infinity).length,
	]);
	return best;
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
		for (const trace of readTraces()) {
			const recording = {trace, motions, answer};
			const rope = findRope(recording, request.knots);
			const watched = rope && explain(recording, rope, request);
			if (watched) return watched;
		}
		return undefined;
	}
	return undefined;
}
