import {emitKeypressEvents, type Key} from 'node:readline';
import {PassThrough} from 'node:stream';
import type {Point} from '../common/geometry.js';
import {tokensOf} from './sequences.js';

/** What the left button or the wheel did, at a column and a row from 0. */
export type Mouse = {kind: 'press' | 'drag' | 'release' | 'wheel-up' | 'wheel-down'; at: Point};

/** A key is named as `q`, `G`, `space`, `shift+left` or `ctrl+c`. */
export type KeyOrMouseEvent = {type: 'key'; key: string} | ({type: 'mouse'} & Mouse);

const buttons: Record<number, Mouse['kind']> = {0: 'press', 32: 'drag', 64: 'wheel-up', 65: 'wheel-down'};
const modifierBits = 4 | 8 | 16;

function parseMouse(token: string): KeyOrMouseEvent[] {
	const [, code, column, row, end] = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(token) ?? [];
	const kind = code && buttons[Number(code) & ~modifierBits];
	if (!kind || (end === 'm' && kind !== 'press')) return [];
	return [{type: 'mouse', kind: end === 'm' ? 'release' : kind, at: [Number(column) - 1, Number(row) - 1]}];
}

function keyNames({sequence = '', name = 'undefined', ctrl, shift}: Key): string[] {
	if (/^[^\p{C}\s]$/u.test(sequence)) return [sequence];
	if (name === 'undefined') return [];
	return [`${ctrl ? 'ctrl+' : ''}${shift ? 'shift+' : ''}${name === 'return' ? 'enter' : name}`];
}

/** Node's parser names the keys. It is fed one whole token at a time, so it never has to wait for more. */
function parseKeys(token: string): string[] {
	if (token === '\x1b') return ['escape'];
	if (token.startsWith('\x1b') && !/^\x1b(?:\[\[?|O)(?:\d+(?:;\d+)?)?[$A-LN-Z^a-z~]$/.test(token)) return [];
	const [stream, keys] = [new PassThrough(), [] as string[]];
	emitKeypressEvents(stream);
	stream.on('keypress', (_text: string, key: Key) => keys.push(...keyNames(key))).emit('data', token);
	return keys;
}

/**
 * The keys and mouse reports in some input, whose sequences must be whole. Ink's `useInput` takes a burst of
 * keys for one, throws on some function keys, and knows nothing of the mouse.
 */
export const parseEvents = (input: string): KeyOrMouseEvent[] =>
	tokensOf(input).flatMap((token) =>
		token.startsWith('\x1b[<')
			? parseMouse(token)
			: parseKeys(token).map((key): KeyOrMouseEvent => ({type: 'key', key})),
	);
