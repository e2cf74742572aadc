/** The report of what was seen by watching a program: what went wrong, and the lines that ran. */
import {writeCell} from '../../common/axes.js';
import {origin, pointText, same} from '../../common/geometry.js';
import {escapeControls, joinWords, plural} from '../../common/text.js';
import {listingRows} from '../../formats/listing.js';
import {motionText} from '../../motions/motions.js';
import {knotPhrase, offsetText} from '../../rope/explain.js';
import type {RanLine} from '../../rope/journey.js';
import type {ObservedRope} from '../compare/observed-rope.js';
import type {CountFault} from '../watch/count-faults.js';
import type {Watched} from '../watch/index.js';
import {paragraph} from './report.js';
import {wrongStepBoards, wrongStepSentences} from './wrong-step.js';

function listing(lines: readonly RanLine[]): string[] {
	const width = Math.max(80, process.stdout.columns ?? 100) - 3;
	const rows = listingRows(lines, width, escapeControls).map(
		({isMarked, number, code, values}) =>
			`  ${isMarked && number.trim() ? '>' : ' '} ${number} │ ${code}${values}`,
	);
	return [`    ${escapeControls(lines[0].file)}`, ...rows];
}

function countSentences(fault: CountFault & {kind: 'count'}, {coordinates}: ObservedRope): string[] {
	const {step, cell, isNew, correct, counted, counter} = fault;
	const place = pointText(writeCell(coordinates, cell));
	const revisit = same(cell, origin) ? `${place}, where it started` : `${place} again`;
	const event = `At step ${step} the tail ${isNew ? `reached a new cell, ${place}` : `was on ${revisit}`}.`;
	const visited = `It had then visited ${plural(correct, 'cell')}`;
	if (typeof counter === 'string') return [event, `${visited}, but your count (${counter}) was ${counted}.`];
	return [
		`Your answer is the number of cells that the tail was on when line ${counter.line} ran.`,
		`${event} ${visited}, but that number was ${counted}.`,
	];
}

function sentences({finding, fault}: Watched): string[] {
	const {firstWrong, rope} = finding;
	const ropeIsCorrect = 'Your rope moves correctly on this input, but its cells are counted wrongly.';
	switch (fault.kind) {
		case 'move':
			return firstWrong ? Object.values(wrongStepSentences(finding, firstWrong)) : [];
		case 'head': {
			const {motions, moved} = fault;
			const isTooFar =
				Math.max(...moved.map(Math.abs)) > motions.reduce((sum, {distance}) => sum + distance, 0);
			return [
				`The ${motions.length > 1 ? 'motions are' : 'motion is'} ${motions.map(motionText).join(', ')}.`,
				same(moved, origin)
					? 'Your code did not move the head.'
					: `Your code moved the head ${offsetText(moved)}${isTooFar ? ' in a row' : ''}.`,
			];
		}
		case 'jump':
			return [
				'The head should move one cell at a time, with every knot following after each.',
				`Your code moved it ${fault.cells} cells at once.`,
			];
		case 'shared': {
			const [first, second, ...rest] = fault.variables;
			const names = rest.length > 1 ? [first, second, `${rest.length} more`] : fault.variables;
			return [
				`${joinWords(names, 'and')} are one object, so moving one moves them all.`,
				'Each knot needs an object of its own.',
			];
		}
		case 'other-knot':
			return [
				`Your answer is the number of cells that ${knotPhrase(fault.knot, Infinity)} visits, not knot ${rope.knots - 1}, the tail.`,
				fault.length === rope.knots || fault.knot < fault.length - 1
					? ''
					: `${fault.length} knots were seen, counting the head, and there should be ${rope.knots}.`,
			].filter(Boolean);
		case 'adjusted':
			return [
				`Your rope moves correctly on this input, and your count (${fault.counter}) was ${fault.counted}, which is correct.`,
				`But it printed ${fault.printed}.`,
			];
		case 'count':
			return [ropeIsCorrect, ...countSentences(fault, rope)];
	}
}

export function watchedLines(watched: Watched): string[] {
	const {finding, fault, ran} = watched;
	// Variables that are one object are not known to be the rope that gave the answer.
	const boards =
		finding.firstWrong && fault.kind !== 'shared'
			? [...wrongStepBoards(finding, finding.firstWrong), '']
			: [];
	const text =
		sentences(watched).map(escapeControls).join('\n') + (ran.length > 0 ? ' This is what ran:' : '');
	const source = ran.length > 0 ? ['', ...listing(ran)] : [];
	return [...boards, ...text.split('\n').flatMap((sentence) => paragraph(sentence)), ...source];
}
