/**
 * On a terminal, Ink erases the user's scrollback when its output fills the window, and draws nothing if `CI` is
 * set. It also cannot share the screen with a `<Canvas>`. So Ink renders in debug mode to a stream that is not a
 * terminal, which gives us each whole frame as text. `Screen` adds the canvases and sends only what has changed.
 */
import {type Readable, Writable} from 'node:stream';
import chalk from 'chalk';
import {render} from 'ink';
import type {ReactElement} from 'react';
import type {Appearance} from '../../board/appearance.js';
import type {DisplaySettings} from '../../terminal/graphics.js';
import {type Display, Screen} from '../../terminal/screen.js';
import {App} from '../components/app.js';
import type {SaveFile} from '../model/save-request.js';
import {isBusy} from '../model/state.js';
import {changedFields, type Store} from './store.js';

type MountOptions = {
	store: Store;
	display: Display;
	keys: Readable;
	settings: () => DisplaySettings;
	screenReader?: boolean;
	recording?: boolean;
	saveFile?: SaveFile;
};

type Mounted = {
	/** Settles when the user leaves, and rejects if a component throws. */
	exited: Promise<unknown>;
	/** Settles when the display is up to date. */
	settled: () => Promise<void>;
	/** Renders again at the display's size and in its current appearance. */
	redraw: () => void;
	unmount: () => void;
};

/** Prints each different frame below the last, which is what a screen reader can follow. */
function narrator(display: Display): (text: string) => void {
	let last = '';
	return (text) => {
		if (text !== last) void display.write(`${text}\n`);
		last = text;
	};
}

/** Starts the Ink app on a terminal, or on a recording's stand-in for one. */
export function mount(options: MountOptions): Mounted {
	const {store, display, keys, settings, screenReader = false, recording, saveFile} = options;
	const screen = new Screen(display);
	const show = screenReader ? narrator(display) : (text: string): void => screen.setText(text);
	let appearance: Appearance;
	const frames = new Writable({
		decodeStrings: false,
		write(text: string, _encoding, done): void {
			// What Ink writes as it unmounts is not a new frame.
			if (text && !store.state.exit) show(appearance.asciiIfNeeded(text));
			done();
		},
	});
	Object.defineProperty(frames, 'columns', {get: () => display.size.width});

	const app = (): ReactElement => {
		const now = settings();
		appearance = now.appearance;
		// Ink colours its text with chalk's shared instance.
		chalk.level = appearance.colour;
		store.dispatch({type: 'terminal', screen: display.size, resolution: appearance.resolution});
		if (!screenReader) screen.repaint(now.protocol);
		return <App host={{store, appearance, surface: screen, saveFile}} recording={recording} />;
	};
	const ink = render(app(), {
		stdout: frames as NodeJS.WriteStream,
		stdin: keys as NodeJS.ReadStream,
		debug: true,
		patchConsole: false,
		exitOnCtrlC: false,
		isScreenReaderEnabled: screenReader,
	});
	store.subscribe((before) => {
		// Between the steps of a slow run, time passes but nothing looks different.
		if (changedFields(before, store.state).every((name) => name === 'stepFraction')) return;
		// During a long seek the board is drawn only with the text, which leaves more time for the seek.
		if (!screenReader && !isBusy(store.state) && !store.state.exit) screen.invalidate();
	});

	return {
		exited: ink.waitUntilExit(),
		settled: () => screen.settled(),
		redraw: () => ink.rerender(app()),
		unmount: () => ink.unmount(),
	};
}
