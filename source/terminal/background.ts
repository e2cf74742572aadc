/** Asks a terminal for its background colour (OSC 11), and picks the reply out from among the keys. */

export const backgroundQuery = '\x1b]11;?\x1b\\';

const reply = /\x1b\]11;rgba?:([\da-f]+)\/([\da-f]+)\/([\da-f]+)[\da-f/]*(?:\x07|\x1b\\)/gi;
const unfinishedReply = /\x1b\](1|11|11;[rgba:\da-f/]{0,30}\x1b?)?$/i;

export type Background = [red: number, green: number, blue: number];

/** Returns a function that takes input and gives it back without any reply. */
export function replyFilter(onReply: (colour: Background) => void): (input: string) => string {
	let held = '';
	const byte = (hex: string): number => Math.round((Number.parseInt(hex, 16) / (16 ** hex.length - 1)) * 255);
	return (input) => {
		const keys = (held + input).replace(reply, (_match, red: string, green: string, blue: string) => {
			onReply([byte(red), byte(green), byte(blue)]);
			return '';
		});
		held = unfinishedReply.exec(keys)?.[0] ?? '';
		return keys.slice(0, keys.length - held.length);
	};
}
