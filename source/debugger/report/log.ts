/** What `diagnose` and `check` say about a log. */
import {pointText} from '../../common/geometry.js';
import {plural, shellQuote, withCommas} from '../../common/text.js';
import {partKnots} from '../../rope/rule.js';
import {lineToAdd} from '../log/advice.js';
import type {Finding, FirstWrong} from '../log/finding.js';
import {written} from '../log/frame.js';
import {gapLines, mistakeLines} from './log-rule.js';
import {nameOf, stepLines} from './log-step.js';
import {paragraph, ropeName} from './report.js';

const paragraphs = (texts: (string | false | undefined)[]): string[] =>
	texts.flatMap((text) => (text ? ['', ...paragraph(text)] : []));

const lengthText = ({length, knots}: Finding): string | false =>
	(length !== knots || !partKnots.includes(knots)) &&
	`The last knot in the log is ${nameOf(length - 1, 0)}. If that is your tail, your rope has ${plural(length, 'knot')}, where part 1 has 2 and part 2 has 10, the head included.`;

function wrongLines(finding: Finding, fault: FirstWrong): string[] {
	const named = finding.mistakes.length === 1;
	return [
		...stepLines(finding, fault),
		...gapLines(finding),
		...mistakeLines(finding),
		...paragraphs([
			fault.knot === 0
				? !named &&
					'The head only follows the motions, so look at how you read a line and repeat its step. Or is this the log of another input?'
				: lengthText(finding),
		]),
		...(fault.pinned || fault.knot === 0 || named
			? []
			: ['', 'The fault may have begun where this log does not show it.', ...lineToAdd]),
	];
}

/** What is amiss in a log whose positions are all right. */
function omissions(finding: Finding): (string | false | undefined)[] {
	const {
		journey: {motions},
		frame,
		stopsAt,
		lacks,
	} = finding;
	return [
		stopsAt !== undefined &&
			`But it stops at step ${withCommas(stopsAt)} of ${withCommas(motions.steps)}, on input line ${motions.lineAt(stopsAt)}. If the log was not cut short, look at why your program ended there, or at how it reads the last line.`,
		lacks &&
			`But its cells lack ${pointText(written(frame, lacks.cell))}, ${lacks.step === 0 ? 'the start' : `which is reached at step ${withCommas(lacks.step)}`}. If the log was not cut short, the fault is in the counting: record the tail at the start, and after every step.`,
		lengthText(finding),
	];
}

function rightLines(finding: Finding): string[] {
	const {journey, knots, shown, lagging} = finding;
	const amiss = paragraphs(omissions(finding));
	const unseen = journey.wholeTrail ? '' : ', or from a step that the log does not show';
	const neverMoves =
		!shown.includes(knots - 2) && journey.wholeTrail && journey.trailTo(journey.motions.steps).length === 1;
	return [
		'Every position in the log is right.',
		...(amiss.length > 0
			? amiss
			: paragraphs([
					`So a wrong answer to ${ropeName(knots)} must come from the counting${unseen}. Look at which knot you record and when, and at the keys of your set.`,
					neverMoves &&
						knots > 2 &&
						'Its tail never moves, which is right only for a long rope. If yours has 2 knots, add --knots 2.',
					lagging &&
						"That holds if you print a knot before it follows. If you print it after, it is a step late: it follows its leader's old position.",
				])),
	];
}

/** The finding, without the line on how the log was read. */
export const logLines = (finding: Finding): string[] =>
	finding.firstWrong ? wrongLines(finding, finding.firstWrong) : rightLines(finding);

/** The whole report of `diagnose --log`. The paths and `knots` are as the user gave them. */
export function logText(finding: Finding, input = '-', log = '-', knots?: number): string {
	const file = (path: string): string => shellQuote(path === '-' ? 'FILE' : path);
	const command = `rope ${file(input)} --log ${file(log)}${knots ? ` --knots ${knots}` : ''}`;
	const watch = finding.firstWrong ? ['', 'To watch it happen:', '', `    ${command}`] : [];
	return `${[finding.how, '', ...logLines(finding), ...watch].join('\n')}\n`;
}

export {logJson} from './wrong-step.js';
