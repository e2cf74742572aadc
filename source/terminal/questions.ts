/** What a terminal is asked about itself, and what its replies mean. */
import type {Capabilities} from '../board/appearance.js';
import type {Size} from '../common/geometry.js';

export type Answers = {
	background?: [red: number, green: number, blue: number];
	kitty?: boolean;
	sixel?: boolean;
	/** In pixels: a character, the whole window, and the largest sixel image. */
	character?: Size;
	window?: Size;
	sixelRoom?: Size;
	sixelColours?: number;
	/** Whether it gives two columns to characters of ambiguous width, as some East Asian ones do. */
	wide?: boolean;
};

export const questions = {
	background: '\x1b]11;?\x1b\\',
	kitty: '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\',
	sizes: '\x1b[16t\x1b[14t\x1b[?2;1;0S\x1b[?1;1;0S',
	/** Writes a dot in the corner, and asks for the cursor's position to see how wide the dot was. */
	width: '\x1b[H·\x1b[6n\r\x1b[K',
	/** Every terminal answers this, so it goes last and ends the wait. */
	attributes: '\x1b[c',
};

type Environment = NodeJS.ProcessEnv;

/** tmux and Zellij claim sixel whatever the terminal around them can show, and tmux takes kitty's question for a title. */
export const isMultiplexer = (env: Environment): boolean =>
	Boolean(env.TMUX || env.STY || env.ZELLIJ) || /^(screen|tmux)/.test(env.TERM ?? '');

/** The terminal in JetBrains IDEs prints kitty's question, and scrolls when it is asked about sixel. */
const isJetBrains = (env: Environment): boolean => env.TERMINAL_EMULATOR === 'JetBrains-JediTerm';

/** Undefined in any other terminal. The LC_ names cross SSH. */
export function iTermVersion(env: Environment): string | undefined {
	if (env.TERM_PROGRAM === 'iTerm.app') return env.TERM_PROGRAM_VERSION ?? '';
	return !env.TERM_PROGRAM && env.LC_TERMINAL === 'iTerm2' ? (env.LC_TERMINAL_VERSION ?? '') : undefined;
}

/** Before 3.6.7, iTerm2 claims kitty's protocol but drops images that come in chunks. It has sixel. */
function isOldITerm(env: Environment): boolean {
	const version = iTermVersion(env);
	if (!version) return false;
	const [major, minor = 0, patch = 0] = version.split('.').map((part) => Number.parseInt(part, 10));
	return (major - 3 || minor - 6 || patch - 7) < 0;
}

const printsKittyQuestion = (env: Environment): boolean =>
	env.TERM_PROGRAM === 'Apple_Terminal' || /^(linux|vt|cons)/.test(env.TERM ?? '');

/** The questions that are worth asking, given what the flags and the environment have already settled. */
export function graphicsQuestions({colour, ascii, graphics}: Capabilities, env = process.env): string {
	const forced = !ascii && (graphics === 'kitty' || graphics === 'sixel');
	const detecting = !ascii && !graphics && colour > 0 && !isMultiplexer(env);
	const background = colour > 0 || forced ? questions.background : '';
	if (isJetBrains(env) || !(forced || detecting)) return background;
	const asksKitty = detecting && !printsKittyQuestion(env) && !isOldITerm(env);
	return background + (asksKitty ? questions.kitty : '') + questions.sizes;
}

const byte = (hex: string): number => Math.round((Number.parseInt(hex, 16) / (16 ** hex.length - 1)) * 255);

const sizeOf = (width: string, height: string): Size | undefined =>
	Number(width) > 0 && Number(height) > 0 ? {width: Number(width), height: Number(height)} : undefined;

const replies: [RegExp, (...parts: string[]) => Answers][] = [
	[
		/^\]11;rgba?:([\da-f]+)\/([\da-f]+)\/([\da-f]+)/i,
		(red, green, blue) => ({background: [byte(red), byte(green), byte(blue)]}),
	],
	// One iTerm2 leaves out the id.
	[/^_G(?:i=31[^;]*;)?OK/, () => ({kitty: true})],
	[/^\[6;(\d{1,3});(\d{1,3})t/, (height, width) => ({character: sizeOf(width, height)})],
	[/^\[4;(\d+);(\d+)t/, (height, width) => ({window: sizeOf(width, height)})],
	[/^\[\?2;0;(\d+);(\d+)S/, (width, height) => ({sixelRoom: sizeOf(width, height)})],
	[/^\[\?1;0;(\d+)S/, (count) => ({sixelColours: Number(count)})],
	[/^\[1;([23])R/, (column) => ({wide: column === '3'})],
	[/^\[\?\d*((?:;\d*)*)c/, (features) => ({sixel: features.split(';').includes('4')})],
	// Errors, and replies to another program's questions.
	[/^(?:[\]_]|\[\?)./, () => ({})],
];

/** What a token of input says, if it is a reply and not a key. */
export function answerIn(token: string): Answers | undefined {
	for (const [form, read] of token.startsWith('\x1b') ? replies : []) {
		const match = form.exec(token.slice(1));
		if (match) return read(...match.slice(1));
	}
	return undefined;
}
