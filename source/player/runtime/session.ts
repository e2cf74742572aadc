/**
 * Ink 6 has no alternate screen and no mouse, cannot ask the terminal what it can draw, and does not restore the
 * terminal after a signal or Ctrl+Z. `Terminal` does those things, for as long as the app is mounted.
 */
import type {ReadStream} from 'node:tty';
import {Appearance, type Capabilities} from '../../board/appearance.js';
import {paint} from '../../board/palette.js';
import {protocolFor, withAnswers, withLoadedRenderer} from '../../terminal/graphics.js';
import {graphicsQuestions, questions} from '../../terminal/questions.js';
import {Terminal} from '../../terminal/terminal.js';
import type {SaveFile} from '../model/save-request.js';
import type {DisplaySettings} from './mount.js';
import type {Store} from './store.js';

type Session = {
	store: Store;
	output: typeof process.stdout | typeof process.stderr;
	keyboard: ReadStream | undefined;
	capabilities: Capabilities;
	saveFile: SaveFile;
};

/** Runs the player on a terminal until the user leaves. Returns the settings that suited that terminal. */
export async function runSession({
	store,
	output,
	keyboard,
	capabilities,
	saveFile,
}: Session): Promise<DisplaySettings> {
	const screenReader = process.env.INK_SCREEN_READER === 'true';
	const terminal = new Terminal(output, keyboard, {fullScreen: !screenReader});
	const settings = (): DisplaySettings => {
		const answered = withAnswers(capabilities, terminal.answers, terminal.size);
		// The board is drawn in characters until the renderer for pixels has loaded.
		const appearance = new Appearance(withLoadedRenderer(answered, () => terminal.emit('redraw')));
		return {appearance, protocol: protocolFor(appearance, terminal.answers)};
	};
	const saveInTerminalColours: SaveFile = (request) =>
		saveFile({...request, background: settings().appearance.palette[paint.floor].rgb});
	const syncMouse = (): void =>
		terminal.setMouse(store.live.mouse && keyboard !== undefined && !screenReader);
	try {
		if (!screenReader)
			terminal.ask((capabilities.ascii ? '' : questions.width) + graphicsQuestions(capabilities));
		syncMouse();
		store.subscribe(syncMouse);
		// Ink takes long enough to load that the terminal has usually answered by then. Nothing waits for it.
		const {mount} = await import('./mount.js');
		const app = mount({
			store,
			display: terminal,
			keys: terminal.keys,
			settings,
			screenReader,
			saveFile: saveInTerminalColours,
		});
		terminal.on('redraw', app.redraw);
		await app.exited;
	} finally {
		terminal.removeAllListeners();
		await terminal.close();
	}
	return settings();
}
