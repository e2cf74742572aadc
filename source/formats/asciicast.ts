/** The lines of an asciicast, version 2. The header has no timestamp, so that equal runs give equal files. */
import type {Size} from '../common/geometry.js';
import {visible} from '../common/words.js';

export const castHeader = ({width, height}: Size, duration: number, title: string): string =>
	`${JSON.stringify({version: 2, width, height, duration, title: visible(title), env: {TERM: 'xterm-256color'}})}\n`;

export const castOutput = (seconds: number, text: string): string =>
	`${JSON.stringify([Number(seconds.toFixed(3)), 'o', text])}\n`;
