import {Appearance, type Capabilities} from '../../board/appearance.js';
import {gridLines} from '../../common/grid.js';
import {
	checkTextSize,
	exactRows,
	exactWidth,
	fitsAsText,
	fitsTerminal,
	scaledCharacters,
	scaledPicture,
	summaryLine,
	visitedPart,
} from '../../formats/map-text.js';
import type {Journey} from '../../rope/journey.js';
import {defaultKnots, standard} from '../../rope/rule.js';
import {isInteractive, sizeOfTerminal} from '../../terminal/capabilities.js';
import {isForeground} from '../../terminal/foreground.js';
import type {DisplaySettings} from '../../terminal/graphics.js';
import {loadGraphics, settingsFor, withAnswers} from '../../terminal/graphics.js';
import {openKeyboard} from '../../terminal/keyboard.js';
import {inlinePicture} from '../../terminal/pictures.js';
import {withProgress} from '../../terminal/progress.js';
import {graphicsQuestions} from '../../terminal/questions.js';
import {Terminal} from '../../terminal/terminal.js';
import {printStream} from './output.js';

/** The command that gives the map at full size. */
function commandForWhole({motions, trailKnot, source}: Journey, step: number, command: string): string {
	return [
		command,
		...(trailKnot + 1 === defaultKnots ? [] : [`--knots ${trailKnot + 1}`]),
		...(step === motions.steps ? [] : [`--at ${step}`]),
		...(source === standard ? [] : [`--rule ${source.id}`]),
		fitsAsText(motions.bounds) ? '> map.txt' : '--format cells',
	].join(' ');
}

/** Scripts may depend on this wording, which goes into a pipe. */
const pipeHint = (cells: number): string =>
	`The visited part${cells > 1 ? `, scaled to fit at 1:${cells}` : ''}. For the whole map:`;

/** The map for a terminal: exact text if it fits, and otherwise scaled, with a line on how to get the whole. */
export function fittedMap(
	journey: Journey,
	step: number,
	{appearance, protocol}: DisplaySettings,
	command: string,
	output: NodeJS.WriteStream = process.stdout,
	screen = sizeOfTerminal(output),
): string {
	if (fitsTerminal(journey, step, screen)) return [...exactMap(journey, step, appearance)].join('');
	const withHint = (map: string, hint: string): string =>
		`${map}\n${hint}\n  ${commandForWhole(journey, step, command)}\n${summaryLine(journey, step)}\n`;
	const interactive = isInteractive(output);
	const part = interactive && visitedPart(journey, step, screen);
	const rows = part ? [...exactRows(journey, step, appearance, part)] : [];
	if (part)
		return withHint(`${rows.join('\n')}\n`, 'The part of the map that has been visited. For all of it:');

	const scaledHint = 'The visited cells, scaled to fit the window. For the full text:';
	const pixels = protocol && scaledPicture(journey, step, screen, appearance);
	if (protocol && pixels?.picture)
		return withHint(inlinePicture(pixels.picture, pixels, protocol), interactive ? scaledHint : pipeHint(1));
	const {grid, cells} = scaledCharacters(journey, step, screen, appearance, interactive);
	const text = gridLines(grid).map((row) => `${row.trimEnd()}\n`);
	return withHint(text.join(''), interactive ? scaledHint : pipeHint(cells));
}

function* exactMap(journey: Journey, step: number, appearance: Appearance): Generator<string> {
	for (const row of exactRows(journey, step, appearance)) yield `${row}\n`;
	yield `\n${summaryLine(journey, step)}\n`;
}

/** Asks the terminal what it can draw. A pipe gets half blocks, unless the user has asked for something else. */
async function displaySettingsOf(capabilities: Capabilities): Promise<DisplaySettings> {
	const interactive = isInteractive(process.stdout);
	const asked = graphicsQuestions(capabilities);
	const keyboard = interactive && asked && isForeground() ? openKeyboard() : undefined;
	const terminal = keyboard && new Terminal(process.stdout, keyboard, {fullScreen: false});
	// Some terminals print a question instead of answering it, so the line is erased afterwards.
	terminal?.ask(`${asked}\r\x1b[K`);
	await terminal?.close();
	const answers = terminal?.answers ?? {};
	const answered = interactive
		? withAnswers(capabilities, answers, sizeOfTerminal(process.stdout))
		: capabilities;
	await loadGraphics(answered);
	return settingsFor(answered, answers);
}

export async function printMap(
	journey: Journey,
	step: number,
	capabilities: Capabilities,
	{fit, command}: {fit?: boolean; command: string},
): Promise<void> {
	const interactive = isInteractive(process.stdout);
	if (!fit && !interactive) checkTextSize(journey.motions.bounds);
	await withProgress('Walking', journey.prepare(step));
	const screen = sizeOfTerminal(process.stdout);
	// A map that is only too high can be scrolled, but one that wraps is unreadable.
	const isUnreadable = exactWidth(journey, step) > screen.width || !fitsAsText(journey.motions.bounds);
	const scaled = fit ? !fitsTerminal(journey, step, screen) : interactive && isUnreadable;
	await printStream(
		scaled
			? [fittedMap(journey, step, await displaySettingsOf(capabilities), command)]
			: exactMap(journey, step, new Appearance(capabilities)),
	);
}
