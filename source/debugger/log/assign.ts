/** Decides which knot each column of an aligned log shows: whole ropes first, and then single columns. */
import {same} from '../../common/geometry.js';
import {defaultKnots} from '../../rope/rule.js';
import type {Alignment} from './align.js';
import {anchorColumn, type Column, columnsOf, possibleRopes} from './columns.js';
import {isStuckToHead, isWrittenLikeAnchor, isWrongKnot, looksLikeAKnot} from './is-knot.js';
import {KnotColumn, timings} from './knot-column.js';
import {asOneKnot, asRope, bestOption, isCorrect, type Option, optionOf} from './options.js';
import type {Puzzle} from './reading.js';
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

	isFree({table, rows, offset}: Column): boolean {
		const isUsed = (row: number): boolean =>
			this.#used[row + offset] + this.#used[row + offset + table.pairDistance] > 0;
		return !rows.slice(0, sampleSize).some(isUsed);
	}

	add(knotColumn: KnotColumn): void {
		const {table, rows, offset} = knotColumn.column;
		for (const row of rows) this.#used[row + offset] = this.#used[row + offset + table.pairDistance] = 1;
		if (!this.byKnot.has(knotColumn.knot)) this.byKnot.set(knotColumn.knot, knotColumn);
	}

	/** Adds the columns of an option that are knots, and returns them. A rope ends before a column that is not one. */
	addKnotsOf(option: Option): KnotColumn[] {
		const {knots} = option;
		const isCorrectElsewhere = ({knot, wrongAt}: KnotColumn): boolean =>
			(this.byKnot.get(knot)?.wrongAt ?? 0) > wrongAt;
		if (knots.length === 0 || knots.some((each) => !this.isFree(each.column) || isCorrectElsewhere(each)))
			return [];
		if (isCorrect(option) && option.moves < (knots[0].column.isRegular ? 1 : 2)) return [];
		if (!isCorrect(option)) {
			const [wrong] = knots.filter(({wrongAt}) => wrongAt === option.wrongAt).sort((a, b) => a.knot - b.knot);
			if (!isWrongKnot(wrong, option, !this.hasFollower))
				return this.addKnotsOf(optionOf(knots.filter(({knot}) => knot < wrong.knot)));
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
const bestFirst = (a: Option, b: Option): number =>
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

/** The column of each knot, nearest the head first, and whether one that looks like a knot is left over. */
export function assignKnots(
	alignment: Alignment,
	tables: readonly Table[],
	puzzle: Puzzle,
): {knots: KnotColumn[]; hasUnreadKnot: boolean} {
	const {guess, anchor} = alignment;
	const anchorTiming = guess.isBeforeMove ? timings.previousStep : timings.samePrint;
	const assignment = new Assignment(
		new KnotColumn(alignment, anchorColumn(alignment), guess.knot, anchorTiming),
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
		const ropes = alike
			.flatMap(possibleRopes)
			.filter((rope) => !rope.every((column) => repeatsAnchor(column, alignment)));
		for (const option of ropes.map((rope) => asRope(alignment, rope, puzzle)).sort(bestFirst)) {
			const last = Math.max(...assignment.addKnotsOf(option).map(({knot}) => knot));
			const next = option.knots.find(({knot}) => knot === last + 1);
			if (next && next.knot < defaultKnots && next.wrongAt > next.knot) isRopeCutShort = true;
		}
		const singles = alike.flat().filter((column) => assignment.isFree(column));
		for (const option of singles.map((column) => asOneKnot(alignment, column, puzzle)).sort(bestFirst))
			if (assignment.addKnotsOf(option).length === 0) unread.push(option.knots[0]);
	}

	// With no follower so far, a tail may be one that rightly never moves, or one that was taken for the head again.
	if (!assignment.hasFollower) {
		const tails = puzzle.tails.map((knot) => [knot]);
		const tail = byTable
			.flat()
			.filter(({isRegular}) => isRegular)
			.map((column) => bestOption(alignment, [column], puzzle, tails).knots[0])
			.find((each) => (each.isCorrect ? isWrittenLikeAnchor(each) : isStuckToHead(each)));
		if (tail) assignment.add(tail);
	}
	return {
		knots: [...assignment.byKnot.values()].sort((a, b) => a.knot - b.knot),
		hasUnreadKnot:
			isRopeCutShort || unread.some((each) => assignment.isFree(each.column) && looksLikeAKnot(each)),
	};
}
