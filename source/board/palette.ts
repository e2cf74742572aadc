/** The one palette of the player and the pictures. A paint is an index into it, and names a role. */
import type {ForegroundColorName} from 'chalk';

export type Rgb = readonly [red: number, green: number, blue: number];

/** `basic` stands in on terminals with 16 colours, where the nearest match would often be the background. */
export type Colour = {rgb: Rgb; basic: ForegroundColorName};

export const trailShades = 32;
export const knotShades = 16;

export const paint = {
	floor: 0,
	dot: 1,
	/** The stronger mark that breaks the floor's regularity, so that it can be seen to move. */
	landmark: 2,
	start: 3,
	/** What is not so in the compared rope. */
	differs: 4,
	/** Text on a knot. */
	label: 5,
	text: 6,
	accent: 7,
	/** The viewport, in the overview. */
	window: 8,
	/** The first of the trail's shades, from newest to oldest. */
	trail: 9,
	/** The first of the knots' shades, from head to tail. */
	knot: 9 + trailShades,
} as const;

export const isTrail = (value: number): boolean => value >= paint.trail && value < paint.knot;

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

function gradient(stops: Rgb[], basics: ForegroundColorName[], shades: number): Colour[] {
	return Array.from({length: shades}, (_, shade) => {
		const position = (shade / (shades - 1)) * (stops.length - 1);
		const stop = Math.min(Math.floor(position), stops.length - 2);
		return {
			rgb: mix(stops[stop], stops[stop + 1], position - stop),
			basic: basics[Math.floor((shade / shades) * basics.length)],
		};
	});
}

const dark = {
	text: 0xdde2f0,
	start: 0xa3e635,
	differs: 0xf0abfc,
	accent: 0x5eead4,
	trail: [0x99f6e4, 0x22c3dd, 0x3b82f6, 0x5b4fd6, 0x45307f],
	knots: [0xfff3a3, 0xfbbf24, 0xfb8a3c, 0xf4516c],
};

const light: typeof dark = {
	text: 0x1e2433,
	start: 0x65b30d,
	differs: 0xd94fef,
	accent: 0x0b7f86,
	trail: [0x0b7f86, 0x1499d6, 0x5f9df7, 0x9fa8f8, 0xcfc4f7],
	knots: [0xfdd835, 0xfbaf17, 0xfb8a3c, 0xf4516c],
};

/** The colour of every paint, to suit a background. */
export function paletteFor(background: Rgb): Colour[] {
	const isLight = 0.3 * background[0] + 0.59 * background[1] + 0.11 * background[2] > 140;
	const scheme = isLight ? light : dark;
	const text = rgbOf(scheme.text);
	return [
		{rgb: background, basic: 'black'},
		{rgb: mix(background, text, 0.2), basic: 'blackBright'},
		{rgb: mix(background, text, 0.32), basic: 'blackBright'},
		{rgb: rgbOf(scheme.start), basic: 'green'},
		{rgb: rgbOf(scheme.differs), basic: 'magentaBright'},
		{rgb: rgbOf(0x1c1410), basic: 'black'},
		{rgb: text, basic: isLight ? 'black' : 'white'},
		{rgb: rgbOf(scheme.accent), basic: 'cyan'},
		{rgb: mix(background, text, 0.13), basic: 'blackBright'},
		...gradient(scheme.trail.map(rgbOf), ['cyanBright', 'cyan', 'blueBright', 'blue'], trailShades),
		...gradient(scheme.knots.map(rgbOf), ['yellowBright', 'yellow', 'redBright'], knotShades),
	];
}
