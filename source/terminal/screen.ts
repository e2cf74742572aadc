/**
 * The one writer to a terminal. Ink's text and the painted layers are laid into one grid, and only what
 * differs from the last frame is sent.
 */
import {setTimeout as sleep} from 'node:timers/promises';
import type {Size} from '../common/geometry.js';
import {emptyGrid, type Grid, paste} from '../common/grid.js';
import {difference} from './difference.js';
import {textRow} from './text-row.js';

/** Draws part of the screen. It is called only for frames that are really sent. */
type Layer = () => {left: number; top: number; grid: Grid};

/** Where components paint. */
export type Surface = {
	/** Returns a way to remove the layer. */
	add: (layer: Layer) => () => void;
	/** Asks for a new frame. */
	invalidate: () => void;
};

/** Where frames go. `write` settles once the frame has been taken. */
export type Display = {readonly size: Size; write: (text: string) => Promise<void>};

const [beginUpdate, endUpdate, clear] = ['\x1b[?2026h', '\x1b[?2026l', '\x1b[0m\x1b[H\x1b[J'];

const slowFrameMilliseconds = 20;

export class Screen implements Surface {
	readonly #display: Display;
	readonly #layers = new Set<Layer>();
	#lines: string[] = [];
	#rows: {line: string; grid: Grid}[] = [];
	#shown: Grid | undefined;
	#dirty = false;
	#sending: Promise<void> | undefined;

	constructor(display: Display) {
		this.#display = display;
	}

	/** Takes a whole frame of Ink's output. */
	setText(text: string): void {
		this.#lines = text.split('\n');
		this.invalidate();
	}

	add(layer: Layer): () => void {
		this.#layers.add(layer);
		return () => this.#layers.delete(layer);
	}

	invalidate(): void {
		this.#dirty = true;
		this.#sending ??= this.#send();
	}

	/** Paints everything again, for when the terminal's contents are no longer known. */
	repaint(): void {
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
			// React commits in a microtask; waiting a turn puts its text and the layers in the same frame.
			await new Promise(setImmediate);
			this.#dirty = false;
			const started = performance.now();
			const grid = this.#compose();
			const cost = performance.now() - started;
			const known =
				this.#shown?.width === grid.width && this.#shown.height === grid.height ? this.#shown : undefined;
			const output = known ? difference(known, grid) : clear + difference(emptyGrid(grid), grid);
			this.#shown = grid;
			if (output) await this.#display.write(beginUpdate + output + endUpdate);
			// Drawing millions of cells must leave time for the keys and for the work being shown.
			if (cost > slowFrameMilliseconds) await sleep(cost * 2);
		}
		this.#sending = undefined;
	}

	#compose(): Grid {
		const grid = emptyGrid(this.#display.size);
		const {width} = grid;
		for (const [index, line] of this.#lines.entries()) {
			if (line === '') continue;
			if (this.#rows[index]?.line !== line || this.#rows[index].grid.width !== width) {
				this.#rows[index] = {line, grid: {width, height: 1, characters: textRow(line, width)}};
			}
			paste(grid, this.#rows[index].grid, 0, index);
		}
		for (const layer of this.#layers) {
			const {left, top, grid: painted} = layer();
			paste(grid, painted, left, top);
		}
		return grid;
	}
}
