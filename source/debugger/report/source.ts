/** The report of what was seen by watching a program: what went wrong, and the source lines at fault. */
import {writeCell} from '../../common/axes.js';
import {origin, pointText, same} from '../../common/geometry.js';
import {escapeControls, joinWords, truncate} from '../../common/text.js';
import {motionText} from '../../motions/motions.js';
import type {SourceLine} from '../../rope/journey.js';
import type {WatchedFault} from '../watch/faults.js';
import type {Watched} from '../watch/index.js';
import {indented, paragraph} from './report.js';
import {capitalized, knotText, moveText, wrongStepBoards, wrongStepSentences} from './wrong-step.js';

const width = 78;

/** The first line with one line on each side, and the others by themselves. `>` marks the first. */
export function sourceExcerpt(where: readonly SourceLine[]): string[] {
	const [first] = where;
	const around = [-1, 1].map((offset) => ({...first, line: first.line + offset}));
	const textOf = ({lines, line}: SourceLine): string =>
		(lines[line - 1] ?? '').replaceAll('\t', '    ').trimEnd();
	const digits = Math.max(...[...where, ...around].map(({line}) => String(line).length));

	return [...new Set(where.map(({file}) => file))].flatMap((file) => {
		const shown = [...around, ...where].filter((each) => each.file === file && textOf(each));
		const inOrder = [...new Map(shown.map((each) => [each.line, each])).values()].sort(
			(a, b) => a.line - b.line,
		);
		const margin = Math.min(...inOrder.map((each) => textOf(each).search(/\S/)));
		const rows = inOrder.map((each) => {
			const text = escapeControls(truncate(textOf(each).slice(margin), width));
			return truncate(
				`${each === first ? '>' : ' '} ${String(each.line).padStart(digits)} │ ${text}`,
				width - 2,
			);
		});
		return indented([`  ${escapeControls(file)}`, ...rows], 2);
	});
}

function countSentence(
	{variable, step, cell, problem}: WatchedFault & {kind: 'count'},
	{finding}: Watched,
): string {
	const name = `\`${escapeControls(truncate(variable, 30))}\``;
	const place = pointText(writeCell(finding.rope.coordinates, cell));
	if (step === 0) return `${name} is missing ${place}, the cell where the tail starts`;
	if (problem === 'missing')
		return `At step ${step} the tail reached a new cell, ${place}, and ${name} did not grow`;
	if (problem === 'twice')
		return `At step ${step} the tail was on ${place} again, and ${name} counted one more cell`;
	return `At step ${step}, with the tail on ${place}, ${name} counted more cells than the tail had visited`;
}

/** The last sentence leads to the source, and so has no full stop. */
function sentences(watched: Watched): string[] {
	const {finding, fault} = watched;
	const {firstWrong, rope} = finding;
	if (fault.kind === 'count')
		return ['Your rope moves correctly, but its cells are counted wrongly.', countSentence(fault, watched)];
	if (fault.kind === 'other-knot') {
		const counted = `Your answer counts the cells of ${knotText(fault.knot, Infinity)}, and the tail is knot ${rope.knots - 1}`;
		if (fault.length === rope.knots) return ['Your rope moves correctly.', counted];
		return [`Your rope has ${fault.length} knots, counting the head, and it should have ${rope.knots}`];
	}
	if (fault.kind === 'head') {
		const moved = same(fault.moved, origin) ? 'did not move it' : `moved it ${moveText(fault.moved)}`;
		return [`The head goes wrong. For the motion ${motionText(fault.motion)}, your code ${moved}`];
	}
	if (fault.kind === 'shared') {
		const names =
			fault.knots.length > 3
				? `${fault.knots.length} of your knots`
				: joinWords(
						fault.knots.map((knot) => knotText(knot, rope.knots)),
						'and',
					);
		return [
			`${capitalized(names)} are one object, so moving one moves the others.`,
			'Give each knot an object of its own',
		];
	}
	return firstWrong ? Object.values(wrongStepSentences(finding, firstWrong)) : [];
}

export function watchedLines(watched: Watched): string[] {
	const {finding, where} = watched;
	const boards = finding.firstWrong ? [...wrongStepBoards(finding, finding.firstWrong), ''] : [];
	const text = sentences(watched);
	return [
		...boards,
		...text.flatMap((sentence, index) =>
			paragraph(index < text.length - 1 ? sentence : `${sentence}, here:`),
		),
		'',
		...sourceExcerpt(where),
	];
}
