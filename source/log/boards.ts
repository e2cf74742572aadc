/**
 * Reads a log of boards. They may be fixed, cropped, refitted or upside down, so all that is taken from one is
 * each knot's place relative to the head, which is itself taken to be right.
 */
import {minus, origin, type Point, same} from '../common/geometry.js';
import type {Work} from '../common/work.js';
import {atTheEnd, type Cadence, eachMotion, eachStep} from './cadences.js';
import {distance} from './clock.js';
import type {Drawing} from './drawings.js';
import {type Axes, allAxes, plainFrame} from './frame.js';
import type {Paths} from './paths.js';
import {firstFault, type Reading, type Track} from './reading.js';
import type {Search} from './search.js';

/** Of `stride` boards a step, the last is the finished one. `tail` is the knot that T stands for. */
type Hypothesis = {axes: Axes; cadence: Cadence; fromStart: boolean; stride: number; tail: number};

/** A knot on a board, as a move from the head in columns and rows. */
type Sighting = {knot: number; offset: Point; line: number};

const sampleTicks = 100;
const longestSilence = 256;
const mostRuns = 4;

function* hypotheses(tails: readonly number[]): Generator<Hypothesis> {
	for (const stride of [1, 2, 9, 10]) {
		for (const cadence of stride === 1 ? [eachStep, eachMotion, atTheEnd] : [eachStep]) {
			for (const fromStart of [true, false]) {
				// Rows go down the page, so a board that is the right way up has y down.
				for (const axes of [allAxes[1], ...allAxes.toSpliced(1, 1)]) {
					for (const tail of tails) yield {axes, cadence, fromStart, stride, tail};
				}
			}
		}
	}
}

class Boards {
	readonly #head: string;
	/** The glyphs that are never on a board twice, and so stand for one knot. */
	readonly #glyphs: string[];
	/** What to add to a digit to get its knot. */
	readonly #shift: number;
	readonly #fixed: boolean;

	constructor(
		readonly drawings: readonly Drawing[],
		readonly paths: Paths,
	) {
		const seen = [...'HT0123456789'].filter((glyph) => drawings.some(({glyphs}) => glyphs.has(glyph)));
		this.#head = seen.includes('H') ? 'H' : '0';
		this.#glyphs = seen.filter((glyph) => drawings.every(({glyphs}) => (glyphs.get(glyph)?.length ?? 0) < 2));
		this.#shift =
			this.#head === 'H' && seen.includes('0') ? 1 : seen.includes('2') && !seen.includes('1') ? -1 : 0;
		this.#fixed =
			drawings.length > 1 &&
			drawings.every(({width, height}) => width === drawings[0].width && height === drawings[0].height);
	}

	*ticks({cadence, fromStart, stride}: Hypothesis, first: number): Generator<[index: number, step: number]> {
		const next = cadence.next(this.paths, 0);
		let [index, step] = fromStart ? [first, 0] : [first + stride - 1, next(0)];
		for (
			;
			index < this.drawings.length && step <= this.paths.motions.steps;
			index += stride, step = next(step)
		) {
			yield [index, step];
		}
	}

	sightings(index: number, tail: number): Sighting[] {
		const {glyphs, line} = this.drawings[index];
		const head = glyphs.get(this.#head)?.[0];
		if (!head || !this.#glyphs.includes(this.#head)) return [];
		return this.#glyphs.flatMap((glyph) => {
			const place = glyphs.get(glyph)?.[0];
			const knot = glyph === this.#head ? 0 : glyph === 'T' ? tail : Number(glyph) + this.#shift;
			return place ? {knot, offset: minus(place, head), line: line + place[1]} : [];
		});
	}

	/** Where a knot belongs on a board, as a move from the head. */
	offsetOf(axes: Axes, step: number, knot: number, knotStep = step): Point {
		return axes.write(minus(this.paths.at(knotStep, knot), this.paths.at(step, 0)));
	}

	/** A knot that belongs off a fixed board may have been wrapped round or held at its edge. */
	isOff(index: number, offset: Point): boolean {
		const {glyphs, width, height} = this.drawings[index];
		const [x, y] = minus(offset, minus(origin, glyphs.get(this.#head)?.[0] ?? origin));
		return this.#fixed && (x < 0 || y < 0 || x >= width || y >= height);
	}
}

/** How many followers, on the first boards, are where they belong and how many are not. */
function tally(boards: Boards, hypothesis: Hypothesis, first: number): {right: number; wrong: number} {
	let [right, wrong, ticks] = [0, 0, 0];
	for (const [index, step] of boards.ticks(hypothesis, first)) {
		if (ticks++ === sampleTicks) break;
		for (const {knot, offset} of boards.sightings(index, hypothesis.tail)) {
			if (knot === 0) continue;
			if (same(offset, boards.offsetOf(hypothesis.axes, step, knot))) right++;
			else wrong++;
		}
	}
	return {right, wrong};
}

/** Whether the boards show the right rope at some steps or other, perhaps part of the way through them. */
function showsRightRope(boards: Boards, {axes, tail}: Hypothesis, first: number, end: number): boolean {
	let step = 0;
	for (let index = first; index < end; index++) {
		const sightings = boards.sightings(index, tail);
		const fits = ({knot, offset}: Sighting): boolean =>
			[step, Math.max(0, step - 1)].some((when) => same(offset, boards.offsetOf(axes, step, knot, when)));
		for (
			const limit = Math.min(boards.paths.motions.steps, step + longestSilence);
			!sightings.every(fits);
			step++
		) {
			if (step === limit) return false;
		}
	}
	return true;
}

function readingOf(boards: Boards, hypothesis: Hypothesis, first: number): {reading: Reading; end: number} {
	const {axes, cadence, tail} = hypothesis;
	const {paths} = boards;
	const byKnot: {step: number; cell: Point; line: number}[][] = [];
	let [end, last] = [first + 1, 0];
	for (const [index, step] of boards.ticks(hypothesis, first)) {
		for (const {knot, offset, line} of boards.sightings(index, tail)) {
			if (boards.isOff(index, boards.offsetOf(axes, step, knot))) continue;
			byKnot[knot] ??= [];
			byKnot[knot].push({step, cell: minus(paths.at(step, 0), axes.read(minus(origin, offset))), line});
		}
		[end, last] = [index + 1, step];
	}
	const tracks = byKnot.flatMap(
		(entries, knot): Track => ({
			knot,
			steps: Int32Array.from(entries, ({step}) => step),
			cell: (index) => entries[index].cell,
			line: (index) => entries[index].line,
			whole: entries.length >= last,
		}),
	);
	const next = cadence.next(paths, 0);
	const finished = (hypothesis.fromStart ? next(next(last)) : next(last)) > paths.motions.steps;
	return {
		reading: {
			tracks,
			frame: plainFrame,
			form: 'boards',
			when: cadence.name,
			stopsAt: finished ? undefined : last,
		},
		end,
	};
}

export function* boardReadings(
	{paths, suspects, tails}: Search,
	drawings: readonly Drawing[],
): Work<Reading[] | undefined> {
	const readings: Reading[] = [];
	const withKnots = drawings.findLastIndex(({glyphs}) => glyphs.size > 0) + 1;
	const boards = new Boards(drawings.slice(0, withKnots), paths);
	for (let first = 0; first < withKnots - Math.sign(first) && readings.length < mostRuns; ) {
		const tallies = [...hypotheses(tails)].map((hypothesis) => ({
			hypothesis,
			...tally(boards, hypothesis, first),
		}));
		const [{hypothesis, right, wrong}] = tallies.sort(
			(a, b) => b.right - b.wrong / 2 - (a.right - a.wrong / 2),
		);
		const {reading, end} = readingOf(boards, hypothesis, first);
		yield end / withKnots;

		const fault = firstFault(reading.tracks, paths);
		if (!fault && right === 0) break;
		if (fault) {
			const known =
				right + wrong >= 6 && suspects.some((suspect) => !firstFault(reading.tracks, suspect.paths));
			const near = distance(fault.track.cell(fault.index), paths.at(fault.step, fault.track.knot)) <= 2;
			const innocent = (): boolean =>
				tallies.slice(0, 64).some((each) => showsRightRope(boards, each.hypothesis, first, end));
			if (!(known || (near && right >= 4 && right > wrong / 2 && !innocent())))
				return readings.length > 0 ? undefined : [];
		}
		readings.push(reading);
		if (fault) break;
		first = end;
	}
	return readings;
}
