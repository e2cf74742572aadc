/** Runs a failing Python or Node program under observation, finds its rope, and lists the lines that ran where it went wrong. */
import type {RanLine} from '../../rope/journey.js';
import {compareRope, type RopeFinding} from '../compare/compare-rope.js';
import type {Program} from '../run/index.js';
import {countAtLine, isCounted} from './counts.js';
import {otherKnotCounted, sharedKnots, wrongCount, wrongHead} from './faults.js';
import {findRopes, sortedBy, type WatchedRope} from './find-rope.js';
import {listingOf} from './listing.js';
import {recordRuns, type WatchRequest} from './record.js';
import {callersOf, type SourceLine} from './trace.js';
import {type Passage, Turns} from './turns.js';

/** `text` says what was seen, unless that is the wrong move in `finding`. `where` is the marked line and its callers. */
export type Watched = {finding: RopeFinding; text?: string; ran: RanLine[]; where: SourceLine[]};

/** The program's own step for a step of the failing input. They differ if its head makes too few moves, or too many. */
const ownStep = ({failing, failingSteps, moves}: WatchedRope, step: number): number =>
	Math.min(step < failing.motions.steps ? step : Infinity, failingSteps, moves.length);

/** Compares the watched rope, as far as the end of the failing input, with the correct one. */
function compare(turns: Turns, length: number): RopeFinding {
	const {knots, failing, coordinates} = turns.rope;
	return compareRope({
		motions: failing.motions,
		knots: length,
		steps: [...Array(failing.motions.steps + 1).keys()],
		cellsAt: (step) => knots.slice(0, length).map(({cells}) => cells[ownStep(turns.rope, step)]),
		source: {id: 'your program', description: "Read from your program's variables while it ran."},
		coordinates,
		linesAt: (step, knot) => listingOf(turns.passage(ownStep(turns.rope, step), knot)),
	});
}

/** Variables are called a rope only if the cells of their tail give the numbers that the program printed. */
function explainsAnswers(rope: WatchedRope, length: number): boolean {
	const {knots, answer, errors, moves} = rope;
	// One knot too few or too many is a common mistake. But any constant would pass for a lone tail that never moves.
	if (knots.length < length - 1 || (answer < 2 && knots.length < 3)) return false;
	const tails =
		knots.length > length + 1 ? [knots[length - 1]] : knots.slice(Math.min(length, knots.length) - 1);
	// After a head that jumps, a lone tail can catch up and still visit the correct cells, so that is no fault by itself.
	const mayCatchUp = length === 2 && errors === 0 && moves.length <= rope.motions.length;
	return tails.some((tail) => isCounted(rope, tail) || (!mayCatchUp && countAtLine(rope, tail)));
}

function faultOf(turns: Turns, {firstWrong, journey}: RopeFinding): Passage | undefined {
	const {rope} = turns;
	const [step, knot] = firstWrong ? [ownStep(rope, firstWrong.step), firstWrong.knot] : [0, 0];
	const head = wrongHead(rope);
	// Blame the counting only if the head made every move correctly, and the added motions raised the answer.
	if (!firstWrong && !head && rope.errors === 0 && rope.answer > rope.failing.answer)
		return otherKnotCounted(turns, journey.knots) ?? wrongCount(turns, journey);
	const shared = step ? sharedKnots(rope, knot, turns.writes(step, knot)[0]) : undefined;
	if (shared || !explainsAnswers(rope, journey.knots)) return shared;
	return step && knot > 0 ? turns.passage(step, knot) : head;
}

function explain(rope: WatchedRope, length: number): Watched | undefined {
	const turns = new Turns(rope);
	const finding = compare(turns, length);
	const fault = faultOf(turns, finding);
	if (!fault) return undefined;
	const {marked, text} = fault;
	const callers = marked ? callersOf(rope.trace, marked).filter(({kind}) => kind !== 'function') : [];
	const where = new Set([marked ?? [], callers.reverse()].flat().map(({source}) => source));
	return {finding, text, ran: listingOf(fault), where: [...where].slice(0, 3)};
}

/** Undefined if the program cannot be watched, or if what was seen does not explain its answer. */
export async function watchProgram(program: Program, request: WatchRequest): Promise<Watched | undefined> {
	// The program can damage its own trace, and the rest of the report must not be lost to that.
	for (const run of await recordRuns(program, request).catch(() => []))
		for (const length of request.lengths) {
			const hasCountedTail = (rope: WatchedRope) =>
				isCounted(rope, rope.knots[Math.min(length, rope.knots.length) - 1]);
			for (const rope of sortedBy(findRopes(run, length), (each) => [!hasCountedTail(each)])) {
				const watched = explain(rope, length);
				if (watched) return watched;
			}
		}
	return undefined;
}
