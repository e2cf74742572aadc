import type {Look} from '../board/look.js';
import {shellWord} from '../common/words.js';
import {checkTextSize, exactRows, fitsAsText, fittedRows, summaryLine} from '../formats/map-text.js';
import type {Journey} from '../rope/journey.js';
import {defaultKnots, standard} from '../rope/rule.js';
import {sizeOfTerminal} from '../terminal/abilities.js';
import {withProgress} from '../terminal/progress.js';
import {printStream} from './stream.js';

/** The start of a command that maps an input again. */
export const mapCommand = (path: string | undefined): string =>
	`rope map ${path === undefined ? 'FILE' : shellWord(path)}`;

/** The command that gives the map at full size. */
function commandForWhole({motions, trailKnot, source: rule}: Journey, step: number, command: string): string {
	return [
		command,
		...(trailKnot + 1 === defaultKnots ? [] : [`--knots ${trailKnot + 1}`]),
		...(step === motions.steps ? [] : [`--at ${step}`]),
		...(rule === standard ? [] : [`--rule ${rule.id}`]),
		fitsAsText(motions.bounds) ? '> map.txt' : '--format cells',
	].join(' ');
}

/** The map for a terminal: exact if it fits, and otherwise scaled, with a line on how to get the whole. */
export function fittedMap(
	journey: Journey,
	step: number,
	look: Look,
	command: string,
	output: NodeJS.WriteStream = process.stdout,
): string {
	const {rows, scale} = fittedRows(journey, step, sizeOfTerminal(output), look);
	const how = scale
		? [
				`The visited part${scale > 1 ? `, scaled to fit at 1:${scale}` : ''}. For the whole map:`,
				`  ${commandForWhole(journey, step, command)}`,
			]
		: [];
	return `${[...rows, '', ...how, summaryLine(journey, step)].join('\n')}\n`;
}

function* exactMap(journey: Journey, step: number, look: Look): Generator<string> {
	for (const row of exactRows(journey, step, look)) yield `${row}\n`;
	yield `\n${summaryLine(journey, step)}\n`;
}

export async function printMap(
	journey: Journey,
	step: number,
	look: Look,
	{fit, command}: {fit?: boolean; command: string},
): Promise<void> {
	if (!fit) checkTextSize(journey.motions.bounds);
	await withProgress('Walking', journey.prepare(step));
	await printStream(fit ? [fittedMap(journey, step, look, command)] : exactMap(journey, step, look));
}
