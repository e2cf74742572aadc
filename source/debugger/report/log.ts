/** The report of `diagnose --log`. */
import {escapeControls, joinWords, plural, shellQuote, truncate, withCommas} from '../../common/text.js';
import {placeOfStep} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import type {RopeFinding, WrongStep} from '../compare/compare-rope.js';
import {hasEveryStep, stopsAt} from '../compare/observed-rope.js';
import {mistakeLines, paragraph, partWithKnots, type Section, sectionsText} from './report.js';
import {turnLines, wrongStepText} from './wrong-step.js';

function wrongLogSections(finding: RopeFinding, wrong: WrongStep): Section[] {
	const {rope, logLine: {number, text = ''} = {}} = finding;
	const headCauses =
		'The head leaves the path that the motions give. Either this log is from another input, or your program misreads the motions. Check too that it prints once in each step.';
	const [line, motion] = placeOfStep(rope.motions, wrong.step);
	const when =
		wrong.step === 0
			? 'is wrong before the first step'
			: `${wrongStepText(wrong)}, on input ${line} (${motion})`;
	return [
		wrong.knot === 0 ? paragraph(headCauses) : [],
		paragraph(`Your rope ${when}.`),
		[
			...turnLines(wrong, rope.coordinates),
			`Line ${number} of the log shows it:`,
			`    ${truncate(escapeControls(text.slice(0, 200).trim().replaceAll('\t', ' ')), 74)}`,
		],
		mistakesOfLog(finding),
	];
}

export function mistakesOfLog({mistakes}: RopeFinding): Section {
	if (mistakes.length === 0) return [];
	if (mistakes.length === 1) return ['The whole log fits a known mistake:', ...mistakeLines(mistakes[0])];
	const ids = mistakes.map(({id}) => id);
	return paragraph(
		`The known mistakes ${joinWords(ids, 'and')} would each give this log. A longer input may tell them apart.`,
	);
}

/** What is missing from a log whose positions are all correct, or else where to look next. */
function adviceForCorrectLog({rope}: RopeFinding, knotsAsked: number | undefined): string {
	const {motions, knots} = rope;
	const last = stopsAt(rope);
	const faults = [
		!(knotsAsked ? [knotsAsked] : partKnots).includes(knots) &&
			`its rope has ${plural(knots, 'knot')}. Part 1 has 2 and part 2 has 10, including the head.`,
		last !== undefined &&
			`it stops at step ${withCommas(last)} of ${withCommas(motions.steps)}, on input line ${motions.lineAt(last)}. If the log was not cut short, look at why your program ended there, or at how it reads the last line.`,
	].filter(Boolean);
	if (faults.length > 0) return `But ${faults.join(' Also, ')}`;
	const unseen = hasEveryStep(rope) ? '' : ', or from a step that the log does not show';
	return `So for these motions, a wrong answer to ${partWithKnots(knots)} must come from the counting${unseen}. Look at which knot you record and when, and at the keys of your set.`;
}

/** `input` is quoted for the shell. `log` and `knots` are as the user gave them. */
export function logText(finding: RopeFinding, input = 'FILE', log = '-', knots?: number): string {
	const {firstWrong, rope} = finding;
	const flags = `--log ${log === '-' ? 'FILE' : shellQuote(log)}${knots ? ` --knots ${knots}` : ''}`;
	const sections = firstWrong
		? [...wrongLogSections(finding, firstWrong), [`Watch it:  rope ${input} ${flags}`]]
		: [['Every position in the log is correct.'], paragraph(adviceForCorrectLog(finding, knots))];
	return sectionsText([paragraph(rope.source.description), ...sections]);
}
