/** The report of the first wrong step of an observed rope, in pieces that a caller puts together. */
import {writeCell} from '../../common/axes.js';
import {minus, type Point, pointText, same} from '../../common/geometry.js';
import {withCommas} from '../../common/text.js';
import {capitalised, knotPhrase, offsetText} from '../../rope/explain.js';
import type {RopeFinding, WrongStep} from '../compare/compare-rope.js';
import {isOnGrid, stopsAt} from '../compare/observed-rope.js';
import {smallBoards} from './boards.js';
import {paragraph} from './report.js';

/** Where a cell is from another knot: `2 left of knot 5 and 2 below it`. */
export function relativeText([x, y]: Point, other: string): string {
	const across = `${Math.abs(x)} ${x > 0 ? 'right' : 'left'} of`;
	const upOrDown = `${Math.abs(y)} ${y > 0 ? 'above' : 'below'}`;
	if (x !== 0 && y !== 0) return `${across} ${other} and ${upOrDown} it`;
	if (x !== 0) return `${across} ${other}`;
	return y === 0 ? `on the same cell as ${other}` : `${upOrDown} ${other}`;
}

/** `first goes wrong at step 9`, or `is wrong by step 9` if the fault may have begun where it was not seen. */
export const wrongStepText = ({step, isExact}: WrongStep): string =>
	`${isExact ? 'first goes wrong at' : 'is wrong by'} step ${withCommas(step)}`;

/** The rope before the step, the correct rope after it, and the user's: a row of titles and at most 7 rows. */
export function wrongStepBoards({journey}: RopeFinding, wrong: WrongStep): string[] {
	const {step, knot, correct, actual, before, after, isExact} = wrong;
	const ropes = {...(isExact ? {before} : {}), correct: after, yours: journey.knotsAt(step)};
	const important = [correct, before[knot], after[knot - 1], actual].filter(isOnGrid);
	return smallBoards(important, ropes);
}

/** What the knot should have done, and what the program did. */
export function wrongStepSentences(
	{rope}: RopeFinding,
	wrong: WrongStep,
): {expected: string; actual: string} {
	const {step, knot, correct, actual, before, after, isExact} = wrong;
	const name = capitalised(knotPhrase(knot, rope.knots));
	const cellText = (cell: Point): string => pointText(writeCell(rope.coordinates, cell));
	if (!isExact || step === 0 || !actual.every(Number.isFinite)) {
		return {
			expected: `${name} should be at ${cellText(correct)}.`,
			actual: `Your code has it at ${cellText(actual)}.`,
		};
	}

	const from = before[knot];
	const place =
		knot > 0
			? relativeText(minus(from, after[knot - 1]), knotPhrase(knot - 1, rope.knots))
			: `at ${cellText(from)}`;
	const should = same(from, correct) ? 'stay there' : `move ${offsetText(minus(correct, from))}`;
	return {
		expected: `${name} was ${place}. It should ${should}.`,
		actual: same(from, actual)
			? 'Your code left it there.'
			: `Your code moved it ${offsetText(minus(actual, from))}.`,
	};
}

/** The boards, a blank line and the sentences. */
export function wrongStepLines(finding: RopeFinding, wrong: WrongStep): string[] {
	const {expected, actual} = wrongStepSentences(finding, wrong);
	return [...wrongStepBoards(finding, wrong), '', ...paragraph(expected), ...paragraph(actual)];
}

/** The `log` field in the JSON of `diagnose` and `check`. */
export function logJson({rope, firstWrong, mistakes, logLine}: RopeFinding): object {
	// The ids in JSON are those of `diagnose --answer`, which does not try the rare mistakes.
	const ids = mistakes.filter(({rare}) => !rare).map(({id}) => id);
	return {
		knots: rope.knots,
		firstWrong: firstWrong
			? {
					step: firstWrong.step,
					line: rope.motions.lineAt(firstWrong.step),
					knot: firstWrong.knot,
					right: firstWrong.correct,
					wrong: firstWrong.actual,
					logLine: logLine?.number ?? null,
				}
			: null,
		mistakes: ids.length > 0 ? ids : undefined,
		stopsAt: stopsAt(rope),
	};
}
