/** The lines of an asciicast, version 2. The header has no timestamp, so that equal runs give equal files. */
import type {Size} from '../common/geometry.js';
import {escapeControls} from '../common/text.js';

/** Colours as `#rrggbb`. The palette is eight of them, joined by colons. */
type Theme = {fg: string; bg: string; palette: string};

export const castHeader = ({width, height}: Size, duration: number, title: string, theme?: Theme): string =>
	`${JSON.stringify({version: 2, width, height, duration, title: escapeControls(title), env: {TERM: 'xterm-256color'}, theme})}\n`;

export const castOutput = (seconds: number, text: string): string =>
	`${JSON.stringify([Number(seconds.toFixed(3)), 'o', text])}\n`;
