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
import type {Grid} from './grids.js';
import {judge} from './judge.js';
import {LoggedBoards} from './logged-boards.js';
import {cellDistance, type Evidence, type Puzzle, type Reading} from './reading.js';
import {eachMotion, eachStep, type Schedule} from './schedules.js';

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
	right: number;
	wrong: number;
	/** How many times the head moves on the board as it should, or 0 if it ever does not, as on refitted boards. */
	headMoves: number;
	/** Whether there is a board for every step, and none or as many again are left over. */
	isCountExact: boolean;
};

const sampleSize = 100;
const mostRuns = 4;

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
	let [right, wrong] = [0, 0];
	const starts: Point[] = [];
	for (const {board, step} of printsOf(guess, paths, sampleSize)) {
		const head = boards.headOn(board);
		if (head) starts.push(minus(head, axes.convert(paths.at(step, 0))));
		for (const {knot, offset} of boards.knotsOn(board, tail)) {
			if (knot === 0) continue;
			if (same(offset, offsetOf(guess, paths, knot, step))) right++;
			else wrong++;
		}
	}
	const headMoves = starts.every((start) => same(start, starts[0])) ? Math.max(0, starts.length - 1) : 0;
	const prints = schedule === eachStep ? paths.motions.steps : paths.motions.length;
	const isCountExact = [1, 2].includes(
		(boards.length - firstBoard) / (prints * boardsPerStep + Number(hasStart)),
	);
	return {guess, right, wrong, headMoves, isCountExact};
}

const scoreOf = ({right, wrong, headMoves, isCountExact}: Tally): number =>
	right * (isCountExact ? 1.5 : 1) - wrong / 10 + headMoves * 20;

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
		const last = Math.min(paths.motions.steps, step + 256);
		while (!isShown()) if (++step > last) return false;
	}
	return true;
}

/** `end` is the board after the run's last. */
type BoardRun = {reading: Reading; end: number};

/** The steps are those of `paths`. The head is put where `rope` has it in the same print. */
function runOf(guess: BoardGuess, evidence: Evidence, paths: Paths, rope = paths): BoardRun {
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
	const reading: Reading = {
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

const certain: Evidence = {steps: 'certain', matches: 0, hasOtherExplanation: false, hasUnreadKnot: false};

/** Reads the boards as the rope of a known mistake, if that gives them all and more of them than the correct rope. */
function readAsKnownMistake(
	best: Tally,
	guesses: BoardGuess[],
	{paths, wrongRopes}: Puzzle,
): BoardRun | undefined {
	const simple = guesses.filter(
		(guess) => guess.boardsPerStep === 1 && !guess.isBeforeFollowing && boardAxes.indexOf(guess.axes) < 2,
	);
	for (const wrong of wrongRopes) {
		for (const guess of wrong.mistake.follow ? [best.guess] : simple) {
			const {right, wrong: misses, headMoves} = tally(guess, wrong.paths);
			if (misses > 0 || right < Math.max(best.right, 6) || (best.headMoves > 3 && headMoves === 0)) continue;
			if (!firstDifference(runOf(guess, certain, wrong.paths).reading.tracks, wrong.paths))
				return runOf(guess, certain, paths, wrong.paths);
		}
	}
	return undefined;
}

function readRun(puzzle: Puzzle, boards: LoggedBoards, firstBoard: number): BoardRun | undefined {
	const {paths, tails} = puzzle;
	const guesses = [...boardGuesses(boards, firstBoard, tails)];
	const tallies = guesses.map((guess) => tally(guess, paths)).sort((a, b) => scoreOf(b) - scoreOf(a));
	const [best] = tallies;
	const {guess, right, wrong, headMoves, isCountExact} = best;
	const run = runOf(guess, certain, paths);
	const difference = firstDifference(run.reading.tracks, paths);
	if (!difference) return right > 0 ? run : undefined;
	const known = readAsKnownMistake(best, guesses, puzzle);
	if (known) return known;

	const {track, index, step} = difference;
	const isAnchored = headMoves >= 4;
	const isClose = step > 0 && cellDistance(track.cell(index), paths.at(step, track.knot)) <= 2;
	// The two examples turn so much alike that boards of one look like a wrong rope on the other.
	const showsExample = examples.some(({motions}) => {
		const other = tally(guess, new Paths(Motions.of(motions), paths.knots));
		return other.isCountExact && other.wrong === 0;
	});
	const isSure = isCountExact && (isAnchored || right > 2 * wrong);
	const mayBeCorrect =
		!isSure && tallies.slice(0, 64).some((each) => showsCorrectRope(each.guess, run.end, paths));
	let steps: Evidence['steps'] = isCountExact ? 'row count' : 'until the fault';
	if (isAnchored) steps = 'anchor';
	else if (!isClose || right <= wrong / (isCountExact ? 8 : 1)) steps = 'unknown';
	const evidence = {
		steps,
		matches: right + headMoves,
		hasOtherExplanation: showsExample || mayBeCorrect,
		hasUnreadKnot: false,
	};
	return {...run, reading: {...run.reading, evidence}};
}

/** Each run that the boards show, and whether boards that cannot be read follow them. */
export function* readBoards(
	puzzle: Puzzle,
	grids: readonly Grid[],
): Work<{readings: Reading[]; hasUnreadRope: boolean}> {
	const boards = new LoggedBoards(grids);
	const readings: Reading[] = [];
	let firstBoard = 0;
	// A single board after a run only shows its end once more.
	while (boards.length - firstBoard > Math.sign(firstBoard) && readings.length < mostRuns) {
		const run = readRun(puzzle, boards, firstBoard);
		if (!run || judge(run.reading, puzzle.paths) === 'unsure')
			return {readings, hasUnreadRope: firstBoard > 0};
		readings.push(run.reading);
		firstBoard = run.end;
		yield firstBoard / boards.length;
	}
	return {readings, hasUnreadRope: false};
}
