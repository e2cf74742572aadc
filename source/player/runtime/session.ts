import type {ReadStream} from 'node:tty';
import {Appearance, type Capabilities} from '../../board/appearance.js';
import {protocolFor, withAnswers} from '../../terminal/graphics.js';
import {graphicsQuestions, questions} from '../../terminal/questions.js';
import {Terminal} from '../../terminal/terminal.js';
import type {DisplaySettings} from './mount.js';
import type {Store} from './store.js';

type Session = {
	store: Store;
	output: typeof process.stdout | typeof process.stderr;
	keyboard: ReadStream | undefined;
	capabilities: Capabilities;
};

/** Runs the player on a terminal until the user leaves. Returns the appearance that suited that terminal. */
export async function runSession({store, output, keyboard, capabilities}: Session): Promise<DisplaySettings> {
	const screenReader = process.env.INK_SCREEN_READER === 'true';
	const terminal = new Terminal(output, keyboard, {fullScreen: !screenReader});
	const settings = (): DisplaySettings => {
		const appearance = new Appearance(withAnswers(capabilities, terminal.answers, terminal.size));
		return {appearance, protocol: protocolFor(appearance, terminal.answers)};
	};
	const syncMouse = (): void =>
		terminal.setMouse(store.live.mouse && keyboard !== undefined && !screenReader);
	try {
		if (!screenReader)
			terminal.ask((capabilities.ascii ? '' : questions.width) + graphicsQuestions(capabilities));
		syncMouse();
		store.subscribe(syncMouse);
		// Ink takes long enough to load that the terminal has usually answered by then. Nothing waits for it.
		const {mount} = await import('./ink.js');
		const app = mount({store, display: terminal, keys: terminal.keys, settings, screenReader});
		terminal.on('redraw', app.redraw);
		await app.exited;
	} finally {
		terminal.removeAllListeners();
		await terminal.close();
	}
	return settings();
}
