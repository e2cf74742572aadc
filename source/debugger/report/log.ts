/** The report of `diagnose --log`. */
import {writeCell} from '../../common/axes.js';
import {type Point, pointText} from '../../common/geometry.js';
import {escapeControls, joinWords, plural, shellQuote, truncate, withCommas} from '../../common/text.js';
import {motionText} from '../../motions/motions.js';
import {capitalised, knotPhrase, offsetText} from '../../rope/explain.js';
import {partKnots} from '../../rope/rule.js';
import type {WrongStep} from '../compare/compare-rope.js';
import {wrongGapsOf} from '../compare/wrong-gaps.js';
import type {LogFinding} from '../log/index.js';
import {lineToAdd} from './print-line.js';
import {columns, paragraph, partWithKnots, type Section, sectionsText} from './report.js';
import {wrongStepBoards, wrongStepLines, wrongStepText} from './wrong-step.js';

const mostGaps = 4;
const mostCells = 4;

const cellText = ({rope}: LogFinding, cell: Point): string => pointText(writeCell(rope.coordinates, cell));

const hasOddLength = ({loggedKnots, rope}: LogFinding): boolean =>
	loggedKnots !== rope.knots || !partKnots.includes(loggedKnots);

const lengthText = ({loggedKnots}: LogFinding): string =>
	`The last knot in the log is ${knotPhrase(loggedKnots - 1, Infinity)}. If that is your tail, your rope has ${plural(loggedKnots, 'knot')}. Part 1 has 2 and part 2 has 10, including the head.`;

function headline({rope: {motions}}: LogFinding, wrong: WrongStep): string {
	if (wrong.step === 0) return 'Your rope is wrong before the first step.';
	const motion = motionText(motions.at(motions.indexAt(wrong.step)));
	return `Your rope ${wrongStepText(wrong)}, on input line ${motions.lineAt(wrong.step)} (${motion}).`;
}

function stepLines(finding: LogFinding, wrong: WrongStep): string[] {
	const text = escapeControls(truncate(finding.wrongLine.trim().replaceAll('\t', ' '), 200));
	return [
		...wrongStepLines(finding, wrong, `, on line ${wrong.logLine} of the log:`),
		`    ${truncate(text, 74)}`,
	];
}

function setLines(
	finding: LogFinding,
	wrong: WrongStep,
	{extra, firstMissing}: NonNullable<LogFinding['visited']>,
): string[] {
	const knot = knotPhrase(wrong.knot, finding.rope.knots);
	const listed = extra.slice(0, mostCells).map((cell) => cellText(finding, cell));
	if (extra.length > mostCells) listed.push(`${withCommas(extra.length - mostCells)} more`);
	const sentences = paragraph(
		`${capitalised(knot)} never visits these cells of yours: ${joinWords(listed, 'and')}.`,
	);
	if (firstMissing?.step === wrong.step)
		sentences.push(
			...paragraph(
				`In this step it should move to ${cellText(finding, wrong.correct)}, which you do not have.`,
			),
		);
	return [...wrongStepBoards(finding, wrong), '', ...sentences];
}

function gapLines({rope}: LogFinding): string[] {
	const gaps = wrongGapsOf(rope);
	if (gaps.length === 0) return [];
	const moveText = (move: Point): string => offsetText(move) || 'none';
	const rows = gaps
		.slice(0, mostGaps)
		.map(({gap, correct, seen, moves: [{move, times}]}) => [
			moveText(gap),
			moveText(correct),
			moveText(move),
			`${withCommas(times)} of ${withCommas(seen)}`,
		]);
	const which = gaps.length > mostGaps ? `, such as` : '';
	return [
		`In the whole log, your knots move wrongly at ${plural(gaps.length, 'gap')}${which}:`,
		...columns([['gap to the leader', 'correct move', 'your move', 'times'], ...rows]),
	];
}

/** The one most useful thing to say about why. */
function causeLines(finding: LogFinding, wrong: WrongStep): string[] {
	const {mistakes} = finding;
	if (mistakes.length === 1) {
		const [{id, description, advice}] = mistakes;
		return paragraph(`The whole log fits the known mistake ${id}. ${description} ${advice}`);
	}
	if (wrong.knot === 0)
		return paragraph(
			'The head only follows the motions, so look at how you read a line and repeat its step. Or is this the log of another input?',
		);
	if (mistakes.length > 1) {
		const ids = joinWords(
			mistakes.map(({id}) => id),
			'and',
		);
		return paragraph(
			`The known mistakes ${ids} would each give this log. A longer input may tell them apart.`,
		);
	}
	return wrong.isExact
		? gapLines(finding)
		: ['The fault may have begun where this log does not show it.', ...lineToAdd];
}

/** What is missing from a log whose positions are all correct, or else where to look next. */
function adviceForCorrectLog(finding: LogFinding): string[] {
	const {rope, journey, visited, isBeforeFollowing} = finding;
	const {motions, knots, stopsAt} = rope;
	const omissions: string[] = [];
	if (stopsAt !== undefined) {
		omissions.push(
			`But it stops at step ${withCommas(stopsAt)} of ${withCommas(motions.steps)}, on input line ${motions.lineAt(stopsAt)}. If the log was not cut short, look at why your program ended there, or at how it reads the last line.`,
		);
	}
	if (visited?.firstMissing) {
		const {cell, step} = visited.firstMissing;
		const when = step === 0 ? 'the start' : `which the tail reaches at step ${withCommas(step)}`;
		omissions.push(
			`But your cells do not include ${cellText(finding, cell)}, ${when}. If the log was not cut short, record the tail at the start, and after every step.`,
		);
	}
	if (hasOddLength(finding)) omissions.push(lengthText(finding));
	if (omissions.length > 0) return omissions;

	const unseen = journey.wholeTrail ? '' : ', or from a step that the log does not show';
	const advice = [
		`So for these motions, a wrong answer to ${partWithKnots(knots)} must come from the counting${unseen}. Look at which knot you record and when, and at the keys of your set.`,
	];
	const showsOnlyTail = knots > 2 && !rope.tracks.some(({knot}) => knot === knots - 2);
	if (showsOnlyTail && journey.wholeTrail && journey.trailTo(motions.steps).length === 1)
		advice.push(
			'The tail never moves, which is correct only for a long rope. If yours has 2 knots, add --knots 2.',
		);
	if (isBeforeFollowing) {
		advice.push(
			"This assumes that you print a knot before it follows. If you print it after, it is a step late: it follows its leader's old position.",
		);
	}
	return advice;
}

function findingSections(finding: LogFinding): Section[] {
	const {firstWrong: wrong, visited} = finding;
	if (!wrong)
		return ['Every position that was read is correct.', ...adviceForCorrectLog(finding)].map((text) =>
			paragraph(text),
		);
	return [
		paragraph(headline(finding, wrong)),
		visited ? setLines(finding, wrong, visited) : stepLines(finding, wrong),
		causeLines(finding, wrong),
	];
}

/** A wrong tail that is alone in its log may be either part's, so the length of its rope was a guess. */
function lengthGuessText({firstWrong, rope: {tracks, knots}}: LogFinding): string {
	const isLoneTail = tracks.length === 1 && tracks[0].knot > 0 && partKnots.includes(knots);
	const other = partKnots.find((length) => length !== knots);
	return firstWrong && isLoneTail ? ` If your rope has ${other} knots, add --knots ${other}.` : '';
}

/** The paths and `knots` are as the user gave them. */
export function logText(finding: LogFinding, input = '-', log = '-', knots?: number): string {
	const file = (path: string): string => shellQuote(path === '-' ? 'FILE' : path);
	const command = `rope ${file(input)} --log ${file(log)}${knots ? ` --knots ${knots}` : ''}`;
	const watchIt = finding.firstWrong ? [`Watch it:  ${command}`] : [];
	const howItWasRead = finding.rope.source.description + (knots ? '' : lengthGuessText(finding));
	return sectionsText([paragraph(howItWasRead), ...findingSections(finding), watchIt]);
}
