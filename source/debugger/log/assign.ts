/** Decides which knot each column of an aligned log shows: whole ropes first, and then single columns. */
import {origin, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {defaultKnots} from '../../rope/rule.js';
import type {Alignment} from './align.js';
import {anchorColumn, type Column, columnsOf, possibleRopes} from './columns.js';
import {KnotColumn, type Timing, timings} from './knot-column.js';
import {isDifferenceOfCells, isOtherValue, staysOnRope} from './not-a-knot.js';
import {cellDistance, type Puzzle} from './reading.js';
import {eachStep, onEachMove} from './schedules.js';
import {type Series, separatorOf, type Table} from './tables.js';

export type AlignedLog = Puzzle & {alignment: Alignment};

/** Some columns, each taken for a knot, and how they agree with the rope together. */
type Option = {knots: KnotColumn[]; moves: number; wrongAt: number};

/** So many correct moves in a row show that a column is a knot. */
const convincingMoves = 4;

function optionOf(knots: KnotColumn[]): Option {
	const moves = knots.reduce((sum, knot) => sum + knot.moves, 0);
	return {knots, moves, wrongAt: Math.min(...knots.map(({wrongAt}) => wrongAt))};
}

/** The first is the one that the column's place in the log suggests. */
function timingsFor({alignment: {guess}}: AlignedLog, column: Column): Timing[] {
	const {samePrint, previousStep, previousPrint, nextPrint, nextStep} = timings;
	const all = [samePrint, previousStep, nextPrint];
	if (guess.schedule !== eachStep) all.push(previousPrint, nextStep);
	return column.prints[0] < 0 ? [nextPrint, ...all.filter((timing) => timing !== nextPrint)] : all;
}

/**
 * The first option that is correct, or else the first that a known mistake explains, or else the one that is correct
 * for longest. `numberings` has, for each way to number the columns, the knot of each column.
 */
function bestOption(log: AlignedLog, columns: readonly Column[], numberings: readonly number[][]): Option {
	const {alignment, paths, wrongRopes} = log;
	// The head of a rope has moved even where its followers have not, so it does not share their timing.
	const lowest = columns.length > 1 ? 1 : 0;
	const options: Option[] = [];
	for (const numbering of numberings) {
		let plain: Option | undefined;
		for (const timing of timingsFor(log, columns[0])) {
			const knots = numbering.flatMap((knot, index) =>
				knot >= lowest && knot < paths.knots
					? new KnotColumn(alignment, paths, columns[index], knot, timing)
					: [],
			);
			const option = optionOf(knots);
			if (knots.length === 0) continue;
			if (option.wrongAt === Infinity) return option;
			plain ??= option;
			// Another timing gives the program the benefit of the doubt, so it must not bring the fault forward.
			const isAheadOfOwnRow = columns[0].rows[0] === alignment.rows[0] && timing === timings.nextPrint;
			if (option.wrongAt >= plain.wrongAt && !isAheadOfOwnRow) options.push(option);
		}
	}
	for (const option of options) {
		for (const {paths: wrong, mistake} of wrongRopes) {
			if (!mistake.follow || !option.knots.every((knot) => knot.agreementWith(wrong).wrongAt === Infinity))
				continue;
			const moves = option.knots.reduce((sum, knot) => sum + knot.agreementWith(wrong).moves, 0);
			if (moves >= convincingMoves) return {...option, moves};
		}
	}
	// Staying put is weak evidence. It can show which knot a column is, but not at what time it is printed.
	const isLonger = (a: Option, b: Option): boolean =>
		a.moves > b.moves ||
		(a.moves === b.moves && a.knots[0].timing === b.knots[0].timing && a.wrongAt > b.wrongAt + 1);
	return options.reduce((best, option) => (isLonger(option, best) ? option : best));
}

/** Head first or tail first, with or without the head. If it is correct, it may be among a few other pairs. */
function asRope(log: AlignedLog, columns: readonly Column[]): Option {
	const numberings = (firsts: number[]): number[][] =>
		[...new Set(firsts)].flatMap((first) => {
			const headFirst = columns.map((_, index) => first + index);
			return [headFirst, headFirst.toReversed()];
		});
	const afterAnchor = log.alignment.guess.knot === 1 ? [2] : [];
	const likely = bestOption(
		log,
		columns,
		numberings(columns.length === defaultKnots ? [0, 1] : [...afterAnchor, 1, 0]),
	);
	if (likely.wrongAt === Infinity) return likely;
	const unlikely = bestOption({...log, wrongRopes: []}, columns, numberings([2, -1, -2]));
	return unlikely.wrongAt === Infinity && unlikely.moves > likely.moves ? unlikely : likely;
}

/** A tail. A regular column that is correct throughout may be any knot, as so much cannot be chance. */
function asOneKnot(log: AlignedLog, column: Column): Option {
	const asTail = bestOption(
		log,
		[column],
		log.tails.map((knot) => [knot]),
	);
	if (asTail.wrongAt === Infinity) return asTail;
	const others = Array.from({length: column.isRegular ? Math.min(log.paths.knots, 64) : 1}, (_, knot) => [
		knot,
	]);
	const asOther = bestOption({...log, wrongRopes: []}, [column], others);
	return asOther.wrongAt === Infinity && asOther.moves > 0 ? asOther : asTail;
}

/** The knots that have a column, and the numbers of the log that those columns have used. */
class Assignment {
	readonly byKnot = new Map<number, KnotColumn>();
	readonly #used: Uint8Array;

	constructor(anchor: KnotColumn) {
		this.#used = new Uint8Array(anchor.column.table.log.numbers.length);
		this.add(anchor);
	}

	isFree({table, rows, offset}: Column): boolean {
		const isUsed = (row: number): boolean =>
			this.#used[row + offset] + this.#used[row + offset + table.pairDistance] > 0;
		return !rows.slice(0, 500).some(isUsed);
	}

	add(knotColumn: KnotColumn): void {
		const {table, rows, offset} = knotColumn.column;
		for (const row of rows) this.#used[row + offset] = this.#used[row + offset + table.pairDistance] = 1;
		if (!this.byKnot.has(knotColumn.knot)) this.byKnot.set(knotColumn.knot, knotColumn);
	}

	/** Whether another column shows a knot correct at the step where this one has it wrong. */
	contradicts({knot, wrongAt}: KnotColumn): boolean {
		return (this.byKnot.get(knot)?.wrongAt ?? 0) > wrongAt;
	}
}

const labelOf = ({table, offset}: Series): string => table.texts[offset] ?? '';

/** Whether the log calls the anchor the head, and this column the tail. */
const isLabelledTail = (column: Column, {anchor}: Alignment): boolean =>
	/head|\bh(_?x)?\b/i.test(labelOf(anchor)) && /tail|\bt(_?x)?\b/i.test(labelOf(column));

/** Whether a column is punctuated as the anchor is. Among bare numbers, it must be a whole number of pairs away. */
function isWrittenLikeAnchor(column: Column, {anchor}: Alignment): boolean {
	const isBare = column.table === anchor.table && separatorOf(column) === labelOf(column);
	const isInStep = column.table.pairDistance > 1 || (column.offset - anchor.offset) % 2 === 0;
	return separatorOf(column) === separatorOf(anchor) && (!isBare || isInStep);
}

/** Even a very wrong knot begins near the start. In the first step it either stays there or goes with the head. */
function startsLikeAKnot(knotColumn: KnotColumn): boolean {
	const {paths} = knotColumn;
	const [first] = knotColumn.sample();
	if (first.step > 1) return cellDistance(first.cell, origin) <= first.step + 1;
	return same(first.cell, origin) || same(first.cell, paths.at(first.step, 0));
}

/** Whether the first wrong column of an option is a knot, which may then be blamed. */
function isWrongKnot(wrong: KnotColumn, option: Option, isOnlyFollower: boolean): boolean {
	const {column, alignment, knot, wrongAt} = wrong;
	const isLabelled = isLabelledTail(column, alignment);
	if (knot === 0 || (knot >= defaultKnots && wrong.moves === 0) || !startsLikeAKnot(wrong)) return false;
	const isConvincing = option.moves >= convincingMoves;
	if (isConvincing && column.isRegular && option.knots.length > 1 && wrongAt > knot)
		return !isDifferenceOfCells(wrong);
	if (isOtherValue(wrong) || (!column.isRegular && !isLabelled && staysOnRope(wrong))) return false;
	if (isConvincing) return true;

	// Too little is correct to go by, so the place of the column has to show what it is.
	if (!isWrittenLikeAnchor(column, alignment)) return false;
	const waitsForItsTurn =
		knot > 1 && wrongAt > knot && [...wrong.sample()].some(({cell}) => !same(cell, origin));
	return isOnlyFollower || waitsForItsTurn;
}

/** The columns of an option that are knots. A rope ends before a wrong column that is not one. */
function knotsIn(option: Option, assignment: Assignment): KnotColumn[] {
	const {knots, wrongAt} = option;
	if (
		!knots.every(({column}) => assignment.isFree(column)) ||
		knots.some((each) => assignment.contradicts(each))
	)
		return [];
	if (wrongAt === Infinity) return option.moves > (knots[0].column.isRegular ? 0 : 1) ? knots : [];
	const [firstWrong] = knots.filter((each) => each.wrongAt === wrongAt).sort((a, b) => a.knot - b.knot);
	const isOnlyFollower = [...assignment.byKnot.keys()].every((knot) => knot === 0);
	if (isWrongKnot(firstWrong, option, isOnlyFollower))
		return knots.filter(({knot, moves, wrongAt}) => knot < defaultKnots || moves > 0 || wrongAt > knot);
	const before = knots.filter(({knot}) => knot < firstWrong.knot);
	return before.length > 0 ? knotsIn(optionOf(before), assignment) : [];
}

/** Most correct moves first. Of equals, a later row comes first, as a rope that is printed in mid-step is then finished. */
function bestFirst(a: Option, b: Option): number {
	const [first, second] = [a.knots[0].column, b.knots[0].column];
	const isCorrect = ({wrongAt}: Option): number => Number(wrongAt === Infinity);
	return (
		b.moves - a.moves ||
		isCorrect(b) - isCorrect(a) ||
		b.knots.length - a.knots.length ||
		second.rows[0] - first.rows[0]
	);
}

/**
 * A log with no follower so far may have a tail that never moves, rightly, or one that is always where the head is or
 * was. The second is blamed only if it is labelled as the tail, or comes after the head in the same row.
 */
function lastResortTail(log: AlignedLog, columns: readonly Column[]): KnotColumn | undefined {
	const {alignment, tails} = log;
	for (const column of columns.filter((each) => each.isRegular && isWrittenLikeAnchor(each, alignment))) {
		const [tail] = bestOption(
			log,
			[column],
			tails.map((knot) => [knot]),
		).knots;
		const followsHead = column.rows[0] === alignment.rows[0] && column.offset > alignment.anchor.offset;
		const isOldHead = /from|prev|old|last|was|head/i.test(labelOf(column));
		const isTail = isLabelledTail(column, alignment) || (followsHead && !isOldHead);
		if (tail.isCorrect || (isTail && startsLikeAKnot(tail) && !isOtherValue(tail))) return tail;
	}
	return undefined;
}

/** The column of each knot, nearest the head first, and whether one that looks like a knot is left over. */
export function* assignKnots(
	log: AlignedLog,
	tables: readonly Table[],
): Work<{knots: KnotColumn[]; hasUnreadKnot: boolean}> {
	const {alignment, paths} = log;
	const {guess, anchor} = alignment;
	const anchorTiming = guess.isBeforeMove ? timings.previousStep : timings.samePrint;
	const assignment = new Assignment(
		new KnotColumn(alignment, paths, anchorColumn(alignment), guess.knot, anchorTiming),
	);
	const isBeside = ({kind, pairDistance}: Table): boolean =>
		kind !== 'list' && pairDistance === anchor.table.pairDistance;
	const byTable = (anchor.table.kind === 'list' ? [anchor.table] : tables.filter(isBeside)).map((table) =>
		columnsOf(table, alignment).filter((column) => column.rows.length > 0 && assignment.isFree(column)),
	);

	const unread: KnotColumn[] = [];
	let isRopeCutShort = false;
	// An irregular column may be some of the entries of a regular one, so it comes second. Its steps are known only if
	// the anchor is printed whenever anything moves.
	const showsEveryMove = guess.schedule === eachStep || guess.schedule === onEachMove[1];
	for (const isRegular of showsEveryMove ? [true, false] : [true]) {
		const alike = byTable.filter((columns) => columns[0]?.isRegular === isRegular);
		const ropes = alike.flatMap(possibleRopes).map((columns) => asRope(log, columns));
		for (const option of ropes.sort(bestFirst)) {
			const knots = knotsIn(option, assignment);
			for (const knot of knots) assignment.add(knot);
			const next = option.knots.find(({knot}) => knot === Math.max(...knots.map((each) => each.knot)) + 1);
			if (next && next.knot < defaultKnots && next.wrongAt > next.knot) isRopeCutShort = true;
		}
		yield 0;
		const singles = alike.flat().filter((column) => assignment.isFree(column));
		for (const option of singles.map((column) => asOneKnot(log, column)).sort(bestFirst)) {
			const [knot] = knotsIn(option, assignment);
			if (knot) assignment.add(knot);
			else unread.push(option.knots[0]);
		}
	}
	const tail = guess.knot === 0 && assignment.byKnot.size === 1 && lastResortTail(log, byTable.flat());
	if (tail) assignment.add(tail);

	const looksLikeAKnot = (each: KnotColumn): boolean =>
		!each.isCorrect &&
		each.column.isRegular &&
		assignment.isFree(each.column) &&
		isWrittenLikeAnchor(each.column, alignment) &&
		startsLikeAKnot(each) &&
		!isOtherValue(each) &&
		!staysOnRope(each);
	const knots = [...assignment.byKnot.values()].sort((a, b) => a.knot - b.knot);
	return {knots, hasUnreadKnot: isRopeCutShort || unread.some(looksLikeAKnot)};
}
