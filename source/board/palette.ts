/** The one palette of the player and the pictures. A paint is an index into it, and names a role. */
import type {ForegroundColorName} from 'chalk';
import {clamp} from '../common/geometry.js';

export type Rgb = readonly [red: number, green: number, blue: number];

/** A colour at each depth. Terminals with 16 colours get a chosen one, as the nearest is often the background. */
export type Colour = {rgb: Rgb; ansi256: number; basic: ForegroundColorName};

export const trailShades = 32;
export const knotShades = 16;

/** The numbers of visits that have a colour of their own, and the glyph for each where there is no colour. */
export const heatSteps = [1, 2, 3, 4, 5, 10, 100].map((least, index) => ({least, glyph: '12345XC'[index]}));

const [trail, tile, heat] = [15, 15 + trailShades, 15 + trailShades * 2];
const extra = heat + heatSteps.length;
const knot = extra + 2;

/** Where several share a character, the highest shows. */
export const paint = {
	floor: 0,
	/** In a terminal's picture, a pixel that text lies over. */
	clear: 1,
	dot: 2,
	/** The stronger mark that breaks the floor's regularity, so that it can be seen to move. */
	landmark: 3,
	/** The viewport, in the overview. */
	window: 4,
	/** A cell that the right rope has visited, and the compared one has not. */
	missed: 5,
	start: 6,
	startTile: 7,
	/** Text on a knot. */
	label: 8,
	text: 9,
	faint: 10,
	accent: 11,
	/** The knob of a progress bar, and anything else of the rope's that must be legible on any background. */
	rope: 12,
	/** The ground for words on the board. */
	highlight: 13,
	/** Text about a wrong rope or a wrong knot. */
	wrong: 14,
	/** The first of the trail's shades, from newest to oldest, and of the quieter ones for close up. */
	trail,
	tile,
	/** The first of the colours for a number of visits. */
	heat,
	/** A cell that only the compared rope has visited. */
	extra,
	/** A knot that is elsewhere in the right rope. */
	differs: extra + 1,
	/** The first of the shades from head to tail, for knots, taut links and slack ones. */
	knot,
	link: knot + knotShades,
	slack: knot + knotShades * 2,
} as const;

export const isRope = (value: number): boolean => value >= paint.differs;

export const heatPaint = (visits: number): number =>
	heat + heatSteps.findLastIndex(({least}) => visits >= least);

/** Half of the trail's shades are too faint for a glyph. */
export const glyphPaint = (value: number): number =>
	value >= trail && value < tile ? trail + ((value - trail) >> 1) : value;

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
	heat: [0x3b5bbf, 0x22b8cf, 0x69db7c, 0xfde047, 0xfb923c, 0xef4444, 0xffffff],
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
	heat: [0xa5bdf7, 0x15aabf, 0x2f9e44, 0xe0b000, 0xe8590c, 0xc92a2a, 0x1e2433],
	knots: [0xfdd835, 0xfbaf17, 0xfb8a3c, 0xf4516c],
};

/** The colour of every paint, to suit a background. */
export function paletteFor(background: Rgb): Colour[] {
	const isLight = 0.3 * background[0] + 0.59 * background[1] + 0.11 * background[2] > 140;
	const scheme = isLight ? light : dark;
	const text = rgbOf(scheme.text);
	const faded = (rgb: Rgb, amount: number, basic: ForegroundColorName): Colour =>
		colour(mix(background, rgb, amount), basic);
	const shades = gradient(
		scheme.trail,
		scheme.trail256,
		['cyanBright', 'cyan', 'blueBright', 'blue'],
		trailShades,
	);
	const knots = gradient(scheme.knots, scheme.knots256, ['yellowBright', 'yellow', 'redBright'], knotShades);
	const heats: ForegroundColorName[] = ['blue', 'cyan', 'green', 'yellow', 'redBright', 'red', 'magenta'];
	const grey = isLight ? 'white' : 'blackBright';
	return [
		colour(background, 'black'),
		colour(background, 'black'),
		faded(text, 0.2, 'blackBright'),
		faded(text, 0.32, 'blackBright'),
		faded(text, 0.13, grey),
		faded(text, 0.22, grey),
		colour(rgbOf(scheme.start), 'green'),
		faded(rgbOf(scheme.start), 0.3, 'green'),
		colour(rgbOf(0x1c1410), 'black'),
		colour(text, isLight ? 'black' : 'white'),
		faded(text, 0.6, 'blackBright'),
		colour(rgbOf(scheme.accent), isLight ? 'blue' : 'cyan'),
		knots[knotShades / 2],
		colour(rgbOf(isLight ? 0x3dd6c0 : scheme.accent), 'cyan'),
		colour(rgbOf(isLight ? 0xa21caf : scheme.differs), 'magenta'),
		...shades,
		...shades.map(({rgb}, shade) =>
			faded(rgb, (isLight ? 0.28 : 0.36) + shade / 70, isLight ? 'cyan' : 'blue'),
		),
		...scheme.heat.map((hex, index) => colour(rgbOf(hex), heats[index])),
		colour(rgbOf(0xc44fd8), 'magenta'),
		colour(rgbOf(scheme.differs), 'magentaBright'),
		...knots,
		...knots.map(({rgb, basic}) => faded(rgb, 0.72, basic)),
		...knots.map(({rgb}) => faded(rgb, 0.52, 'blackBright')),
	];
}

export const themes = {dark: darkBackground, light: lightBackground};
