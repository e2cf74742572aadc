import {type Readable, Writable} from 'node:stream';
import chalk from 'chalk';
import {render} from 'ink';
import type {ReactElement} from 'react';
import type {Look} from '../board/look.js';
import {type Display, Screen} from '../terminal/screen.js';
import {App} from './components/app.js';
import type {Store} from './store.js';

type Options = {
	store: Store;
	display: Display;
	keys: Readable;
	look: () => Look;
	screenReader?: boolean;
	manualClock?: boolean;
};

type Mounted = {
	/** Settles when the user leaves, and rejects if a component throws. */
	exited: Promise<unknown>;
	/** Settles when the display is up to date. */
	settled: () => Promise<void>;
	/** Renders again at the display's size and in the current look. */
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
export function mount({store, display, keys, look, screenReader = false, manualClock}: Options): Mounted {
	const screen = new Screen(display);
	const show = screenReader ? narrator(display) : (text: string): void => screen.setText(text);
	// Ink marks the text that it cuts short with an ellipsis.
	const {ascii} = look();
	const frames = new Writable({
		decodeStrings: false,
		write(text: string, _encoding, done): void {
			// What Ink writes as it unmounts is no new frame.
			if (text && !store.live.exit) show(ascii ? text.replaceAll('…', '~') : text);
			done();
		},
	});
	Object.defineProperty(frames, 'columns', {get: () => display.size.width});

	const app = (): ReactElement => {
		const host = {store, look: look(), size: display.size, surface: screen};
		// Ink colours its text with chalk's shared instance.
		chalk.level = host.look.colour;
		return <App host={host} manualClock={manualClock} />;
	};
	const ink = render(app(), {
		stdout: frames as NodeJS.WriteStream,
		stdin: keys as NodeJS.ReadStream,
		debug: true,
		patchConsole: false,
		exitOnCtrlC: false,
		isScreenReaderEnabled: screenReader,
	});

	return {
		exited: ink.waitUntilExit(),
		settled: () => screen.settled(),
		redraw(): void {
			ink.rerender(app());
			if (!screenReader) screen.repaint();
		},
		unmount: () => ink.unmount(),
	};
}
