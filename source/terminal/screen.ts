/**
 * All of the player's output goes through here. Ink's text and the painted layers are combined into one grid,
 * and only what differs from the last frame is sent.
 */
import {setTimeout as sleep} from 'node:timers/promises';
import type {Area, Size} from '../common/geometry.js';
import {emptyGrid, type Grid, paste} from '../common/grid.js';
import {difference} from './difference.js';
import {erasePictures, type PlacedPicture, pictureChanges, piecesOf} from './pictures.js';
import type {Protocol} from './protocols.js';
import {narrow, textRow} from './text-row.js';

/** Part of the screen. `draw` is called only for frames that are sent. */
type Layer = {area: Area; draw: () => Grid};

/** Where components paint. */
export type Surface = Pick<Screen, 'add'>;

/** Where frames go: a terminal, or a recording. */
export type Display = {
	readonly size: Size;
	/** Settles once the system has accepted the text. */
	write: (text: string) => Promise<void>;
	/** Settles once the terminal has read nearly all that was written. Over SSH, that can be much later. */
	caughtUp?: () => Promise<void>;
	/** The least time between frames, for a display that someone is watching. */
	readonly frameMilliseconds?: number;
	/** What must be written on leaving, to remove the pictures. */
	erasure?: string;
};

type Frame = {grid: Grid; pictures: PlacedPicture[]};

const [beginUpdate, endUpdate, clear] = ['\x1b[?2026h', '\x1b[?2026l', '\x1b[0m\x1b[H\x1b[J'];

/** A frame that takes longer than this to draw is followed by a rest, to leave time for keys and other work. */
const slowFrameMilliseconds = 25;

export class Screen {
	readonly #display: Display;
	readonly #layers = new Set<Layer>();
	#protocol: Protocol | undefined;
	#lines: string[] = [];
	#rows: {line: string; grid: Grid}[] = [];
	/** The rows that have ever held characters on whose width terminals disagree. */
	readonly #doubtfulRows = new Set<number>();
	#shown: Frame | undefined;
	#dirty = false;
	#sending: Promise<void> | undefined;
	#nextFrameAt = 0;

	constructor(display: Display) {
		this.#display = display;
	}

	/** Takes a whole frame of Ink's output. */
	setText(text: string): void {
		this.#lines = text.split('\n');
		this.invalidate();
	}

	/** Returns a function that removes the layer. */
	add(layer: Layer): () => void {
		this.#layers.add(layer);
		return () => this.#layers.delete(layer);
	}

	/** Asks for a new frame. */
	invalidate(): void {
		this.#dirty = true;
		this.#sending ??= this.#send();
	}

	/** Paints everything again, for when the terminal's contents are no longer known. */
	repaint(protocol?: Protocol): void {
		this.#protocol = protocol;
		this.#shown = undefined;
		this.invalidate();
	}

	/** Settles when all that has changed has been sent. */
	async settled(): Promise<void> {
		await this.#sending;
	}

	/** One frame is under way at a time, so a slow terminal gets fewer frames and no queue. */
	async #send(): Promise<void> {
		while (this.#dirty) {
			const wait = this.#nextFrameAt - performance.now();
			// React commits in a microtask; waiting a turn puts its text and the layers in the same frame.
			await (wait > 0 ? sleep(wait) : new Promise(setImmediate));
			this.#dirty = false;
			const started = performance.now();
			const output = this.#changes();
			if (!output) continue;
			this.#nextFrameAt = started + this.#frameInterval(performance.now() - started);
			await this.#display.write(beginUpdate + output + endUpdate);
			// Pictures are large enough to fill the buffers between here and the terminal, which would show as lag.
			if (this.#shown?.pictures.length) await this.#display.caughtUp?.();
		}
		this.#sending = undefined;
	}

	/** The least time from the start of the last frame to the start of the next. */
	#frameInterval(drawingMilliseconds: number): number {
		const {frameMilliseconds} = this.#display;
		if (!frameMilliseconds) return 0;
		const forPictures = this.#shown?.pictures.length ? this.#protocol?.frameMilliseconds : 0;
		const withRest = drawingMilliseconds > slowFrameMilliseconds ? drawingMilliseconds * 2 : 0;
		return Math.max(frameMilliseconds, forPictures ?? 0, withRest);
	}

	#changes(): string {
		const {grid, pictures} = this.#compose();
		const [display, protocol] = [this.#display, this.#protocol];
		const isSameSize = this.#shown?.grid.width === grid.width && this.#shown.grid.height === grid.height;
		const before = isSameSize ? this.#shown : undefined;
		const reset = before ? '' : (display.erasure ?? '') + clear;
		const text = reset + difference(before?.grid ?? emptyGrid(grid), grid, this.#doubtfulRows);
		this.#shown = {grid, pictures};
		display.erasure = erasePictures(pictures, protocol);
		if (!protocol) return text;
		// A row that is written again from its start loses the pixels in it.
		const isErased = protocol.erasedByText && text.includes('\x1b[K');
		return text + pictureChanges((!isErased && before?.pictures) || [], pictures, protocol);
	}

	#compose(): Frame {
		const grid = emptyGrid(this.#display.size);
		const pictures: PlacedPicture[] = [];
		for (const [top, line] of this.#lines.entries())
			if (line) paste(grid, this.#rowOf(line, top, grid.width), 0, top);
		for (const {area, draw} of this.#layers) {
			const painted = draw();
			paste(grid, painted, area.left, area.top);
			// The layout can be a moment behind a window that has shrunk.
			const fits = area.left + area.width <= grid.width && area.top + area.height < grid.height;
			if (painted.picture && fits && painted.height > 0 && this.#protocol)
				pictures.push(
					...piecesOf({area, picture: painted.picture}, this.#protocol.largest, this.#protocol.strips),
				);
		}
		return {grid, pictures};
	}

	/** Most lines are the same as in the last frame, and are not parsed again. */
	#rowOf(line: string, row: number, width: number): Grid {
		if (this.#rows[row]?.line !== line || this.#rows[row].grid.width !== width) {
			this.#rows[row] = {line, grid: {width, height: 1, characters: textRow(line, width)}};
			if (!narrow.test(line)) this.#doubtfulRows.add(row);
		}
		return this.#rows[row].grid;
	}
}
