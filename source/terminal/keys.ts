import {emitKeypressEvents, type Interface, type Key} from 'node:readline';
import {PassThrough} from 'node:stream';

/** How long a lone Esc waits for the rest of a sequence. */
const escapeMilliseconds = 40;

const aliases: Record<string, string> = {return: 'enter'};

function namesOf({sequence = '', name = '', ctrl, shift}: Key): string[] {
	// An unfinished sequence swallows the next byte, and Ctrl+C must never be lost.
	if (sequence.includes('\x03')) return ['ctrl+c'];
	// Esc and a quick key after it read as Alt with that key.
	if (/^\x1b+[!-~]$/.test(sequence) && !/[[O]$/.test(sequence)) return ['escape', sequence.slice(-1)];
	if (/^[!-~]$/.test(sequence)) return [sequence];
	if (name === '' || name === 'undefined') return [];
	const key = `${ctrl ? 'ctrl+' : ''}${shift ? 'shift+' : ''}${aliases[name] ?? name}`;
	return name !== 'escape' && /^\x1b.$/s.test(sequence) ? ['escape', key] : [key];
}

/**
 * Splits input into keys, named as `q`, `G`, `space`, `shift+left` or `ctrl+c`. Ink's `useInput` takes a
 * burst of keys for one and throws on some function keys, so this uses Node's parser instead.
 */
export function keyDecoder(onKey: (key: string) => void): (input: string | Buffer) => void {
	const stream = new PassThrough();
	emitKeypressEvents(stream, {escapeCodeTimeout: escapeMilliseconds} as unknown as Interface);
	stream.on('keypress', (_text: string, key: Key) => namesOf(key).forEach(onKey));
	return (input) => {
		// The parser would take an Esc that another follows for part of that one's sequence.
		for (const [index, part] of String(input)
			.split(/\x1b(?=\x1b)/)
			.entries()) {
			if (index > 0) onKey('escape');
			stream.emit('data', part);
		}
	};
}
