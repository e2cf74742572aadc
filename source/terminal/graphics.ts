/** Chooses how a terminal is to draw the board: in pixels, by kitty's protocol or sixel, or in characters. */
import {isDeepStrictEqual} from 'node:util';
import {Appearance, type Capabilities, type Graphics} from '../board/appearance.js';
import {loadRenderer, type Renderer} from '../board/pixels/load.js';
import type {Size} from '../common/geometry.js';
import {kittyProtocol, type Protocol, sixelProtocol} from './protocols.js';
import {type Answers, isMultiplexer, iTermVersion} from './questions.js';

/** A terminal that does not give a character's size may give its window's, or the largest sixel image that it takes. */
function characterSize({character, window, sixelRoom}: Answers, screen: Size): Size | undefined {
	if (character) return character;
	// A window has less than a character to spare. The limit on sixel images may be smaller, and then has more.
	const isWindow = (side: keyof Size): boolean =>
		sixelRoom !== undefined && sixelRoom[side] % screen[side] < Math.floor(sixelRoom[side] / screen[side]);
	const whole = window ?? (isWindow('width') && isWindow('height') ? sixelRoom : undefined);
	if (whole)
		return {width: Math.floor(whole.width / screen.width), height: Math.floor(whole.height / screen.height)};
	if (!sixelRoom || !isWindow('height')) return undefined;
	const height = Math.floor(sixelRoom.height / screen.height);
	return {width: height >> 1, height};
}

/** The cost of a frame grows with its pixels. kitty stretches an image over its characters, so a larger window gets no more. */
const mostKittyPixels = 2_000_000;

function reducedForKitty({width, height}: Size, screen: Size): Size {
	const factor = Math.sqrt(mostKittyPixels / (width * screen.width * height * screen.height));
	const reduced = Math.min(width, Math.max(4, Math.floor(width * factor)));
	return {width: reduced, height: Math.round((height * reduced) / width)};
}

function bestGraphics(answers: Answers, knowsSize: boolean, env: NodeJS.ProcessEnv): Graphics | undefined {
	if (isMultiplexer(env)) return undefined;
	// A sixel image is not stretched, so one of the wrong size would overrun its characters.
	const sixel = answers.sixel && knowsSize ? 'sixel' : undefined;
	// VS Code deletes a kitty image before it has decoded the next, and so drops most frames.
	if (sixel && env.TERM_PROGRAM === 'vscode') return sixel;
	return answers.kitty ? 'kitty' : sixel;
}

/** iTerm2 keeps a texture for every image that it is sent, so there the player has pixels only if the user asks. */
export const forAnimation = (capabilities: Capabilities, answers: Answers, env = process.env): Answers =>
	iTermVersion(env) === undefined || capabilities.graphics
		? answers
		: {...answers, kitty: false, sixel: false};

/** A terminal's capabilities, given what it has answered so far. `capabilities.graphics` is the user's choice, if any. */
export function withAnswers(
	capabilities: Capabilities,
	answers: Answers,
	screen: Size,
	env = process.env,
): Capabilities {
	const measured = characterSize(answers, screen);
	const character = measured && Math.min(measured.width, measured.height) > 3 ? measured : undefined;
	const detected = capabilities.colour > 0 ? bestGraphics(answers, character !== undefined, env) : undefined;
	const graphics = capabilities.graphics ?? detected ?? (env.TERM === 'linux' ? 'blocks' : 'braille');
	return {
		...capabilities,
		ascii: capabilities.ascii || Boolean(answers.wide),
		background: answers.background ?? capabilities.background,
		graphics,
		wantsBraille: capabilities.graphics === 'braille',
		character: character && graphics === 'kitty' ? reducedForKitty(character, screen) : character,
	};
}

/** The display's colours and graphics, which can change when a terminal answers a query or is resized. */
export type DisplaySettings = {appearance: Appearance; protocol?: Protocol};

let renderer: Renderer | undefined;

/** Loads the pixel renderer if it is wanted, and says whether that happened now. Without it, the board is in characters. */
export async function loadGraphics({ascii, graphics}: Capabilities): Promise<boolean> {
	if (renderer || ascii || (graphics !== 'kitty' && graphics !== 'sixel')) return false;
	renderer = await loadRenderer().catch(() => undefined);
	return renderer !== undefined;
}

/** The settings have pixels only after `loadGraphics`. */
export function settingsFor(capabilities: Capabilities, answers: Answers): DisplaySettings {
	const appearance = new Appearance({...capabilities, drawPicture: renderer?.drawPicture});
	const {graphics, palette, resolution} = appearance;
	if (graphics === 'sixel') return {appearance, protocol: sixelProtocol(palette, answers)};
	const isStretched = !isDeepStrictEqual(resolution.character, answers.character);
	return {appearance, protocol: graphics === 'kitty' ? kittyProtocol(isStretched) : undefined};
}
