import {isUtf8} from 'node:buffer';
import {InputError} from './input-error.js';
import {maxBytes} from './limits.js';

/** What people save in place of their input, known by how it begins. */
const impostors: readonly [RegExp, string][] = [
	[
		/^\s*(<(!doctype|html|head|body|meta|pre|\?xml|!--)|From: <Saved by)/i,
		'this is a saved web page (HTML), not motions; save the input itself as plain text',
	],
	[
		/^\s*Puzzle inputs differ by user/i,
		"this is the site's log-in notice, not motions; log in and download the input again",
	],
	[
		/^\s*(Please don't repeatedly request|40\d |500 Internal)/i,
		"this is the site's error message, not motions; download the input again",
	],
	[/^\s*\{\\rtf/, 'this is a rich text (RTF) document; save it as plain text'],
	[/^%PDF-|^PK\x03\x04|^\x1f\x8b|\0/, 'this is a binary file, not text; save the motions as plain text'],
];

export function decodeBytes(bytes: Uint8Array): string {
	const [first, second, third, fourth] = bytes;
	// UTF-16 without a byte-order mark gives itself away by the zero half of each ASCII character.
	const little = (first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0);
	const big = (first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth);
	if (little || big) return new TextDecoder(little ? 'utf-16le' : 'utf-16be').decode(bytes);
	// What is not UTF-8 is most likely from an old Windows program, with a one-byte no-break space.
	const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
	return buffer.toString(isUtf8(bytes) ? 'utf8' : 'latin1');
}

/** An input as text, or an error if it is too large or plainly something else. */
export function decode(input: string | Uint8Array): string {
	if (input.length > maxBytes) {
		throw new InputError(`the input is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
	}
	const text = typeof input === 'string' ? input : decodeBytes(input);
	const opening = text.slice(0, 1024);
	for (const [sign, cause] of impostors) if (sign.test(opening)) throw new InputError(cause);
	return text;
}
