/**
 * Reads a log of boards. They may be fixed, cropped, refitted or upside down, so all that is taken from one is
 * each knot's place relative to the head, which is itself taken to be right.
 */
import {minus, origin, type Point, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {Motions} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import {Paths} from '../compare/paths.js';
import {atTheEnd, type Cadence, eachMotion, eachStep} from './cadences.js';
import {distance, longestSilence} from './clock.js';
import type {Drawing} from './drawings.js';
import {type Axes, allAxes, plainFrame} from './frame.js';
import {Gallery, type Sighting} from './gallery.js';
import {firstFault, type Reading, trackOf} from './reading.js';
import type {Search} from './search.js';

/** Of `stride` boards a step, the last is the finished one. `tail` is the knot that T stands for. */
type Hypothesis = {
	first: number;
	axes: Axes;
	cadence: Cadence;
	fromStart: boolean;
	stride: number;
	/** 1 if a board is drawn before the knots follow. */
	lag: number;
	tail: number;
};

/** `exact` is whether there is a board for every tick, and none or as many again are left over. */
type Tally = {hypothesis: Hypothesis; right: number; wrong: number; exact: boolean};

const sampleTicks = 100;

const mostRuns = 4;

/** Rows go down the page, so a board that is the right way up has y down. */
const boardAxes = [allAxes[1], ...allAxes.toSpliced(1, 1)];

function* hypothesesFrom(first: number, tails: readonly number[]): Generator<Hypothesis> {
	for (const [stride, lag] of [
		[1, 0],
		[1, 1],
		[2, 0],
		[9, 0],
		[10, 0],
	]) {
		for (const cadence of stride + lag === 1 ? [eachStep, eachMotion, atTheEnd] : [eachStep]) {
			for (const fromStart of [true, false]) {
				for (const axes of boardAxes)
					for (const tail of tails) yield {first, axes, cadence, fromStart, stride, lag, tail};
			}
		}
	}
}

function* ticks(
	{length}: Gallery,
	{first, cadence, fromStart, stride}: Hypothesis,
	paths: Paths,
): Generator<[board: number, step: number], undefined> {
	const next = cadence.next(paths, 0);
	let [board, step] = fromStart ? [first, 0] : [first + stride - 1, next(0)];
	for (; board < length && step <= paths.motions.steps; board += stride, step = next(step))
		yield [board, step];
}

const stepOf = (knot: number, step: number, lag: number): number =>
	knot === 0 ? step : Math.max(0, step - lag);

/** Where a knot belongs on a board, as a move from the head. */
const offsetOf = (paths: Paths, axes: Axes, step: number, knot: number, lag: number): Point =>
	axes.write(minus(paths.at(stepOf(knot, step, lag), knot), paths.at(step, 0)));

/** How many followers, on the first boards, are where they belong and how many are not. */
function tally(gallery: Gallery, hypothesis: Hypothesis, paths: Paths, most = sampleTicks): Tally {
	const {first, axes, cadence, fromStart, stride, lag, tail} = hypothesis;
	let [right, wrong, count] = [0, 0, 0];
	for (const [board, step] of ticks(gallery, hypothesis, paths)) {
		if (count++ === most) break;
		for (const {knot, offset} of gallery.sightings(board, tail)) {
			if (knot === 0) continue;
			if (same(offset, offsetOf(paths, axes, step, knot, lag))) right++;
			else wrong++;
		}
	}
	const {steps, length} = paths.motions;
	const boards =
		stride * (cadence === eachStep ? steps : cadence === eachMotion ? length : 1) + Number(fromStart);
	return {hypothesis, right, wrong, exact: [boards, 2 * boards].includes(gallery.length - first)};
}

const scoreOf = ({right, wrong, exact}: Tally): number => right * (exact ? 1.5 : 1) - wrong / 10;

/** Whether the boards show the right rope at some steps or other, perhaps part of the way through them. */
function showsRightRope(
	gallery: Gallery,
	{first, axes, tail}: Hypothesis,
	end: number,
	paths: Paths,
): boolean {
	let step = 0;
	const fits = ({knot, offset}: Sighting): boolean =>
		[0, 1].some((lag) => same(offset, offsetOf(paths, axes, step, knot, lag)));
	for (let board = first; board < end; board++) {
		const sightings = gallery.sightings(board, tail);
		for (const limit = Math.min(paths.motions.steps, step + longestSilence); !sightings.every(fits); step++) {
			if (step === limit) return false;
		}
	}
	return true;
}

/** The steps are those of `paths`, and the head is put where `rope` has it at the same tick. */
function readingOf(
	gallery: Gallery,
	hypothesis: Hypothesis,
	paths: Paths,
	rope = paths,
): {reading: Reading; end: number} {
	const {first, axes, cadence, fromStart, lag, tail} = hypothesis;
	const byKnot: {step: number; cell: Point; line: number}[][] = [];
	const ropeTicks = ticks(gallery, hypothesis, rope);
	let [end, last] = [first + 1, 0];
	for (const [board, step] of ticks(gallery, hypothesis, paths)) {
		const ropeStep = ropeTicks.next().value?.[1];
		if (ropeStep === undefined) break;
		for (const {knot, offset, line} of gallery.sightings(board, tail)) {
			if (gallery.isOff(board, offsetOf(rope, axes, ropeStep, knot, lag))) continue;
			byKnot[knot] ??= [];
			byKnot[knot].push({
				step: stepOf(knot, step, lag),
				cell: minus(rope.at(ropeStep, 0), axes.read(minus(origin, offset))),
				line,
			});
		}
		[end, last] = [board + 1, step];
	}
	const tracks = byKnot.flatMap((entries, knot) => trackOf(knot, entries, entries.length >= last));
	const next = cadence.next(paths, 0);
	// A log that draws before each step never shows the last.
	const stopsAt = next(fromStart ? next(last) : last) > paths.motions.steps ? undefined : last;
	return {
		reading: {
			tracks,
			frame: plainFrame,
			form: 'boards',
			hidesStillKnots: true,
			when: cadence.name,
			lagging: lag > 0,
			stopsAt,
		},
		end,
	};
}

/** The reading of the boards from one on, if it convinces. */
function boardRun(
	{paths, suspects, misreaders, tails}: Search,
	gallery: Gallery,
	first: number,
): {reading: Reading; end: number} | undefined {
	const tallies = Array.from(hypothesesFrom(first, tails), (each) => tally(gallery, each, paths));
	const [{hypothesis, right, wrong, exact}] = tallies.sort((a, b) => scoreOf(b) - scoreOf(a));
	const run = readingOf(gallery, hypothesis, paths);
	const {tracks} = run.reading;
	const fault = firstFault(tracks, paths);
	if (!fault) return right > 0 ? run : undefined;

	if (right + wrong >= 6 && suspects.some((each) => !firstFault(tracks, each.paths))) return run;
	const plain = [...hypothesesFrom(first, tails)].filter(
		({axes, stride, lag}) => stride + lag === 1 && allAxes.indexOf(axes) < 2,
	);
	for (const {paths: rope} of misreaders) {
		const fits = plain.find((each) => {
			const agrees =
				tally(gallery, each, rope, 8).wrong === 0 && tally(gallery, each, rope).right >= Math.max(right, 6);
			return agrees && !firstFault(readingOf(gallery, each, rope).reading.tracks, rope);
		});
		if (fits) return readingOf(gallery, fits, paths, rope);
	}

	const near =
		fault.step > 0 && distance(fault.track.cell(fault.index), paths.at(fault.step, fault.track.knot)) <= 2;
	if (!near || right < 4 || right <= wrong / (exact ? 8 : 1)) return undefined;
	// The examples turn so much alike that boards of one look like a wrong rope on the other.
	const showsExample = examples.some(({motions}) => {
		const other = tally(gallery, hypothesis, new Paths(Motions.of(motions), paths.knots));
		return other.exact && other.wrong === 0;
	});
	if (showsExample) return undefined;
	if (exact && right > 2 * wrong) return run;
	return tallies.slice(0, 64).some((each) => showsRightRope(gallery, each.hypothesis, run.end, paths))
		? undefined
		: run;
}

/** Each run that the boards show. `doubtful` is whether boards that cannot be read follow them. */
export function* boardReadings(
	search: Search,
	drawings: readonly Drawing[],
): Work<{readings: Reading[]; doubtful: boolean}> {
	const gallery = new Gallery(drawings);
	const readings: Reading[] = [];
	// One board after a run is only its end once more.
	for (let first = 0; first + Math.sign(first) < gallery.length && readings.length < mostRuns; ) {
		const run = boardRun(search, gallery, first);
		if (!run) return {readings, doubtful: first > 0};
		readings.push(run.reading);
		first = run.end;
		yield first / gallery.length;
	}
	return {readings, doubtful: false};
}
