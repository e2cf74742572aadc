/** Opens the player on this process's terminal, and prints what it was showing when the user leaves. */
import type {ReadStream} from 'node:tty';
import {errorText} from '../../common/errors.js';
import {startState} from '../../player/model/reducer.js';
import type {SaveFile} from '../../player/model/save-request.js';
import {comparisonOf, lastStep, type PlayerOptions, type State} from '../../player/model/state.js';
import type {DisplaySettings} from '../../player/runtime/mount.js';
import {runSession} from '../../player/runtime/session.js';
import {Store} from '../../player/runtime/store.js';
import {sizeOfTerminal} from '../../terminal/capabilities.js';
import {interruptedStatus, onExit} from '../../terminal/exit.js';
import {openKeyboard} from '../../terminal/keyboard.js';
import {comparisonSummary} from './comparison-summary.js';
import {shownName} from './input.js';
import {note} from './output.js';
import {fittedMap, mapCommand} from './print-map.js';
import {saveView} from './save-view.js';
import {type DisplayFlags, displayCapabilities} from './shared-flags.js';

type Output = typeof process.stdout | typeof process.stderr;

/** `command` is the start of a command that maps the input again. */
type Setup = {flags: DisplayFlags; command: string; output: Output; keyboard: ReadStream | undefined};

export const createStore = (options: PlayerOptions, flags: DisplayFlags): Store =>
	new Store(startState({...options, mouse: !flags['no-mouse']}));

/** The map, or in a comparison how the ropes differ. At the end of a comparison it is both. */
function leavingText(state: State, settings: DisplaySettings, {command, output}: Setup): string {
	const {journey, step} = state;
	const comparison = comparisonOf(state);
	const map = (): string => fittedMap(journey, step, settings, command, output);
	if (!comparison) return map();
	const summary = settings.appearance.asciiIfNeeded(
		comparisonSummary(comparison, step, sizeOfTerminal(output)),
	);
	return step === lastStep(state) && comparison.firstDifference !== step ? `${summary}\n${map()}` : summary;
}

export async function runPlayer(store: Store, setup: Setup): Promise<void> {
	const {flags, output, keyboard} = setup;
	// What was saved is listed on leaving. So are the failures, which the player may have had to cut short.
	const outcomes: string[] = [];
	onExit(() => {
		for (const outcome of outcomes) note(outcome);
	});
	const saveFile: SaveFile = async function* (request) {
		try {
			const name = yield* saveView(request);
			outcomes.push(`saved ${shownName(name)}`);
			return name;
		} catch (error) {
			outcomes.push(`not saved: ${errorText(error)}`);
			throw error;
		}
	};

	const capabilities = displayCapabilities(flags, output);
	const settings = await runSession({store, output, keyboard, capabilities, saveFile});
	if (store.live.exit === 'quit')
		await new Promise((resolve) => output.write(leavingText(store.live, settings, setup), resolve));
}

/** Resolves to the exit status. */
export async function openPlayer(
	options: PlayerOptions,
	flags: DisplayFlags,
	command = mapCommand(undefined),
): Promise<number> {
	const keyboard = openKeyboard();
	if (!keyboard) note('there is no terminal to read keys from, so this plays through by itself');
	const atEnd = options.atEnd === 'loop' ? 'loop' : 'exit';
	const store = createStore(keyboard ? options : {...options, playing: true, atEnd}, flags);
	await runPlayer(store, {flags, command, output: process.stdout, keyboard});
	return store.live.exit === 'interrupt' ? interruptedStatus : 0;
}
