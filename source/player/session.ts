import type {ReadStream} from 'node:tty';
import {type Abilities, Look} from '../board/look.js';
import {Terminal} from '../terminal/terminal.js';
import {initialState, type Options} from './model/state.js';
import {Store} from './store.js';

type Session = {
	store: Store;
	output: typeof process.stdout | typeof process.stderr;
	keyboard: ReadStream | undefined;
	abilities: Abilities;
};

export const startStore = (options: Options): Store => new Store(initialState(options));

/** Runs the player on a terminal until the user leaves. Returns the look that suited that terminal. */
export async function runSession({store, output, keyboard, abilities}: Session): Promise<Look> {
	const screenReader = process.env.INK_SCREEN_READER === 'true';
	const terminal = new Terminal(output, keyboard, {fullScreen: !screenReader, colour: abilities.colour > 0});
	const look = (): Look => new Look({...abilities, background: terminal.background ?? abilities.background});
	try {
		// Ink takes long enough to load that the terminal has usually told its background by then.
		const {mount} = await import('./ink.js');
		const app = mount({store, display: terminal, keys: terminal.keys, look, screenReader});
		terminal.on('redraw', app.redraw).on('background', app.redraw);
		await app.exited;
	} finally {
		terminal.removeAllListeners();
		await terminal.close();
	}
	return look();
}
