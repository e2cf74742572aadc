/**
 * Opens the player on this process's terminal, and prints what it was showing when the user leaves. Ink 6 has no
 * alternate screen and no mouse, cannot ask the terminal what it can draw, and does not restore the terminal after
 * a signal or Ctrl+Z. `Terminal` does those things, for as long as the app is mounted.
 */
import {startState} from '../../player/model/reducer.js';
import type {PlayerOptions, State} from '../../player/model/state.js';
import {Store} from '../../player/runtime/store.js';
import {interruptedStatus} from '../../terminal/exit.js';
import type {DisplaySettings} from '../../terminal/graphics.js';
import {forAnimation, loadGraphics, settingsFor, withAnswers} from '../../terminal/graphics.js';
import {openKeyboard} from '../../terminal/keyboard.js';
import {graphicsQuestions, questions} from '../../terminal/questions.js';
import {Terminal} from '../../terminal/terminal.js';
import {leavingText} from './leaving-text.js';
import {note} from './output.js';
import {viewSaver} from './save-view.js';
import {type DisplayFlags, displayCapabilities} from './shared-flags.js';

type Setup = {
	/** The start of a command that maps the input again. */
	command?: string;
	output?: typeof process.stdout | typeof process.stderr;
	/** Is given every new state. */
	onChange?: (state: State) => void;
};

/** Resolves to the exit status. */
export async function openPlayer(
	options: PlayerOptions,
	flags: DisplayFlags,
	setup: Setup = {},
): Promise<number> {
	const {output = process.stdout, command, onChange} = setup;
	const keyboard = openKeyboard();
	if (!keyboard) note('there is no terminal to read keys from, so this plays through by itself');
	const unattended = {playing: true, atEnd: options.atEnd === 'loop' ? 'loop' : 'exit'} as const;
	const store = new Store(startState({...options, ...(!keyboard && unattended), mouse: !flags['no-mouse']}));

	const screenReader = process.env.INK_SCREEN_READER === 'true';
	const capabilities = displayCapabilities(flags, output);
	const terminal = new Terminal(output, keyboard, {fullScreen: !screenReader});
	const settings = (): DisplaySettings => {
		const answered = withAnswers(capabilities, forAnimation(capabilities, terminal.answers), terminal.size);
		// The board is drawn in characters until the renderer for pixels has loaded.
		void loadGraphics(answered).then((isNew) => isNew && terminal.emit('redraw'));
		return settingsFor(answered, terminal.answers);
	};
	const syncMouse = (): void =>
		terminal.setMouse(store.state.mouse && keyboard !== undefined && !screenReader);
	try {
		if (!screenReader)
			terminal.ask((capabilities.ascii ? '' : questions.width) + graphicsQuestions(capabilities));
		syncMouse();
		store.subscribe(syncMouse);
		store.subscribe(() => onChange?.(store.state));
		// Ink takes long enough to load that the terminal has usually answered by then. Nothing waits for it.
		const {mount} = await import('../../player/index.js');
		const saveFile = viewSaver(() => settings().appearance);
		const app = mount({store, display: terminal, keys: terminal.keys, settings, screenReader, saveFile});
		terminal.on('redraw', app.redraw);
		await app.exited;
	} finally {
		terminal.removeAllListeners();
		await terminal.close();
	}

	if (store.state.exit === 'interrupt') return interruptedStatus;
	const answered = withAnswers(capabilities, terminal.answers, terminal.size);
	await loadGraphics(answered);
	const still = settingsFor(answered, terminal.answers);
	await new Promise((resolve) => output.write(leavingText(store.state, still, command, output), resolve));
	return 0;
}
