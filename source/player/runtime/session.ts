import type {ReadStream} from 'node:tty';
import {type Abilities, Look} from '../../board/appearance.js';
import {protocolFor, withAnswers} from '../../terminal/graphics.js';
import {graphicsQuestions, questions} from '../../terminal/questions.js';
import {Terminal} from '../../terminal/terminal.js';
import type {Appearance} from './mount.js';
import type {Store} from './store.js';

type Session = {
	store: Store;
	output: typeof process.stdout | typeof process.stderr;
	keyboard: ReadStream | undefined;
	abilities: Abilities;
};

/** Runs the player on a terminal until the user leaves. Returns the appearance that suited that terminal. */
export async function runSession({store, output, keyboard, abilities}: Session): Promise<Appearance> {
	const screenReader = process.env.INK_SCREEN_READER === 'true';
	const terminal = new Terminal(output, keyboard, {fullScreen: !screenReader});
	const appearance = (): Appearance => {
		const look = new Look(withAnswers(abilities, terminal.answers, terminal.size));
		return {look, protocol: protocolFor(look, terminal.answers)};
	};
	const syncMouse = (): void =>
		terminal.setMouse(store.live.mouse && keyboard !== undefined && !screenReader);
	try {
		if (!screenReader) terminal.ask((abilities.ascii ? '' : questions.width) + graphicsQuestions(abilities));
		syncMouse();
		store.subscribe(syncMouse);
		// Ink takes long enough to load that the terminal has usually answered by then. Nothing waits for it.
		const {mount} = await import('./ink.js');
		const app = mount({store, display: terminal, keys: terminal.keys, appearance, screenReader});
		terminal.on('redraw', app.redraw);
		await app.exited;
	} finally {
		terminal.removeAllListeners();
		await terminal.close();
	}
	return appearance();
}
