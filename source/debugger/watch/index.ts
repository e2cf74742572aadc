/** Runs a failing Python or Node program under observation, finds its rope, and lists the lines that ran where it went wrong. */
import {writeCell} from '../../common/axes.js';
import {Motions} from '../../motions/motions.js';
import type {RanLine} from '../../rope/journey.js';
import {compareRope, type RopeFinding} from '../compare/compare-rope.js';
import type {Program} from '../run/index.js';
import {type CountFault, countFault} from './count-faults.js';
import {countingLine, isCounted} from './counts.js';
import {findRopes} from './find-rope.js';
import {listingOf} from './listing.js';
import {recordRuns, type WatchedRun, type WatchRequest} from './record.js';
import {jumpingHead, type RopeFault, type Seen, sharedKnots, wrongHead} from './rope-faults.js';
import {callersOf, type SourceLine} from './trace.js';
import {Turns} from './turns.js';
import {cellByRule} from './watched-rope.js';

export type {WatchRequest};

export type Watched = {
	finding: RopeFinding;
	fault: RopeFault | CountFault;
	ran: RanLine[];
	/** The marked line, if there is one, and then its callers. */
	where: SourceLine[];
};

function turnListing(turns: Turns, step: number, knot: number): RanLine[] {
	const {knots, steps, coordinates} = turns.rope;
	if (step === 0 || !steps[step].isSeen || !knots[knot]) return [];
	const passage = turns.passage(step, knot);
	if (!passage.marked || turns.writes(step, knot).length === 0) return listingOf(passage);
	const {cells} = knots[knot];
	const correct = cellByRule(knots[knot - 1], knots[knot], step);
	return listingOf(passage, {
		actual: writeCell(coordinates, cells[step]),
		correct: writeCell(coordinates, correct),
	});
}

/** Compares the watched rope, as far as the end of the failing input, with the correct one. */
function compare(turns: Turns, motions: Motions, knots: number): RopeFinding {
	const {rope} = turns;
	const steps = [...rope.steps.keys()].filter((step) => step <= motions.steps && rope.steps[step].isSeen);
	return compareRope({
		motions,
		knots,
		steps,
		cellsAt: (index) => rope.knots.slice(0, knots).map(({cells}) => cells[steps[index]]),
		source: {id: 'your program', description: "Read from your program's variables while it ran."},
		coordinates: rope.coordinates,
		linesAt: (step, knot) => turnListing(turns, step, knot),
	});
}

/** Variables are called a rope only if they give the numbers that the program printed. */
function faultOf(
	run: WatchedRun,
	turns: Turns,
	{firstWrong, rope: observed}: RopeFinding,
): Seen<Watched['fault']> | undefined {
	const {rope} = turns;
	if (!firstWrong && !rope.jumps) return countFault(run, turns, observed.knots);
	const shared = firstWrong && sharedKnots(turns, firstWrong);
	if (shared) return shared;

	// One knot too few or too many is a common mistake. With fewer than that, the knots that were found may not be neighbours.
	// And any constant would pass for a lone tail that never moves.
	if (rope.knots.length < observed.knots - 1 || (run.whole.answer < 2 && rope.knots.length < 3))
		return undefined;
	const tails = rope.knots.slice(
		Math.min(observed.knots, rope.knots.length) - 1,
		observed.knots + Number(rope.knots.length === observed.knots + 1),
	);
	// A lone tail can catch up after a jump and still visit the correct cells, so that is no fault by itself.
	const givesAnswers = tails.some(
		(tail) => isCounted(run, tail) || (firstWrong && countingLine(run, rope, tail)),
	);
	if (!givesAnswers) return undefined;
	if (rope.jumps) return jumpingHead(turns, observed.motions.steps);
	if (!firstWrong || firstWrong.step === 0) return undefined;
	if (firstWrong.knot === 0) return wrongHead(run, turns, observed.motions, firstWrong);
	return {fault: {kind: 'move'}, ...turns.passage(firstWrong.step, firstWrong.knot)};
}

function* explanations(run: WatchedRun, request: WatchRequest): Generator<Watched> {
	const motions = Motions.of(request.motions);
	for (const length of request.lengths) {
		for (const rope of findRopes(run, length)) {
			const turns = new Turns(run.trace, rope);
			const finding = compare(turns, motions, length);
			const seen = faultOf(run, turns, finding);
			if (!seen) continue;
			const {fault, marked} = seen;
			const wrong = fault.kind === 'move' && finding.firstWrong;
			const ran = wrong ? turnListing(turns, wrong.step, wrong.knot) : listingOf(seen);
			const calls = marked
				? [
						marked,
						...callersOf(run.trace, marked)
							.filter(({kind}) => kind !== 'function')
							.reverse(),
					]
				: [];
			yield {finding, fault, ran, where: [...new Set(calls.map(({source}) => source))].slice(0, 3)};
		}
	}
}

/** Undefined if the program cannot be watched, or if what was seen does not explain its answer. */
export async function watchProgram(program: Program, request: WatchRequest): Promise<Watched | undefined> {
	// The program can damage its own trace, and the rest of the report must not be lost to that.
	for (const run of await recordRuns(program, request).catch(() => [])) {
		const [first] = explanations(run, request);
		if (first) return first;
	}
	return undefined;
}
