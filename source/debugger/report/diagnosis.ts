/** What `rope diagnose` says. It gives the right count for the user's own input only when asked to. */

import {type Point, pointText} from '../../common/geometry.js';
import {joinWords, shellQuote} from '../../common/text.js';
import {type Motions, motionText} from '../../motions/motions.js';
import {knotName} from '../../rope/explain.js';
import {standard} from '../../rope/rule.js';
import {firstDifferentKnot} from '../../rope/search.js';
import {Walker} from '../../rope/walker.js';
import type {Diagnosis, Match} from '../diagnose.js';
import {ruleOf} from '../mistakes/mistake.js';
import {boardsAround} from './boards.js';
import {exampleJson, indented, paragraph, ropeName} from './report.js';

type Question = {motions: Motions; path: string | undefined; answer: number; reveal: boolean};

/** Two boards fit side by side if neither reaches further than this from the knot that differs. */
const reach = 14;

function bothBoards(motions: Motions, {mistake, knots, step}: Match): string[] {
	if (!mistake.follow) return [];
	const [right, wrong] = [standard, ruleOf(mistake)].map((rule): Point[] => {
		const walker = new Walker(motions, knots, rule);
		walker.walkTo(step);
		return walker.rope.knots();
	});
	const knot = firstDifferentKnot(right, wrong);
	return [
		...paragraph(
			`Knot ${knotName(knot, knots)} goes to ${pointText(wrong[knot])} and should be at ${pointText(right[knot])}:`,
			2,
		),
		'',
		...boardsAround(right[knot], reach, {right, [mistake.id]: wrong}),
	];
}

function matchLines({motions, path}: Question, match: Match): string[] {
	const {mistake, knots, step, example} = match;
	const motion = motions.indexAt(step);
	const place =
		motion < 0 ? 'before line 1' : `line ${motions.lines[motion]} (${motionText(motions.at(motion))})`;
	const compare = mistake.follow ? ` --compare ${mistake.id}` : '';
	return [
		'',
		`It is consistent with ${mistake.id}, in ${ropeName(knots)}.`,
		'',
		...paragraph(mistake.description, 2),
		...paragraph(mistake.advice, 2),
		'',
		`  It first shows at step ${step}, ${place}.`,
		...bothBoards(motions, match),
		'',
		...paragraph(
			`To confirm, run your program on this. The right count is ${example.right}, and this mistake gives ${example.wrong}; any other number rules it out:`,
			2,
		),
		'',
		...indented(example.motions.map(motionText), 4),
		'',
		mistake.follow ? '  To watch it happen:' : '  To see the right rope at that step:',
		'',
		`    rope ${shellQuote(path ?? 'FILE')} --knots ${knots} --paused --at ${step}${compare}`,
	];
}

export function diagnosisText(question: Question, {ropes, rightFor, matches, answers}: Diagnosis): string {
	const {answer, path, reveal} = question;
	const lines =
		rightFor === undefined
			? [
					`${answer} is not the right answer for ${joinWords(
						ropes.map(({knots}) => ropeName(knots)),
						'or',
					)}.`,
				]
			: [`${answer} is the right answer for ${ropeName(rightFor)}.`];
	if (reveal)
		lines.push(...ropes.map(({knots, visited}) => `The count for ${ropeName(knots)} is ${visited}.`));

	for (const {example, knots} of answers) {
		const advice = example
			? 'Is your program still reading the example?'
			: 'Does your rope have the right number of knots?';
		lines.push(
			'',
			...paragraph(`It is the answer to ${ropeName(knots)} of ${example ?? 'this input'}. ${advice}`),
		);
	}
	for (const match of matches) lines.push(...matchLines(question, match));

	if (rightFor === undefined) {
		const doubt =
			matches.length > 0
				? 'An equal number is evidence and not proof, so confirm it before you edit. To have that done for you'
				: 'No known mistake gives that number. To find a small input on which your program goes wrong';
		lines.push(
			'',
			...paragraph(`${doubt}, put rope check before its command:`),
			'',
			`    rope check ${path === undefined ? '' : `${shellQuote(path)} `}python3 day9.py`,
		);
	}
	return `${lines.join('\n')}\n`;
}

export function diagnosisJson({reveal}: Question, {ropes, rightFor, matches, answers}: Diagnosis): object {
	return {
		correct: rightFor !== undefined,
		knots: rightFor,
		matches: matches.map(({mistake, knots, example}) => ({
			id: mistake.id,
			knots,
			example: exampleJson(example),
		})),
		answers:
			answers.length > 0
				? answers.map(({example, knots}) => ({input: example ?? 'this input', knots}))
				: undefined,
		ropes: reveal ? ropes : undefined,
	};
}
