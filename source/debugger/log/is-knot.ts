/** Whether a column that differs from the correct rope is a knot at all. */
import {origin, same} from '../../common/geometry.js';
import {defaultKnots} from '../../rope/rule.js';
import {convincingMoves, type KnotChoice} from './choices.js';
import type {KnotColumn} from './knot-column.js';
import {isDifferenceOfCells, isOtherValue, staysOnRope} from './other-values.js';
import {cellDistance} from './reading.js';
import {type Series, separatorOf} from './tables.js';

const labelOf = ({table, offset}: Series): string => table.texts[offset] ?? '';

/** Whether the log calls the anchor the head, and this column the tail. */
const isLabelledTail = ({column, alignment}: KnotColumn): boolean =>
	/head|\bh(_?x)?\b/i.test(labelOf(alignment.anchor)) && /tail|\bt(_?x)?\b/i.test(labelOf(column));

/** Whether a column is punctuated as the anchor is. Among bare numbers, it must be a whole number of pairs away. */
export function isWrittenLikeAnchor({column, alignment: {anchor}}: KnotColumn): boolean {
	const isBare = separatorOf(column) === labelOf(column);
	const isWholePairsAway = (column.offset - anchor.offset) % 2 === 0;
	return separatorOf(column) === separatorOf(anchor) && (!isBare || isWholePairsAway);
}

/** Even a very wrong knot begins near the start. In the first step it either stays there or goes with the head. */
function startsLikeAKnot(knotColumn: KnotColumn): boolean {
	const [{step, cell}] = knotColumn.sample();
	if (step > 1) return cellDistance(cell, origin) <= step + 1;
	return same(cell, origin) || same(cell, knotColumn.alignment.paths.at(step, 0));
}

const couldBeAKnot = (knotColumn: KnotColumn): boolean =>
	isWrittenLikeAnchor(knotColumn) && startsLikeAKnot(knotColumn) && !isOtherValue(knotColumn);

/** While a column like this is unread, a log cannot be called correct. */
export const looksLikeAKnot = (knotColumn: KnotColumn): boolean =>
	!knotColumn.isCorrect &&
	knotColumn.column.isRegular &&
	couldBeAKnot(knotColumn) &&
	!staysOnRope(knotColumn);

/** A column that is always where the head is, or was, is the tail only if it is labelled so or follows it in its row. */
export function isStuckToHead(knotColumn: KnotColumn): boolean {
	const {column, alignment} = knotColumn;
	const followsHead = column.rows[0] === alignment.rows[0] && column.offset > alignment.anchor.offset;
	const isOldHead = /from|prev|old|last|was|head/i.test(labelOf(column));
	return (isLabelledTail(knotColumn) || (followsHead && !isOldHead)) && couldBeAKnot(knotColumn);
}

/** Whether `wrong`, the first column of a choice to differ, is a knot, and so may be blamed. */
export function isWrongKnot(wrong: KnotColumn, choice: KnotChoice, isOnlyFollower: boolean): boolean {
	const {column, knot, wrongAt} = wrong;
	if (knot === 0 || (knot >= defaultKnots && wrong.moves === 0) || !startsLikeAKnot(wrong)) return false;
	const isConvincing = choice.moves >= convincingMoves;
	// In a whole rope, a knot that waits until it could have been pulled needs little more.
	if (isConvincing && column.isRegular && choice.knots.length > 1 && wrongAt > knot)
		return !isDifferenceOfCells(wrong);
	if (isOtherValue(wrong)) return false;
	// Rows that are printed on some condition may be of any knot.
	if (!column.isRegular && !isLabelledTail(wrong) && staysOnRope(wrong)) return false;
	if (isConvincing) return true;

	// Too little is correct to go by, so the place of the column has to show what it is.
	const hasMoved = [...wrong.sample()].some(({cell}) => !same(cell, origin));
	const isInAnchorRow = column.rows[0] === wrong.alignment.rows[0];
	// Rows from several `print` calls can keep time with the anchor by chance.
	const mayBeSeveralPrints =
		column.table.kind === 'mixed' || (hasMoved && !isLabelledTail(wrong) && staysOnRope(wrong));
	if (!isInAnchorRow && mayBeSeveralPrints) return false;
	const movesInItsTurn = knot > 1 && wrongAt > knot && hasMoved;
	return isWrittenLikeAnchor(wrong) && (isOnlyFollower || movesInItsTurn);
}
