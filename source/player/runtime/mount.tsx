import './no-fetch.js';
import {type Readable, Writable} from 'node:stream';
import chalk from 'chalk';
import {render} from 'ink';
import type {ReactElement} from 'react';
import type {Appearance} from '../../board/appearance.js';
import type {Protocol} from '../../terminal/graphics.js';
import {type Display, Screen} from '../../terminal/screen.js';
import {App} from '../components/app.js';
import {isBusy} from '../model/state.js';
import type {Store} from './store.js';

/** How things come out on the display, which can change as a terminal answers or is resized. */
export type DisplaySettings = {appearance: Appearance; protocol?: Protocol};

type PlayerOptions = {
	store: Store;
	display: Display;
	keys: Readable;
	settings: () => DisplaySettings;
	screenReader?: boolean;
	recording?: boolean;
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

/**
 * Starts the Ink app on a display. Ink writes to a stream that is no terminal, in debug mode, so it hands
 * over whole frames and does none of its own clearing (which erases the scrollback), throttling or CI mode.
 */
export function mount({
	store,
	display,
	keys,
	settings,
	screenReader = false,
	recording,
}: PlayerOptions): Mounted {
	const screen = new Screen(display);
	const show = screenReader ? narrator(display) : (text: string): void => screen.setText(text);
	let appearance: Appearance;
	const frames = new Writable({
		decodeStrings: false,
		write(text: string, _encoding, done): void {
			// What Ink writes as it unmounts is no new frame.
			if (text && !store.live.exit) show(appearance.spelled(text));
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
		return <App host={{store, appearance, surface: screen}} recording={recording} />;
	};
	const ink = render(app(), {
		stdout: frames as NodeJS.WriteStream,
		stdin: keys as NodeJS.ReadStream,
		debug: true,
		patchConsole: false,
		exitOnCtrlC: false,
		isScreenReaderEnabled: screenReader,
	});
	// While a long seek is under way the board keeps pace with the text, which leaves the time to the seek.
	if (!screenReader) store.subscribe(() => isBusy(store.live) || store.live.exit || screen.invalidate());

	return {
		exited: ink.waitUntilExit(),
		settled: () => screen.settled(),
		redraw: () => ink.rerender(app()),
		unmount: () => ink.unmount(),
	};
}
