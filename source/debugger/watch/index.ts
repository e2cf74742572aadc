/** Runs a failing Python or Node program under observation, finds its rope, and names the lines at fault. */
import {Motions} from '../../motions/motions.js';
import type {SourceLine} from '../../rope/journey.js';
import {compareRope, type RopeFinding} from '../compare/compare-rope.js';
import type {Program} from '../run/index.js';
import {type CountFault, countFault, findCounter} from './count-faults.js';
import {findRope, givesAnswer, tailOf, type WatchedRope} from './find-rope.js';
import {recordRuns, type WatchedRun, type WatchRequest} from './record.js';
import {type Blame, jumpingHead, type RopeFault, sharedKnots, wrongHead} from './rope-faults.js';
import {Turns} from './turns.js';

export type {WatchRequest};

export type Watched = {
	finding: RopeFinding;
	fault: RopeFault | CountFault;
	/** At most three lines, likeliest first. */
	where: SourceLine[];
};

/** Compares the watched rope, as far as the end of the failing input, with the correct one. */
function compare(rope: WatchedRope, turns: Turns, request: WatchRequest): RopeFinding {
	const motions = Motions.of(request.motions);
	const steps = [...rope.steps.keys()].filter((step) => step <= motions.steps && rope.steps[step].isSeen);
	const knots = rope.knots.slice(0, request.knots);
	return compareRope({
		motions,
		knots: request.knots,
		steps,
		cellsAt: (index) => knots.map(({cells}) => cells[steps[index]]),
		source: {id: 'your program', description: "Read from your program's variables while it ran."},
		coordinates: rope.coordinates,
		sourceLineAt: (step, knot) =>
			step > 0 && steps.includes(step) && knots[knot] ? turns.linesFor(step, knot)[0]?.source : undefined,
	});
}

/** A wrong line is worse than none, so each fault needs its own evidence that this rope gave the wrong answer. */
function provenFault(
	run: WatchedRun,
	rope: WatchedRope,
	turns: Turns,
	finding: RopeFinding,
): Blame<Watched['fault']> | undefined {
	const {trace} = run;
	// A counter matches the program's answers for the failing input and for the extended one, and grew while this rope moved.
	const hasCounter = findCounter(run, rope) !== undefined;
	// A lone tail can catch up after a whole motion and still visit the correct cells. A longer rope cannot.
	if (rope.jumps && run.knots > 2)
		return hasCounter && rope.knots.length >= run.knots ? jumpingHead(trace, rope) : undefined;
	// These faults are found only from a knot or a counter that matches both of those answers.
	if (!finding.firstWrong) return countFault(run, rope);

	// A rope whose knots are one object cannot give the correct answer, however its cells are counted.
	const {step, knot} = finding.firstWrong;
	const shared = sharedKnots(trace, rope, step, knot);
	if (shared) return shared;

	// The tail's cells give both answers. One will do if there is a counter, which may have a fault of its own.
	const answersGiven = [run.failing, run.whole].filter((answer) =>
		givesAnswer(tailOf(rope, run), answer),
	).length;
	if (answersGiven < (hasCounter ? 1 : 2)) return undefined;
	if (knot === 0) return wrongHead(trace, rope, finding.rope.motions, step);
	return {fault: {kind: 'move'}, lines: turns.linesFor(step, knot)};
}

function explain(run: WatchedRun, request: WatchRequest): Watched | undefined {
	const rope = findRope(run);
	if (!rope) return undefined;
	const turns = new Turns(run.trace, rope);
	const finding = compare(rope, turns, request);
	const blame = provenFault(run, rope, turns, finding);
	const where = new Set(blame?.lines.flatMap((event) => event?.source ?? []));
	return blame && {finding, fault: blame.fault, where: [...where].slice(0, 3)};
}

/** Undefined if the program cannot be watched, or if what was seen does not explain its answer. */
export async function watchProgram(program: Program, request: WatchRequest): Promise<Watched | undefined> {
	// The program can damage its own trace, and the rest of the report must not be lost to that.
	const runs = await recordRuns(program, request).catch(() => []);
	return runs.map((run) => explain(run, request)).find(Boolean);
}
