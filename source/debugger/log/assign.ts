/** Decides which knot each column of an aligned log shows: whole ropes first, and then single columns. */
import {same} from '../../common/geometry.js';
import {defaultKnots} from '../../rope/rule.js';
import type {Alignment} from './align.js';
import {asOneKnot, asRope, bestChoice, choiceOf, isCorrect, type KnotChoice} from './choices.js';
import {anchorColumn, type Column, columnsOf, possibleRopes} from './columns.js';
import {isStuckToHead, isWrittenLikeAnchor, isWrongKnot, looksLikeAKnot} from './is-knot.js';
import {KnotColumn, timings} from './knot-column.js';
import type {ExpectedRopes} from './reading.js';
import {eachStep, onEachMove} from './schedules.js';
import {pairAt, type Table} from './tables.js';

const sampleSize = 500;

/** The knots that have a column, and the numbers of the log that those columns have used. */
class Assignment {
	readonly byKnot = new Map<number, KnotColumn>();
	readonly #used: Uint8Array;

	constructor(anchor: KnotColumn) {
		this.#used = new Uint8Array(anchor.column.table.log.numbers.length);
		this.add(anchor);
	}

	get hasFollower(): boolean {
		return [...this.byKnot.keys()].some((knot) => knot > 0);
	}

	isFree({rows, offset}: Column): boolean {
		const isUsed = (row: number): boolean => this.#used[row + offset] + this.#used[row + offset + 1] > 0;
		return !rows.slice(0, sampleSize).some(isUsed);
	}

	add(knotColumn: KnotColumn): void {
		const {rows, offset} = knotColumn.column;
		for (const row of rows) this.#used[row + offset] = this.#used[row + offset + 1] = 1;
		if (!this.byKnot.has(knotColumn.knot)) this.byKnot.set(knotColumn.knot, knotColumn);
	}

	/** Adds the columns of a choice that are knots, and returns them. A rope ends before a column that is not one. */
	addKnotsOf(choice: KnotChoice): KnotColumn[] {
		const {knots} = choice;
		const isCorrectElsewhere = ({knot, wrongAt}: KnotColumn): boolean =>
			(this.byKnot.get(knot)?.wrongAt ?? 0) > wrongAt;
		if (knots.length === 0 || knots.some((each) => !this.isFree(each.column) || isCorrectElsewhere(each)))
			return [];
		if (isCorrect(choice) && choice.moves < (knots[0].column.isRegular ? 1 : 2)) return [];
		if (!isCorrect(choice)) {
			const [wrong] = knots.filter(({wrongAt}) => wrongAt === choice.wrongAt).sort((a, b) => a.knot - b.knot);
			if (!isWrongKnot(wrong, choice, !this.hasFollower))
				return this.addKnotsOf(choiceOf(knots.filter(({knot}) => knot < wrong.knot)));
		}
		// A rope goes on past ten knots only while they keep still until they could have been pulled.
		const added = knots.filter(
			({knot, moves, wrongAt}) => knot < defaultKnots || moves > 0 || wrongAt > knot,
		);
		for (const knot of added) this.add(knot);
		return added;
	}
}

/** Most correct moves first. Of equals, a later row comes first, as a rope that is printed in mid-step is then finished. */
const bestFirst = (a: KnotChoice, b: KnotChoice): number =>
	b.moves - a.moves ||
	Number(isCorrect(b)) - Number(isCorrect(a)) ||
	b.knots.length - a.knots.length ||
	b.knots[0].column.rows[0] - a.knots[0].column.rows[0];

/** Whether a column is only the anchor again, printed in a loop over the other knots. */
function repeatsAnchor(column: Column, {anchor, rows}: Alignment): boolean {
	const isSame = (row: number, entry: number): boolean =>
		same(pairAt(column, row), pairAt(anchor, rows[column.prints[entry]]));
	return column.rows[0] !== rows[0] && column.rows.slice(0, sampleSize).every(isSame);
}

/** The free columns of each table that may show a knot. A list has no rows in step with those of another table. */
function freeColumns(tables: readonly Table[], alignment: Alignment, assignment: Assignment): Column[][] {
	const {table} = alignment.anchor;
	const beside = table.kind === 'list' ? [table] : tables.filter(({kind}) => kind !== 'list');
	return beside.map((each) =>
		columnsOf(each, alignment).filter((column) => column.rows.length > 0 && assignment.isFree(column)),
	);
}

/** Returns whether a rope had to be ended before a column that looks like its next knot. */
function assignRopes(
	byTable: Column[][],
	alignment: Alignment,
	assignment: Assignment,
	expected: ExpectedRopes,
): boolean {
	const ropes = byTable
		.flatMap(possibleRopes)
		.filter((rope) => !rope.every((column) => repeatsAnchor(column, alignment)));
	let isCutShort = false;
	for (const choice of ropes.map((rope) => asRope(alignment, rope, expected)).sort(bestFirst)) {
		const last = Math.max(...assignment.addKnotsOf(choice).map(({knot}) => knot));
		const next = choice.knots.find(({knot}) => knot === last + 1);
		if (next && next.knot < defaultKnots && next.wrongAt > next.knot) isCutShort = true;
	}
	return isCutShort;
}

/** Returns the columns that were not assigned. */
function assignSingles(
	columns: Column[],
	alignment: Alignment,
	assignment: Assignment,
	expected: ExpectedRopes,
): KnotColumn[] {
	const choices = columns
		.filter((column) => assignment.isFree(column))
		.map((column) => asOneKnot(alignment, column, expected));
	return choices
		.sort(bestFirst)
		.flatMap((choice) => (assignment.addKnotsOf(choice).length > 0 ? [] : choice.knots));
}

/** A tail that rightly never moves, or one that was taken for the head again. */
function overlookedTail(
	columns: Column[],
	alignment: Alignment,
	expected: ExpectedRopes,
): KnotColumn | undefined {
	const tails = expected.tails.map((knot) => [knot]);
	return columns
		.filter(({isRegular}) => isRegular)
		.map((column) => bestChoice(alignment, [column], expected, tails).knots[0])
		.find((tail) => (tail.isCorrect ? isWrittenLikeAnchor(tail) : isStuckToHead(tail)));
}

/** The column of each knot, nearest the head first, and whether one that looks like a knot is left over. */
export function assignKnots(
	alignment: Alignment,
	tables: readonly Table[],
	expected: ExpectedRopes,
): {knots: KnotColumn[]; hasUnreadKnot: boolean} {
	const {knot, schedule, isBeforeMove} = alignment.guess;
	const timing = isBeforeMove ? timings.previousStep : timings.samePrint;
	const assignment = new Assignment(new KnotColumn(alignment, anchorColumn(alignment), knot, timing));
	const byTable = freeColumns(tables, alignment, assignment);

	const unassigned: KnotColumn[] = [];
	let isRopeCutShort = false;
	// An irregular column may be some of the entries of a regular one, so it comes second. Its steps are known only if
	// the anchor is printed whenever anything moves.
	for (const isRegular of schedule === eachStep || schedule === onEachMove[1] ? [true, false] : [true]) {
		const alike = byTable.filter((columns) => columns[0]?.isRegular === isRegular);
		isRopeCutShort = assignRopes(alike, alignment, assignment, expected) || isRopeCutShort;
		unassigned.push(...assignSingles(alike.flat(), alignment, assignment, expected));
	}
	const tail = !assignment.hasFollower && overlookedTail(byTable.flat(), alignment, expected);
	if (tail) assignment.add(tail);
	return {
		knots: [...assignment.byKnot.values()].sort((a, b) => a.knot - b.knot),
		hasUnreadKnot:
			isRopeCutShort || unassigned.some((each) => assignment.isFree(each.column) && looksLikeAKnot(each)),
	};
}
