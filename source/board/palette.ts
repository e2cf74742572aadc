/** The one palette of the player and the pictures. A paint is an index into it, and names a role. */
import type {ForegroundColorName} from 'chalk';
import {clamp} from '../common/geometry.js';

export type Rgb = readonly [red: number, green: number, blue: number];

/** A colour for each kind of terminal. The one of 16 is chosen by hand, as the nearest is often the background. */
export type Colour = {rgb: Rgb; ansi256: number; basic: ForegroundColorName};

export const trailShades = 32;
export const knotShades = 16;

/** The numbers of visits that have a colour of their own, and the glyph for each where there is no colour. */
export const heatSteps = [1, 2, 3, 4, 5, 10, 100].map((least, index) => ({least, glyph: '12345XC'[index]}));

/** How many shades each role has. Where several paints share a character, the one that is listed last shows. */
const shadeCounts = {
	floor: 1,
	dot: 1,
	/** A border, or the stronger dot on every eighth cell that lets the floor be seen to move. */
	landmark: 1,
	/** The two shades of a chequered floor. */
	square: 2,
	/** A faint background, such as the part of the overview that is in view. */
	tint: 1,
	/** A cell that the correct rope has visited, and the compared one has not. */
	missed: 1,
	start: 1,
	startTile: 1,
	/** Text on a knot or on another bright colour. */
	label: 1,
	/** The next five are for text on the floor. `rope` is for the rope's figures, and `wrong` for a wrong rope's. */
	text: 1,
	faint: 1,
	accent: 1,
	rope: 1,
	wrong: 1,
	/** The background of a label that points something out. */
	highlight: 1,
	/** The trail, from newest to oldest, and the same dimmed for close-ups. */
	trail: trailShades,
	tile: trailShades,
	/** The colours for a number of visits. */
	heat: heatSteps.length,
	/** A cell that only the compared rope has visited. */
	extra: 1,
	/** A knot that is elsewhere in the correct rope. */
	differs: 1,
	/** From head to tail: knots, links, and links that were not pulled. */
	knot: knotShades,
	link: knotShades,
	slack: knotShades,
};

type Role = keyof typeof shadeCounts;

const roles = Object.keys(shadeCounts) as Role[];

/** The paint of each role's first shade. */
export const paint = Object.fromEntries(
	roles.map((role, index) => [role, roles.slice(0, index).reduce((sum, each) => sum + shadeCounts[each], 0)]),
) as Record<Role, number>;

const {trail, heat, knot} = paint;

export const isRope = (value: number): boolean => value >= paint.differs;

export const isLink = (value: number): boolean => value >= paint.link && value < paint.slack;

export const heatPaint = (visits: number): number =>
	heat + heatSteps.findLastIndex(({least}) => visits >= least);

/** The paint for a glyph that stands for a filled area. Some fills are too faint for thin strokes. */
export function glyphPaint(fill: number): number {
	if (fill >= trail && fill < heat) return trail + ((fill - trail) % trailShades);
	if (fill >= knot && fill < paint.link) return fill + knotShades;
	if (fill === paint.differs) return paint.wrong;
	return fill === paint.missed ? paint.faint : fill;
}

export const darkBackground: Rgb = [16, 18, 27];
export const lightBackground: Rgb = [255, 255, 255];

export const themes = {dark: darkBackground, light: lightBackground};

const rgbOf = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];

export const hexOf = (rgb: Rgb): string =>
	`#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

export function mix(from: Rgb, to: Rgb, amount: number): Rgb {
	const part = (index: number): number => Math.round(from[index] + (to[index] - from[index]) * amount);
	return [part(0), part(1), part(2)];
}

const cubeLevels = [0, 95, 135, 175, 215, 255];

/** chalk assumes that the 256-colour cube's levels are evenly spaced, which turns faint colours bright. */
function nearestOf256(rgb: Rgb): number {
	const isGrey = Math.max(...rgb) - Math.min(...rgb) < 24;
	if (isGrey) return 232 + clamp(Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10), 0, 23);
	const [red, green, blue] = rgb.map((part) => {
		const distances = cubeLevels.map((level) => Math.abs(level - part));
		return distances.indexOf(Math.min(...distances));
	});
	return 16 + red * 36 + green * 6 + blue;
}

const colour = (rgb: Rgb, basic: ForegroundColorName): Colour => ({rgb, ansi256: nearestOf256(rgb), basic});

const exact = (hex: number, ansi256: number, basic: ForegroundColorName): Colour => ({
	rgb: rgbOf(hex),
	ansi256,
	basic,
});

/** The nearest of 256 colours would change hue back and forth along a gradient, so those are chosen by hand too. */
type Gradient = {stops: number[]; ansi256: number[]; basic: ForegroundColorName[]};

function shadesOf({stops, ansi256, basic}: Gradient, count: number): Colour[] {
	return Array.from({length: count}, (_, shade) => {
		const position = (shade / (count - 1)) * (stops.length - 1);
		const stop = Math.min(Math.floor(position), stops.length - 2);
		const pick = <Item>(items: Item[]): Item => items[Math.floor((shade / count) * items.length)];
		return {
			rgb: mix(rgbOf(stops[stop]), rgbOf(stops[stop + 1]), position - stop),
			ansi256: pick(ansi256),
			basic: pick(basic),
		};
	});
}

type TextColours = Record<'faint' | 'accent' | 'rope' | 'wrong', Colour>;

// biome-ignore format: a table reads best with its rows alike
const textColours: Record<'dark' | 'light' | 'unknown', TextColours> = {
	dark: {
		faint: exact(0x959bab, 246, 'white'), accent: exact(0x5eead4, 80, 'cyan'),
		rope: exact(0xfba632, 214, 'yellow'), wrong: exact(0xf0abfc, 219, 'magentaBright')},
	light: {
		faint: exact(0x646a78, 242, 'black'), accent: exact(0x0a737a, 24, 'blue'),
		rope: exact(0xb8430a, 130, 'red'), wrong: exact(0xa21caf, 127, 'magenta')},
	// Some terminals do not say what their background is, so these can be read on both black and white.
	unknown: {
		faint: exact(0x888d99, 245, 'blackBright'), accent: exact(0x14a396, 30, 'blueBright'),
		rope: exact(0xe8710a, 166, 'redBright'), wrong: exact(0xd45fe8, 170, 'magenta')},
};

type Scheme = {
	text: Colour;
	start: number;
	differs: number;
	highlight: number;
	/** The one of 16 colours for a faint background. */
	grey: ForegroundColorName;
	/** How far the floor's dots are from the background, on the way to the text's colour. */
	dotStrength: number;
	heat: number[];
	trail: Gradient;
	/** The dimmed trail in 256 colours. The nearest would often be the grey of a missed cell. */
	tiles256: number[];
	knots: Gradient;
	links: Gradient;
};

// biome-ignore format: a table reads best with its rows alike
const dark: Scheme = {
	text: exact(0xdde2f0, 254, 'white'),
	start: 0xa3e635, differs: 0xf0abfc, highlight: 0x5eead4, grey: 'blackBright', dotStrength: 0.31,
	heat: [0x3b5bbf, 0x22b8cf, 0x69db7c, 0xfde047, 0xfb923c, 0xef4444, 0xffffff],
	trail: {stops: [0x7ff0dc, 0x22b8e0, 0x3f86f5, 0x6a70f5, 0x8a66ee], ansi256: [86, 44, 38, 39, 33, 69, 63, 99], basic: ['cyan', 'blueBright']},
	tiles256: [30, 31, 24, 25, 61, 55],
	knots: {stops: [0xfff3a3, 0xfbbf24, 0xfb8a3c, 0xf4516c], ansi256: [229, 221, 220, 214, 208, 209, 203, 204], basic: ['yellowBright', 'yellow', 'yellow', 'yellow', 'redBright']},
	links: {stops: [0xf5e38a, 0xeeb422, 0xee8238, 0xe94e68], ansi256: [229, 221, 220, 214, 208, 209, 203, 204], basic: ['yellow']},
};

// biome-ignore format: a table reads best with its rows alike
const light: Scheme = {
	text: exact(0x1e2433, 235, 'black'),
	start: 0x56a30b, differs: 0xe583f7, highlight: 0x3dd6c0, grey: 'white', dotStrength: 0.38,
	heat: [0x8aa7f5, 0x15aabf, 0x2f9e44, 0xe0b000, 0xe8590c, 0xc92a2a, 0x1e2433],
	trail: {stops: [0x0b7f86, 0x1180c4, 0x3572e8, 0x5f68ea, 0x8463e6], ansi256: [30, 31, 32, 33, 69, 63, 99], basic: ['blueBright']},
	tiles256: [116, 117, 153, 111, 147, 183],
	knots: {stops: [0xfdd835, 0xfbaf17, 0xfb8a3c, 0xf4516c], ansi256: [220, 220, 214, 214, 208, 209, 203, 204], basic: ['yellowBright', 'yellow', 'yellow', 'yellow', 'redBright']},
	links: {stops: [0x9a6700, 0xb45f06, 0xc2410c, 0xc81e4a], ansi256: [94, 130, 166, 160, 161], basic: ['red']},
};

const basicHeat: ForegroundColorName[] = ['blue', 'cyan', 'green', 'yellow', 'redBright', 'red', 'magenta'];

/** The colour of every paint, to suit a background. One that is not known is probably dark. */
export function paletteFor(knownBackground?: Rgb): Colour[] {
	const background = knownBackground ?? darkBackground;
	const isLight = 0.3 * background[0] + 0.59 * background[1] + 0.11 * background[2] > 140;
	const scheme = isLight ? light : dark;
	const theme = isLight ? 'light' : 'dark';
	const {faint, accent, rope, wrong} = textColours[knownBackground ? theme : 'unknown'];
	const faded = (rgb: Rgb, strength: number, basic: ForegroundColorName): Colour =>
		colour(mix(background, rgb, strength), basic);
	const trailColours = shadesOf(scheme.trail, trailShades);
	const tileColours = trailColours.map(({rgb, basic}, shade) => ({
		...faded(rgb, isLight ? 0.45 : 0.58, basic),
		ansi256: scheme.tiles256[Math.floor((shade / trailShades) * scheme.tiles256.length)],
	}));
	const linkColours = shadesOf(scheme.links, knotShades);
	const colours: Record<Role, Colour | Colour[]> = {
		floor: colour(background, 'black'),
		dot: faded(scheme.text.rgb, scheme.dotStrength, 'blackBright'),
		landmark: faded(scheme.text.rgb, scheme.dotStrength + 0.14, 'blackBright'),
		square: [0.03, 0.075].map((strength) => faded(scheme.text.rgb, strength, 'black')),
		tint: faded(scheme.text.rgb, 0.12, scheme.grey),
		missed: faded(scheme.text.rgb, 0.22, scheme.grey),
		start: colour(rgbOf(scheme.start), 'green'),
		startTile: faded(rgbOf(scheme.start), 0.4, 'green'),
		label: exact(0x1c1410, 16, 'black'),
		text: scheme.text,
		faint,
		accent,
		rope,
		wrong,
		highlight: colour(rgbOf(scheme.highlight), 'cyan'),
		trail: trailColours,
		tile: tileColours,
		heat: scheme.heat.map((hex, index) => colour(rgbOf(hex), basicHeat[index])),
		extra: colour(rgbOf(0xb044c8), 'magenta'),
		differs: colour(rgbOf(scheme.differs), 'magentaBright'),
		knot: shadesOf(scheme.knots, knotShades),
		link: linkColours,
		slack: linkColours.map(({rgb}) => faded(rgb, 0.6, 'blackBright')),
	};
	return roles.flatMap((role) => colours[role]);
}
