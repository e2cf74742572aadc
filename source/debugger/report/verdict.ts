/** What `rope check` says: the finding, then one thing to do about it, and last how it was come by. */

import {escapeControls, joinWords, quote} from '../../common/text.js';
import type {Verdict} from '../check.js';
import {endOf} from '../run/advice.js';
import type {Source} from '../run/index.js';
import {failureLines, type Request} from './failure.js';
import {logJson} from './log.js';
import {paragraph, ropeName} from './report.js';

export type Report = Verdict & Request & {sources: Source[]};

function sourceText({kind, file = ''}: Source): string {
	const name = escapeControls(file);
	return {
		stdin: 'stdin',
		argument: 'the file that an argument names',
		file: name,
		source: `the motions pasted into ${name}`,
	}[kind];
}

const namesOf = (sources: Source[]): string => joinWords([...new Set(sources.map(sourceText))], 'and');

function notesOf({notes, sources}: Report): string[] {
	const [examples, missing] = ['example', 'missing'].map((state) =>
		namesOf(sources.filter((source) => source.state === state)),
	);
	return [
		examples && `As it stands, it solves the puzzle's example, from ${examples}.`,
		missing && `It opens ${missing}, where you have no motions.`,
		...notes,
	].filter(Boolean);
}

function methodLines({sources, answers, unchecked}: Report): string[] {
	const swapped = sources.some(({file}) => file)
		? ', which was swapped in a temporary copy of your project'
		: '';
	const taken = answers.map(({knots, found: {value, line}, sure}) => {
		const number = `${[Number.NaN, Number(line)].includes(value) ? '' : `${value} in `}${quote(line.trim().slice(-60))}`;
		return `${number} was taken for ${sure ? ropeName(knots) : 'its answer'}`;
	});
	return [
		sources.length > 0 ? `It reads ${namesOf(sources)}${swapped}.` : '',
		taken.length > 0 ? `On a test input, ${taken.join(', and ')}.` : '',
		...(answers[0]?.sure
			? unchecked.map((knots) => `Not checked: ${ropeName(knots)}, as no answer was found for it.`)
			: []),
	].filter(Boolean);
}

function passLines({inputs, own, answers, unchecked}: Report): string[] {
	const scope = unchecked.length > 0 ? `, for ${ropeName(answers[0].knots)} only` : '';
	return paragraph(
		own
			? `Passed: right on your input (${escapeControls(own.file)}) and on ${inputs - 1} others${scope}.`
			: `Passed: right on all ${inputs} inputs${scope}.`,
	);
}

export function verdictText(report: Report): string {
	const sections = [
		report.failure ? failureLines(report.failure, report) : passLines(report),
		notesOf(report).flatMap((note) => paragraph(`Note: ${note}`)),
		methodLines(report).flatMap((line) => paragraph(line)),
	];
	return `${sections
		.filter((lines) => lines.length > 0)
		.map((lines) => lines.join('\n'))
		.join('\n\n')}\n`;
}

export function verdictJson(report: Report): object {
	const {failure, answers, own} = report;
	const added = {
		own: own && {file: own.file, correct: own.faults.length === 0},
		clues: failure?.clues.map(({id, finding, advice}) => ({id, text: `${finding} ${advice}`})) ?? [],
		notes: notesOf(report),
	};
	if (!failure) return {passed: true, checked: answers.map(({knots}) => knots), matches: [], ...added};
	const {kind, knots, trial, right, wrong = null, cause, log} = failure;
	return {
		passed: false,
		knots,
		example: {input: trial.text, right, wrong},
		matches: cause.mistakes.map(({id}) => ({id})),
		...(kind === 'wrong' ? {} : {failure: kind, stderr: endOf(trial.outcome.stderr).join('\n')}),
		...added,
		log: log && logJson(log),
	};
}
