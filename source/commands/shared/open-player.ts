/** Opens the player on this process's terminal, and leaves the map behind. */
import {startState} from '../../player/model/reducer.js';
import type {PlayerOptions} from '../../player/model/state.js';
import {runSession} from '../../player/runtime/session.js';
import {Store} from '../../player/runtime/store.js';
import {interruptedStatus} from '../../terminal/exit.js';
import {openKeyboard} from '../../terminal/keyboard.js';
import {note, print} from './output.js';
import {fittedMap, mapCommand} from './print-map.js';
import {type DisplayFlags, displayCapabilities} from './shared-flags.js';

export const openStore = (options: PlayerOptions, flags: DisplayFlags): Store =>
	new Store(startState({...options, mouse: !flags['no-mouse']}));

/** Resolves to the exit status. `command` is the start of one that maps the input again. */
export async function openPlayer(
	options: PlayerOptions,
	flags: DisplayFlags,
	command = mapCommand(undefined),
): Promise<number> {
	const keyboard = openKeyboard();
	if (!keyboard) note('there is no terminal to read keys from, so this plays through by itself');
	const alone = keyboard ? {} : ({playing: true, atEnd: options.atEnd === 'loop' ? 'loop' : 'exit'} as const);
	const store = openStore({...options, ...alone}, flags);
	const settings = await runSession({
		store,
		output: process.stdout,
		keyboard,
		capabilities: displayCapabilities(flags),
	});

	const {exit, journey, step} = store.live;
	if (exit === 'interrupt') return interruptedStatus;
	await print(fittedMap(journey, step, settings, command));
	return 0;
}
