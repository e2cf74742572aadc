/** The report of what was seen by watching a program: what went wrong, and the source lines at fault. */
import wrapAnsi from 'wrap-ansi';
import {writeCell} from '../../common/axes.js';
import {manhattan, origin, pointText, same} from '../../common/geometry.js';
import {escapeControls, joinWords, plural, truncate} from '../../common/text.js';
import {directions, headingMoves, motionText} from '../../motions/motions.js';
import {capitalised, knotPhrase} from '../../rope/explain.js';
import type {SourceLine} from '../../rope/journey.js';
import {towards} from '../../rope/rule.js';
import type {ObservedRope} from '../compare/observed-rope.js';
import type {CountFault} from '../watch/count-faults.js';
import type {Watched} from '../watch/index.js';
import {indented, paragraph} from './report.js';
import {wrongStepBoards, wrongStepSentences} from './wrong-step.js';

const width = 78;

/** The first line with one line on each side, and the others by themselves. `>` marks the first, which is wrapped and not cut. */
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
		const room = width - digits - 7;
		const rows = inOrder.flatMap((each) => {
			const text = escapeControls(truncate(textOf(each).slice(margin), room * 3));
			const number = String(each.line).padStart(digits);
			if (each !== first) return `  ${number} │ ${truncate(text, room)}`;
			const wrapped = wrapAnsi(truncate(text, room * 3), room, {hard: true, trim: false}).split('\n');
			return wrapped.map((row, index) => `> ${index === 0 ? number : ' '.repeat(digits)} │ ${row.trimEnd()}`);
		});
		return indented([`  ${escapeControls(file)}`, ...rows], 2);
	});
}

function countSentences(fault: CountFault & {kind: 'count'}, {coordinates}: ObservedRope): string {
	const {step, cell, isNew, correct, counted} = fault;
	const place = pointText(writeCell(coordinates, cell));
	const revisit = same(cell, origin) ? `${place}, where it started` : `${place} again`;
	const event = isNew ? `reached a new cell, ${place}` : `was on ${revisit}`;
	return `At step ${step} the tail ${event}.\nIt had then visited ${plural(correct, 'cell')}, and your code had counted ${counted}`;
}

/** The last sentence leads to the source, and so has no full stop. */
function sentences({finding, fault}: Watched): string[] {
	const {firstWrong, rope} = finding;
	const ropeIsCorrect = 'Your rope moves correctly on this input, but its cells are counted wrongly.';
	switch (fault.kind) {
		case 'move':
			return firstWrong ? Object.values(wrongStepSentences(finding, firstWrong)) : [];
		case 'head': {
			const heading = headingMoves.findIndex((move) => same(move, towards(fault.moved)));
			const read = {
				direction: directions[heading] ?? fault.motion.direction,
				distance: manhattan(fault.moved),
			};
			return [
				`The motion is ${motionText(fault.motion)}.`,
				`Your code moved the head as if it had read ${motionText(read)}`,
			];
		}
		case 'jump':
			return [
				'The head should move one cell at a time, with every knot following after each.',
				'Your code moves it a whole motion at once',
			];
		case 'shared': {
			const names = fault.knots.map((knot) => knotPhrase(knot, rope.knots));
			const knots = names.length > 3 ? `${names.length} of your knots` : joinWords(names, 'and');
			return [
				`${capitalised(knots)} are one object, so moving one moves them all.`,
				'Each needs an object of its own. Your code made them share one',
			];
		}
		case 'other-knot':
			if (fault.length !== rope.knots)
				return [`Your rope has ${fault.length} knots, counting the head. It should have ${rope.knots}`];
			return [
				ropeIsCorrect,
				`Your answer counts the cells of ${knotPhrase(fault.knot, rope.knots)}, not the tail's`,
			];
		case 'count':
			return [ropeIsCorrect, countSentences(fault, rope)];
	}
}

export function watchedLines(watched: Watched): string[] {
	const {finding, where} = watched;
	const boards = finding.firstWrong ? [...wrongStepBoards(finding, finding.firstWrong), ''] : [];
	const text = `${sentences(watched).join('\n')}${where.length > 0 ? ', here:' : '.'}`;
	const source = where.length > 0 ? ['', ...sourceExcerpt(where)] : [];
	return [...boards, ...text.split('\n').flatMap((sentence) => paragraph(sentence)), ...source];
}
