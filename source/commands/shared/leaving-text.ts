/** What is printed on leaving the player. */

import wrapAnsi from 'wrap-ansi';
import {boundsOf, type Size, sizeOf} from '../../common/geometry.js';
import {padColumns, plural} from '../../common/text.js';
import {runToEnd} from '../../common/work.js';
import {boardCharacters} from '../../formats/board-text.js';
import {comparisonOf, hasAnswer, lastStep, type State} from '../../player/model/state.js';
import {type Comparison, comparisonSentences, isIdentical, titleOf} from '../../rope/comparison.js';
import {countVisited} from '../../rope/count.js';
import {knownKnots, visitedText} from '../../rope/journey.js';
import {partKnots} from '../../rope/rule.js';
import {sizeOfTerminal} from '../../terminal/capabilities.js';
import type {DisplaySettings} from '../../terminal/graphics.js';
import {fittedMap} from './print-map.js';

/** The rows that everything but the boards may take, with the shell's prompt. */
const rowsOfText = 10;

/** Each rope on a board just large enough for both. There are none if a knot is unknown or they would not fit. */
function boardsOf({journey, compared}: Comparison, step: number, screen: Size): string[][] {
	const ropes = [journey, compared].map((side) => knownKnots(side.knotsAt(step)));
	if (ropes.some((rope) => rope.length < journey.knots)) return [];
	const {left, right, bottom, top} = boundsOf(ropes.flat());
	const bounds = {left: left - 1, right: right + 1, bottom: bottom - 1, top: top + 1};
	const {width, height} = sizeOf(bounds);
	if (width * 2 + 4 > screen.width || height + rowsOfText > screen.height) return [];
	const [ours, theirs] = ropes.map((rope) => boardCharacters(rope, bounds));
	return ours.map((row, index) => [row, theirs[index]]);
}

function comparisonSummary(comparison: Comparison, step: number, screen: Size): string {
	const {journey, compared, firstDifference} = comparison;
	const sides = [journey, compared];
	const table = padColumns([
		sides.map((side) => titleOf(side, isIdentical(comparison))),
		sides.map((side) => visitedText(side, step)),
		...boardsOf(comparison, step, screen),
	]);
	const sentences = comparisonSentences(comparison, {step});
	if (typeof firstDifference === 'number' && firstDifference !== step)
		sentences.push(`The first difference is at step ${firstDifference}.`);
	const lines = [
		`Step ${step} of ${journey.motions.steps}, with ${plural(journey.knots, 'knot')}`,
		'',
		...table.map((row) => row.join('    ').trimEnd()),
		'',
		...sentences.flatMap((sentence) => wrapAnsi(sentence, screen.width).split('\n')),
	];
	return `\n${lines.join('\n')}\n`;
}

/** The map and at the end both answers, or in a comparison how the ropes differ. At the end of a comparison it is both. */
export function leavingText(
	state: State,
	settings: DisplaySettings,
	command: string | undefined,
	output: NodeJS.WriteStream,
): string {
	const {journey, step} = state;
	const comparison = comparisonOf(state);
	const counts = hasAnswer({...state, playing: false})
		? runToEnd(countVisited(journey.motions, partKnots))
		: [];
	const answers = counts.map((count, index) => `Part ${index + 1}: ${count}\n`);
	const {width, height} = sizeOfTerminal(output);
	const room = {width, height: height - answers.length};
	const map = (): string => fittedMap(journey, step, settings, command ?? 'rope map FILE', output, room);
	if (!comparison) return map() + answers.join('');
	const summary = settings.appearance.asciiIfNeeded(
		comparisonSummary(comparison, step, sizeOfTerminal(output)),
	);
	return step === lastStep(state) && comparison.firstDifference !== step ? `${summary}\n${map()}` : summary;
}
