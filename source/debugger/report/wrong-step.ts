/** One knot's turn to move, in boards and words, and as JSON. */
import {standardCoordinates, writeCell} from '../../common/axes.js';
import {
	type Bounds,
	boundsAt,
	minus,
	type Point,
	pointText,
	same,
	sizeOf,
	union,
} from '../../common/geometry.js';
import {padColumns, withCommas} from '../../common/text.js';
import {boardCharacters} from '../../formats/board-text.js';
import {capitalised, knotPhrase, offsetText} from '../../rope/explain.js';
import {knownKnots} from '../../rope/journey.js';
import {isRule} from '../../rope/rule.js';
import type {RopeFinding, Turn, WrongStep} from '../compare/compare-rope.js';
import {stopsAt} from '../compare/observed-rope.js';
import {paragraph} from './report.js';

/** Bounds that take in each of the cells in turn, and then a margin, up to 7 rows and the width at which three boards fit in 80 columns. */
function boundsFor(cells: readonly Point[]): Bounds {
	let bounds = boundsAt(cells[0]);
	const growTo = (larger: Bounds): void => {
		if (sizeOf(larger).width <= 19 && sizeOf(larger).height <= 7) bounds = larger;
	};
	for (const cell of cells) growTo(union(bounds, boundsAt(cell)));
	growTo({...bounds, left: bounds.left - 1, right: bounds.right + 1});
	growTo({...bounds, bottom: bounds.bottom - 1, top: bounds.top + 1});
	return bounds;
}

/** The rope before the step, the correct rope after it and the compared one, with the knot in view, then its leader, then their neighbours. */
function boardLines({journey, compared, step, knot, isExact = true}: Turn & Partial<WrongStep>): string[] {
	const ropes = Object.entries({
		...(isExact && {before: journey.knotsAt(Math.max(0, step - 1))}),
		correct: journey.knotsAt(step),
		...(compared && {[isRule(compared.source) ? 'mistake' : 'yours']: compared.knotsAt(step)}),
	});
	const knots = ropes.flatMap(([, cells]) =>
		cells.map((cell, each) => ({cell, away: Math.abs(each - knot) + Number(each > knot) / 2})),
	);
	const bounds = boundsFor(knownKnots(knots.sort((a, b) => a.away - b.away).map(({cell}) => cell)));
	const outOfView: Point = [bounds.left - 1, 0];
	const boards = ropes.map(([title, cells]) => [
		title,
		...boardCharacters(
			cells.map((cell) => cell ?? outOfView),
			bounds,
		),
	]);
	const rows = padColumns(boards[0].map((_, row) => boards.map((board) => board[row])));
	return rows.map((row) => `    ${row.join('    ').trimEnd()}`);
}

/** Where a cell is from another knot: `2 left of knot 5 and 2 below it`. */
function relativeText([x, y]: Point, other: string): string {
	const across = `${Math.abs(x)} ${x > 0 ? 'right' : 'left'} of`;
	const upOrDown = `${Math.abs(y)} ${y > 0 ? 'above' : 'below'}`;
	if (x !== 0 && y !== 0) return `${across} ${other} and ${upOrDown} it`;
	if (x !== 0) return `${across} ${other}`;
	return y === 0 ? `on the same cell as ${other}` : `${upOrDown} ${other}`;
}

/** What the knot should have done, and what it did in the compared rope. */
function sentences(turn: Turn & Partial<WrongStep>, cellText: (cell: Point) => string): string[] {
	const {journey, compared, step, knot, isExact = true, actual = compared?.knotsAt(step)[knot]} = turn;
	const [before, after] = [Math.max(0, step - 1), step].map((each) => knownKnots(journey.knotsAt(each)));
	const [name, from, to] = [capitalised(knotPhrase(knot, journey.knots)), before[knot], after[knot]];
	if (actual && !(isExact && step > 0 && actual.every(Number.isFinite)))
		return [`${name} should be at ${cellText(to)}.`, `Your code has it at ${cellText(actual)}.`];

	const place =
		knot > 0
			? relativeText(minus(from, after[knot - 1]), knotPhrase(knot - 1, journey.knots))
			: `at ${cellText(from)}`;
	const expected = `${name} was ${place}. It should ${same(from, to) ? 'stay there' : `move ${offsetText(minus(to, from))}`}.`;
	if (!compared || !actual) return [expected];
	const did = same(from, actual) ? 'left it there' : `moved it ${offsetText(minus(actual, from))}`;
	return [expected, `${isRule(compared.source) ? 'The mistake' : 'Your code'} ${did}.`];
}

/** The boards, a blank line and the sentences. Cells are given in the program's own `coordinates`. */
export function turnLines(turn: Turn, coordinates = standardCoordinates): string[] {
	const text = sentences(turn, (cell) => pointText(writeCell(coordinates, cell))).join('\n');
	return [...boardLines(turn), '', ...paragraph(text)];
}

/** `first goes wrong at step 9`, or `is wrong by step 9` if the fault may have begun where it was not seen. */
export const wrongStepText = ({step, isExact}: WrongStep): string =>
	`${isExact ? 'first goes wrong at' : 'is wrong by'} step ${withCommas(step)}`;

/** The `log` field in the JSON of `diagnose` and `check`. */
export function logJson({rope, firstWrong, mistakes, logLine}: RopeFinding): object {
	// The ids in JSON are those of `diagnose --answer`, which does not try the rare mistakes.
	const ids = mistakes.filter(({rare}) => !rare).map(({id}) => id);
	const {step = 0, knot, correct: right, actual: wrong} = firstWrong ?? {};
	const place = {step, line: rope.motions.lineAt(step), knot, right, wrong, logLine: logLine?.number ?? null};
	return {
		knots: rope.knots,
		firstWrong: firstWrong ? place : null,
		mistakes: ids.length > 0 ? ids : undefined,
		stopsAt: stopsAt(rope),
	};
}
