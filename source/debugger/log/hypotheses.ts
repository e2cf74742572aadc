/** Every way in which a series is taken to follow a knot, simplest first, and the search through them. */
import {origin, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {defaultKnots} from '../../rope/rule.js';
import type {Paths} from '../compare/paths.js';
import {
	atTheEnd,
	eachMotion,
	eachStep,
	everyNth,
	movesAt,
	nowAndThen,
	onMoving,
	onNewCell,
	onStaying,
} from './cadences.js';
import {type Clock, type Hypothesis, isRight, isWhole, tryClock} from './clock.js';
import {allAxes} from './frame.js';
import {isPair, type Series, seriesOf, type Table} from './tables.js';

/** A clock is looked for only in the tables with most rows. */
const mostTables = 16;
/** A log that is cut short after so many right moves of the head needs no other hypothesis. */
const ampleMoves = 200;
const tail = defaultKnots - 1;
const likelyKnots = [0, 1, tail];
const otherKnots = [8, 10, 2, 3, 4, 5, 6, 7];
/** A row for each knot, of one rope or of both, and perhaps before and after it moves. */
const strides = [2, 3, 9, 10, 11, 12, 18, 20];

function followersMoving(paths: Paths, step: number): number {
	let count = 0;
	while (count < tail && step > 0 && movesAt(paths, count + 1, step)) count++;
	return count;
}

/** Those whose steps do not depend on the rope, with and without step 0. */
export function* fixedHypotheses(
	knots: readonly number[],
	rowsPerStep: readonly number[],
): Generator<Hypothesis> {
	for (const knot of knots) {
		for (const stride of rowsPerStep) {
			for (const skip of new Set([0, 1, 2, stride - 1])) {
				for (const cadence of [eachStep, eachMotion]) {
					yield {knot, cadence, skip, stride, from: 0};
					yield {knot, cadence, skip, stride};
				}
			}
		}
	}
}

export const movingHypotheses = (knot: number): Hypothesis[] =>
	[onMoving, onNewCell, onStaying].flatMap((cadence) =>
		[{from: 0}, {}, {early: true}].map((start) => ({knot, cadence, skip: 0, stride: 1, ...start})),
	);

function* hypothesesFor(values: Float64Array, table: Table, paths: Paths): Generator<Hypothesis> {
	yield* fixedHypotheses(likelyKnots, [1]);
	for (const hypothesis of fixedHypotheses(otherKnots, [1])) if (hypothesis.skip === 0) yield hypothesis;
	// The head moves at every step, so a repeat of it is a second print in the same step.
	for (const hypothesis of fixedHypotheses([0], [1])) yield {...hypothesis, repeats: true};
	if (!table.list) yield* fixedHypotheses([0, 1], strides);

	yield* [1, tail].flatMap(movingHypotheses);
	yield* otherKnots.flatMap(movingHypotheses).filter(({cadence, early}) => cadence === onMoving && !early);

	// A row for each knot that moves, or for each until one stays.
	for (const early of [false, true])
		yield {knot: 1, cadence: onMoving, skip: 0, stride: followersMoving, early};
	for (const knot of [0, 1]) {
		for (const most of [tail, tail + 1]) {
			const stride = (rope: Paths, step: number): number => Math.min(most, followersMoving(rope, step) + 1);
			yield {knot, cadence: eachStep, skip: 0, stride};
		}
	}

	// The number of rows gives a period away, but only roughly if they are few.
	const ratio = paths.motions.steps / (table.rows.length - 0.5);
	for (const period of new Set([1, 2].map((digits) => Math.round(Number(ratio.toPrecision(digits)))))) {
		if (period < 2 || table.rows.length < 4) continue;
		for (const knot of likelyKnots)
			for (const from of [0, 1, period]) yield {knot, cadence: everyNth(period), skip: 0, stride: 1, from};
	}

	// A log that starts late may say at which step: in its row, or in a heading.
	for (const from of new Set([values[table.rows[0]], values[0]])) {
		if (!Number.isInteger(from) || from < 2) continue;
		for (const cadence of [eachStep, eachMotion]) yield {knot: 0, cadence, skip: 0, stride: 1, from};
	}

	for (const axes of allAxes.slice(0, 4)) {
		const frame = {axes, start: origin};
		if (table.rows.length <= 2)
			yield {knot: 0, cadence: atTheEnd, skip: table.rows.length - 1, stride: 1, frame};
		// As many rows as steps can only be a row for each.
		if ([0, 1].includes(table.rows.length - paths.motions.steps)) continue;
		for (const knot of likelyKnots) {
			for (const repeats of [false, true])
				yield {knot, cadence: nowAndThen, skip: 0, stride: 1, from: 0, repeats, frame};
		}
	}
}

/** Whether the right ticks of a clock are too many to be chance. A short input has to be matched whole. */
function isTelling(clock: Clock): boolean {
	const {moves, turned, finished, frame, hypothesis} = clock;
	const {knot, cadence} = hypothesis;
	const whole = isRight(clock) && finished;
	if (cadence === nowAndThen) return isRight(clock) && turned && moves >= 6;
	if (!same(frame.start, origin)) return turned && moves >= (whole ? 6 : knot === 0 ? 8 : 16);
	if (turned && moves >= 4) return isRight(clock) || likelyKnots.includes(knot) || knot >= 8;
	if (hypothesis.skip > 0 && cadence !== atTheEnd && moves < 3) return false;
	if (knot === 0) return (whole && (moves > 0 || clock.series.offset < 4)) || (isRight(clock) && moves >= 3);
	return whole && moves >= (cadence === eachStep && likelyKnots.includes(knot) ? 1 : 3);
}

/** The head is at one end of a row, give or take a few other numbers. */
export const outerSeries = (tables: readonly Table[]): Series[] =>
	tables.flatMap((table) =>
		seriesOf(table).filter(
			(series) => isPair(series) && (series.offset < 8 || series.offset >= table.width - 5),
		),
	);

/** The commonest case is tried first, as nothing can be better: the head, right at every step or after every motion. */
export function perfectClock(
	values: Float64Array,
	tables: readonly Table[],
	paths: Paths,
): Clock | undefined {
	const {steps, length} = paths.motions;
	// A head that is printed once a motion is no clock for a tail that is printed more often.
	const cadences = tables.some(({rows}) => rows.length > length * 2 + 4)
		? [eachStep]
		: [eachStep, eachMotion];
	for (const cadence of cadences) {
		const fewest = Math.min(cadence === eachStep ? steps : length, ampleMoves);
		const hypotheses = [...fixedHypotheses([0], [1])].filter((each) => each.cadence === cadence);
		for (const series of outerSeries(tables.filter(({rows}) => rows.length >= fewest))) {
			for (const hypothesis of hypotheses) {
				const clock = tryClock(values, series, hypothesis, paths);
				const isCut = clock && isRight(clock) && clock.moves >= ampleMoves;
				if (clock && (isWhole(clock) || isCut) && isTelling(clock)) return clock;
			}
		}
	}
	return undefined;
}

/** The telling clocks, those that show most first. Of equals, the simplest hypothesis comes first. */
export function* findClocks(values: Float64Array, tables: readonly Table[], paths: Paths): Work<Clock[]> {
	const clocks: Clock[] = [];
	for (const series of outerSeries(tables.filter(({list}, rank) => list || rank < mostTables))) {
		const found: Clock[] = [];
		for (const hypothesis of hypothesesFor(values, series.table, paths)) {
			const clock = tryClock(values, series, hypothesis, paths);
			if (!clock || !isTelling(clock)) continue;
			found.push(clock);
			yield 0;
			// Nothing can do better than to follow a knot through every step.
			if (hypothesis.cadence === eachStep && isWhole(clock)) break;
		}
		clocks.push(...found.sort(bestFirst).slice(0, 3));
	}
	return clocks.sort(bestFirst);
}

const weight = (clock: Clock): number =>
	clock.moves +
	(isRight(clock) ? 2 : 0) +
	(clock.hypothesis.cadence === nowAndThen ? -1.5 : 0) +
	(same(clock.frame.start, origin) ? 0.5 : 0);

const bestFirst = (a: Clock, b: Clock): number => weight(b) - weight(a);
