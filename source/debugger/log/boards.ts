/**
 * Reads a log of boards. They may be fixed, cropped, refitted or turned, so all that is taken from one is where each
 * knot is from the head. The head itself is taken to be correct.
 */
import {type Axes, allAxes, axesByName, standardCoordinates} from '../../common/axes.js';
import {minus, origin, type Point, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {Motions} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import {firstDifference} from '../compare/compare-rope.js';
import {type TrackEntry, trackOf} from '../compare/observed-rope.js';
import {Paths} from '../compare/paths.js';
import {stepsOf} from './align.js';
import {judge} from './judge.js';
import {LoggedBoards} from './logged-boards.js';
import {cellDistance, type ExpectedRopes, type LogReading, type ReadingEvidence} from './reading.js';
import {eachMotion, eachStep, type Schedule} from './schedules.js';
import type {TextGrid} from './text-grids.js';

type BoardGuess = {
	boards: LoggedBoards;
	firstBoard: number;
	axes: Axes;
	schedule: Schedule;
	hasStart: boolean;
	/** Of several boards for a step, the last is the finished one. */
	boardsPerStep: number;
	isBeforeFollowing: boolean;
	/** The knot that T stands for. */
	tail: number;
};

/** How the first boards agree with a rope under a guess. */
type Tally = {
	guess: BoardGuess;
	/** How many followers are where they belong, and how many are not. */
	correct: number;
	wrong: number;
	/** How many times the head moves on the board as it should, or 0 if it ever does not, as on refitted boards. */
	headMoves: number;
	/** Whether there is a board for every step, and none or as many again are left over. */
	isCountExact: boolean;
};

const sampleSize = 100;
const mostRuns = 4;
/** A head that moves correctly on the board this many times shows the steps. */
const anchoringMoves = 4;
/** How many of the best guesses are searched for a way in which the boards are correct after all. */
const runnersUp = 64;
/** How many steps may pass between two such boards. */
const longestSkip = 256;

/** Rows go down the page, so a board that is the right way up has y down. */
const boardAxes = [...new Set([axesByName['y-down'], ...allAxes])];

const boardTimes = [
	{schedule: eachStep, boardsPerStep: 1, isBeforeFollowing: false},
	{schedule: eachMotion, boardsPerStep: 1, isBeforeFollowing: false},
	{schedule: eachStep, boardsPerStep: 1, isBeforeFollowing: true},
	...[2, 9, 10].map((boardsPerStep) => ({schedule: eachStep, boardsPerStep, isBeforeFollowing: false})),
];

/** The simplest comes first. */
function* boardGuesses(
	boards: LoggedBoards,
	firstBoard: number,
	tails: readonly number[],
): Generator<BoardGuess> {
	for (const time of boardTimes) {
		for (const hasStart of [true, false]) {
			for (const axes of boardAxes)
				for (const tail of tails) yield {...time, boards, firstBoard, hasStart, axes, tail};
		}
	}
}

/** The first `most` finished boards, each with its step. */
function printsOf(guess: BoardGuess, paths: Paths, most = Infinity): {board: number; step: number}[] {
	const {boards, firstBoard, hasStart, boardsPerStep} = guess;
	const first = hasStart ? firstBoard : firstBoard + boardsPerStep - 1;
	return stepsOf(guess, paths, Math.min(most, boards.length))
		.map((step, print) => ({board: first + print * boardsPerStep, step}))
		.filter(({board}) => board < boards.length);
}

const stepShown = ({isBeforeFollowing}: BoardGuess, knot: number, step: number): number =>
	knot > 0 && isBeforeFollowing ? Math.max(0, step - 1) : step;

/** Where a knot belongs on a board, from the head. */
const offsetOf = (guess: BoardGuess, paths: Paths, knot: number, step: number): Point =>
	guess.axes.convert(minus(paths.at(stepShown(guess, knot, step), knot), paths.at(step, 0)));

function tally(guess: BoardGuess, paths: Paths): Tally {
	const {boards, firstBoard, axes, schedule, hasStart, boardsPerStep, tail} = guess;
	let [correct, wrong] = [0, 0];
	const starts: Point[] = [];
	for (const {board, step} of printsOf(guess, paths, sampleSize)) {
		const head = boards.headOn(board);
		if (head) starts.push(minus(head, axes.convert(paths.at(step, 0))));
		for (const {knot, offset} of boards.knotsOn(board, tail)) {
			if (knot === 0) continue;
			if (same(offset, offsetOf(guess, paths, knot, step))) correct++;
			else wrong++;
		}
	}
	const headMoves = starts.every((start) => same(start, starts[0])) ? Math.max(0, starts.length - 1) : 0;
	const prints = schedule === eachStep ? paths.motions.steps : paths.motions.length;
	const isCountExact = [1, 2].includes(
		(boards.length - firstBoard) / (prints * boardsPerStep + Number(hasStart)),
	);
	return {guess, correct, wrong, headMoves, isCountExact};
}

/** A head that moves correctly outweighs any number of followers, and a wrong follower costs little. */
const scoreOf = ({correct, wrong, headMoves, isCountExact}: Tally): number =>
	correct * (isCountExact ? 1.5 : 1) - wrong / 10 + headMoves * 20;

/** Whether the boards show the correct rope at some steps or other, perhaps part of the way through them. */
function showsCorrectRope(guess: BoardGuess, end: number, paths: Paths): boolean {
	const moments = [false, true].map((isBeforeFollowing) => ({...guess, isBeforeFollowing}));
	let step = 0;
	for (let board = guess.firstBoard; board < end; board++) {
		const knots = guess.boards.knotsOn(board, guess.tail);
		const isShown = (): boolean =>
			knots.every(({knot, offset}) =>
				moments.some((moment) => same(offset, offsetOf(moment, paths, knot, step))),
			);
		const last = Math.min(paths.motions.steps, step + longestSkip);
		while (!isShown()) if (++step > last) return false;
	}
	return true;
}

/** `end` is the board after the run's last. */
type BoardRun = {reading: LogReading; end: number};

/** The steps are those of `paths`. The head is put where `rope` has it in the same print. */
function runOf(guess: BoardGuess, evidence: ReadingEvidence, paths: Paths, rope = paths): BoardRun {
	const {boards, axes, schedule, hasStart, isBeforeFollowing, tail} = guess;
	const prints = printsOf(guess, rope);
	const steps = stepsOf(guess, paths);
	const entries: TrackEntry[][] = [];
	for (const [print, {board, step}] of prints.slice(0, steps.length).entries()) {
		for (const {knot, offset, line} of boards.knotsOn(board, tail)) {
			if (boards.isOutside(board, offsetOf(guess, rope, knot, step))) continue;
			const cell = minus(rope.at(step, 0), axes.convertBack(minus(origin, offset)));
			entries[knot] ??= [];
			entries[knot].push({step: stepShown(guess, knot, steps[print]), cell, logLine: line});
		}
	}
	// A program that draws before each step never shows the last.
	const reachesEnd = prints.length >= steps.length - Number(hasStart);
	const reading: LogReading = {
		form: 'boards',
		tracks: entries.flatMap((each, knot) => trackOf(knot, each)),
		coordinates: standardCoordinates,
		when: schedule.description,
		isBeforeFollowing,
		hidesStillKnots: true,
		stopsAt: reachesEnd || rope !== paths ? undefined : prints.at(-1)?.step,
		evidence,
	};
	return {reading, end: (prints.at(-1)?.board ?? guess.firstBoard) + 1};
}

const certain: ReadingEvidence = {steps: 'certain', matches: 0};

/** Reads the boards as the rope of a known mistake, if that gives them all and more of them than the correct rope. */
function readAsKnownMistake(
	best: Tally,
	guesses: BoardGuess[],
	{paths, wrongRopes}: ExpectedRopes,
): BoardRun | undefined {
	const simple = guesses.filter(
		(guess) => guess.boardsPerStep === 1 && !guess.isBeforeFollowing && boardAxes.indexOf(guess.axes) < 2,
	);
	for (const wrong of wrongRopes) {
		for (const guess of wrong.mistake.follow ? [best.guess] : simple) {
			const {correct, wrong: misses, headMoves} = tally(guess, wrong.paths);
			if (
				misses > 0 ||
				correct < Math.max(best.correct, 6) ||
				(best.headMoves >= anchoringMoves && headMoves === 0)
			)
				continue;
			if (!firstDifference(runOf(guess, certain, wrong.paths).reading.tracks, wrong.paths))
				return runOf(guess, certain, paths, wrong.paths);
		}
	}
	return undefined;
}

/** The evidence for boards whose first difference from the correct rope may be the program's fault. */
function evidenceFor(tallies: readonly Tally[], {reading, end}: BoardRun, paths: Paths): ReadingEvidence {
	const {guess, correct, wrong, headMoves, isCountExact} = tallies[0];
	// The two examples turn so much alike that boards of one look like a wrong rope on the other.
	const showsExample = examples.some(({motions}) => {
		const other = tally(guess, new Paths(Motions.of(motions), paths.knots));
		return other.isCountExact && other.wrong === 0;
	});
	const isAnchored = headMoves >= anchoringMoves;
	const hasSureSteps = isCountExact && (isAnchored || correct > 2 * wrong);
	const hasOtherExplanation =
		showsExample ||
		(!hasSureSteps && tallies.slice(0, runnersUp).some((each) => showsCorrectRope(each.guess, end, paths)));
	const facts = {matches: correct + headMoves, hasOtherExplanation};
	if (isAnchored) return {...facts, steps: 'anchor'};

	// With no head to go by, the first wrong knot must be close, and a fair share of all knots correct.
	const first = firstDifference(reading.tracks, paths);
	const isClose =
		first &&
		first.step > 0 &&
		cellDistance(first.track.cell(first.index), paths.at(first.step, first.track.knot)) <= 2;
	if (isClose && isCountExact && correct * 8 > wrong) return {...facts, steps: 'row count'};
	return {...facts, steps: isClose && correct > wrong ? 'until the fault' : 'unknown'};
}

function readRun(expected: ExpectedRopes, boards: LoggedBoards, firstBoard: number): BoardRun | undefined {
	const {paths, tails} = expected;
	const guesses = [...boardGuesses(boards, firstBoard, tails)];
	const tallies = guesses.map((guess) => tally(guess, paths)).sort((a, b) => scoreOf(b) - scoreOf(a));
	const run = runOf(tallies[0].guess, certain, paths);
	if (!firstDifference(run.reading.tracks, paths)) return tallies[0].correct > 0 ? run : undefined;
	const known = readAsKnownMistake(tallies[0], guesses, expected);
	return known ?? {...run, reading: {...run.reading, evidence: evidenceFor(tallies, run, paths)}};
}

/** Each run that the boards show, and whether boards that cannot be read follow them. */
export function* readBoards(
	expected: ExpectedRopes,
	grids: readonly TextGrid[],
): Work<{readings: LogReading[]; hasUnreadRope: boolean}> {
	const boards = new LoggedBoards(grids);
	const readings: LogReading[] = [];
	let firstBoard = 0;
	// A single board after a run only shows its end once more.
	while (boards.length - firstBoard > Math.sign(firstBoard) && readings.length < mostRuns) {
		const run = readRun(expected, boards, firstBoard);
		if (!run || judge(run.reading, expected.paths) === 'unsure')
			return {readings, hasUnreadRope: firstBoard > 0};
		readings.push(run.reading);
		firstBoard = run.end;
		yield firstBoard / boards.length;
	}
	return {readings, hasUnreadRope: false};
}
