/** The report of `diagnose --log`. */
import type {Point} from '../../common/geometry.js';
import {escapeControls, joinWords, plural, shellQuote, truncate, withCommas} from '../../common/text.js';
import {motionText} from '../../motions/motions.js';
import {offsetText} from '../../rope/explain.js';
import {partKnots} from '../../rope/rule.js';
import type {RopeFinding, WrongStep} from '../compare/compare-rope.js';
import {hasEveryStep, stopsAt} from '../compare/observed-rope.js';
import {wrongGapsOf} from '../compare/wrong-gaps.js';
import {columns, paragraph, partWithKnots, type Section, sectionsText} from './report.js';
import {wrongStepLines, wrongStepText} from './wrong-step.js';

const mostGaps = 4;

function headline({rope: {motions}}: RopeFinding, wrong: WrongStep): string {
	if (wrong.step === 0) return 'Your rope is wrong before the first step.';
	const motion = motionText(motions.at(motions.indexAt(wrong.step)));
	return `Your rope ${wrongStepText(wrong)}, on input line ${motions.lineAt(wrong.step)} (${motion}).`;
}

function gapLines({rope}: RopeFinding): string[] {
	const gaps = wrongGapsOf(rope);
	if (gaps.length === 0) return [];
	const moveText = (move: Point): string => offsetText(move) || 'none';
	const rows = gaps
		.slice(0, mostGaps)
		.map(({gap, correct, move, times, seen}) => [
			...[gap, correct, move].map(moveText),
			`${withCommas(times)} of ${withCommas(seen)}`,
		]);
	const which = gaps.length > mostGaps ? `, such as` : '';
	return [
		`In the whole log, your knots move wrongly at ${plural(gaps.length, 'gap')}${which}:`,
		...columns([['gap to the leader', 'correct move', 'your move', 'times'], ...rows]),
	];
}

/** The one most useful thing to say about why. */
function causeLines(finding: RopeFinding, wrong: WrongStep): string[] {
	const {mistakes} = finding;
	if (mistakes.length === 1) {
		const [{id, description, advice}] = mistakes;
		return paragraph(`The whole log fits the known mistake ${id}. ${description} ${advice}`);
	}
	if (mistakes.length === 0) return wrong.knot > 0 ? gapLines(finding) : [];
	const ids = mistakes.map(({id}) => id);
	return paragraph(
		`The known mistakes ${joinWords(ids, 'and')} would each give this log. A longer input may tell them apart.`,
	);
}

function wrongLogSections(finding: RopeFinding, wrong: WrongStep): Section[] {
	const {number, text = ''} = finding.logLine ?? {};
	const headCauses =
		'The head leaves the path that the motions give. Either this log is from another input, or your program misreads the motions. Check too that it prints once in each step.';
	return [
		wrong.knot === 0 ? paragraph(headCauses) : [],
		paragraph(headline(finding, wrong)),
		[
			...wrongStepLines(finding, wrong),
			`Line ${number} of the log shows it:`,
			`    ${truncate(escapeControls(text.slice(0, 200).trim().replaceAll('\t', ' ')), 74)}`,
		],
		causeLines(finding, wrong),
	];
}

/** What is missing from a log whose positions are all correct, or else where to look next. */
function adviceForCorrectLog({rope}: RopeFinding, knotsAsked: number | undefined): string[] {
	const {motions, knots} = rope;
	const omissions: string[] = [];
	const last = stopsAt(rope);
	if (last !== undefined) {
		omissions.push(
			`But it stops at step ${withCommas(last)} of ${withCommas(motions.steps)}, on input line ${motions.lineAt(last)}. If the log was not cut short, look at why your program ended there, or at how it reads the last line.`,
		);
	}
	if (!(knotsAsked ? [knotsAsked] : partKnots).includes(knots))
		omissions.push(
			`But its rope has ${plural(knots, 'knot')}. Part 1 has 2 and part 2 has 10, including the head.`,
		);
	if (omissions.length > 0) return omissions;
	const unseen = hasEveryStep(rope) ? '' : ', or from a step that the log does not show';
	return [
		`So for these motions, a wrong answer to ${partWithKnots(knots)} must come from the counting${unseen}. Look at which knot you record and when, and at the keys of your set.`,
	];
}

/** `input` is quoted for the shell. `log` and `knots` are as the user gave them. */
export function logText(finding: RopeFinding, input = 'FILE', log = '-', knots?: number): string {
	const {firstWrong, rope} = finding;
	const watchIt = [
		`Watch it:  rope ${input} --log ${log === '-' ? 'FILE' : shellQuote(log)}${knots ? ` --knots ${knots}` : ''}`,
	];
	const sections = firstWrong
		? [...wrongLogSections(finding, firstWrong), watchIt]
		: ['Every position in the log is correct.', ...adviceForCorrectLog(finding, knots)].map((text) =>
				paragraph(text),
			);
	return sectionsText([paragraph(rope.source.description), ...sections]);
}
