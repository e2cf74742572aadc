/** The one palette of the player and the pictures. A paint is an index into it, and names a role. */
import type {ForegroundColorName} from 'chalk';
import {clamp} from '../common/geometry.js';

export type Rgb = readonly [red: number, green: number, blue: number];

/** A colour at each depth. Terminals with 16 colours get a chosen one, as the nearest is often the background. */
export type Colour = {rgb: Rgb; ansi256: number; basic: ForegroundColorName};

export const trailShades = 32;
const knotShades = 16;

export const paint = {
	floor: 0,
	dot: 1,
	/** The stronger mark that breaks the floor's regularity, so that it can be seen to move. */
	landmark: 2,
	start: 3,
	/** A knot that is elsewhere in the compared rope. */
	differs: 4,
	/** Text on a knot. */
	label: 5,
	text: 6,
	accent: 7,
	/** The viewport, in the overview. */
	window: 8,
	/** A cell that the compared rope has not visited. */
	stray: 9,
	/** The first of the trail's shades, from newest to oldest. */
	trail: 10,
	/** The first of the knots' shades, from head to tail. */
	knot: 10 + trailShades,
	/** A shade from the middle of the rope, which is legible as text on any background. */
	rope: 10 + trailShades + knotShades / 2,
} as const;

export const knotPaint = (knot: number, knots: number): number =>
	paint.knot + Math.ceil((knot / Math.max(1, knots - 1)) * (knotShades - 1));

export const darkBackground: Rgb = [16, 18, 27];
export const lightBackground: Rgb = [255, 255, 255];

const rgbOf = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];

export const hexOf = (rgb: Rgb): string =>
	`#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

function mix(from: Rgb, to: Rgb, amount: number): Rgb {
	const part = (index: number): number => Math.round(from[index] + (to[index] - from[index]) * amount);
	return [part(0), part(1), part(2)];
}

const cubeLevels = [0, 95, 135, 175, 215, 255];

/** chalk takes the 256-colour cube's levels to be evenly spaced, which turns faint colours bright. */
function nearestOf256(rgb: Rgb): number {
	if (Math.max(...rgb) - Math.min(...rgb) < 24) {
		return 232 + clamp(Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10), 0, 23);
	}
	const [red, green, blue] = rgb.map((part) => {
		const distances = cubeLevels.map((level) => Math.abs(level - part));
		return distances.indexOf(Math.min(...distances));
	});
	return 16 + red * 36 + green * 6 + blue;
}

const colour = (rgb: Rgb, basic: ForegroundColorName): Colour => ({rgb, ansi256: nearestOf256(rgb), basic});

/** The nearest of 256 colours would wander in hue along a gradient, so those are chosen too. */
function gradient(
	stops: number[],
	ansi256: number[],
	basics: ForegroundColorName[],
	shades: number,
): Colour[] {
	return Array.from({length: shades}, (_, shade) => {
		const position = (shade / (shades - 1)) * (stops.length - 1);
		const stop = Math.min(Math.floor(position), stops.length - 2);
		const pick = <Item>(items: Item[]): Item => items[Math.floor((shade / shades) * items.length)];
		return {
			rgb: mix(rgbOf(stops[stop]), rgbOf(stops[stop + 1]), position - stop),
			ansi256: pick(ansi256),
			basic: pick(basics),
		};
	});
}

const dark = {
	text: 0xdde2f0,
	start: 0xa3e635,
	differs: 0xf0abfc,
	accent: 0x5eead4,
	trail: [0x7ff0dc, 0x1aa9cc, 0x2f6fdc, 0x4f44bd, 0x47307f],
	trail256: [86, 44, 38, 32, 26, 25, 56, 55, 54],
	knots256: [229, 221, 220, 214, 208, 209, 203, 204],
	knots: [0xfff3a3, 0xfbbf24, 0xfb8a3c, 0xf4516c],
};

const light: typeof dark = {
	text: 0x1e2433,
	start: 0x65b30d,
	differs: 0xe066f5,
	accent: 0x0b7f86,
	trail: [0x0b7f86, 0x1499d6, 0x5f9df7, 0x9fa8f8, 0xcfc4f7],
	trail256: [30, 31, 32, 33, 69, 111, 147, 183],
	knots256: [220, 220, 214, 214, 208, 209, 203, 204],
	knots: [0xfdd835, 0xfbaf17, 0xfb8a3c, 0xf4516c],
};

/** The colour of every paint, to suit a background. */
export function paletteFor(background: Rgb): Colour[] {
	const isLight = 0.3 * background[0] + 0.59 * background[1] + 0.11 * background[2] > 140;
	const scheme = isLight ? light : dark;
	const text = rgbOf(scheme.text);
	return [
		colour(background, 'black'),
		colour(mix(background, text, 0.2), 'blackBright'),
		colour(mix(background, text, 0.32), 'blackBright'),
		colour(rgbOf(scheme.start), 'green'),
		colour(rgbOf(scheme.differs), 'magentaBright'),
		colour(rgbOf(0x1c1410), 'black'),
		colour(text, isLight ? 'black' : 'white'),
		colour(rgbOf(scheme.accent), isLight ? 'blue' : 'cyan'),
		colour(mix(background, text, 0.2), 'blackBright'),
		colour(rgbOf(0xc44fd8), 'magenta'),
		...gradient(scheme.trail, scheme.trail256, ['cyanBright', 'cyan', 'blueBright', 'blue'], trailShades),
		...gradient(
			scheme.knots,
			scheme.knots256,
			['yellowBright', isLight ? 'redBright' : 'yellow', 'red'],
			knotShades,
		),
	];
}
