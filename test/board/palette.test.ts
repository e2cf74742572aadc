import {describe, expect, test} from 'vitest';
import {glyphPaint, knotShades, paint, paletteFor, trailShades} from '../../source/board/palette.js';

const black = [0, 0, 0];
const white = [255, 255, 255];

/** xterm's defaults. */
// biome-ignore format: it is easier to scan as two rows
const basicColours = {
	black, red: [205, 0, 0], green: [0, 205, 0], yellow: [205, 205, 0], blue: [0, 0, 238], magenta: [205, 0, 205], cyan: [0, 205, 205], white: [229, 229, 229],
	blackBright: [127, 127, 127], redBright: [255, 0, 0], yellowBright: [255, 255, 0], blueBright: [92, 92, 255], magentaBright: [255, 0, 255],
};

function rgbOf256(index) {
	if (index >= 232) return new Array(3).fill(8 + (index - 232) * 10);
	return [36, 6, 1].map((place) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6]);
}

/** The contrast ratio of WCAG 2, which asks for 4.5 in text and 3 in graphics. */
function contrast(...colours) {
	const linear = (part) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4);
	const levels = colours.map(
		([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05,
	);
	return Math.max(...levels) / Math.min(...levels);
}

const shadesFrom = (first, count) => Array.from({length: count}, (_, shade) => first + shade);
const textPaints = [paint.faint, paint.accent, paint.rope, paint.wrong];

describe.each([
	['24-bit', ({rgb}) => rgb],
	['256', ({ansi256}) => rgbOf256(ansi256)],
	['16', ({basic}) => basicColours[basic]],
])('with %s colours', (_depth, shown) => {
	const lowestContrast = (paints, palette, against) =>
		Math.min(...paints.map((value) => contrast(shown(palette[value]), against)));

	test.each([
		['black', black],
		['white', white],
	])('everything can be read on %s', (_name, background) => {
		const palette = paletteFor(background);
		const knots = [...shadesFrom(paint.knot, knotShades), paint.differs];
		const trail = shadesFrom(paint.trail, trailShades);
		expect(lowestContrast([paint.text, ...textPaints], palette, background)).toBeGreaterThan(4.5);
		expect(lowestContrast([...knots, paint.start], palette, shown(palette[paint.label]))).toBeGreaterThan(
			4.5,
		);
		expect(lowestContrast([...knots, ...trail].map(glyphPaint), palette, background)).toBeGreaterThan(3);
		// The dots are meant to be faint.
		expect(lowestContrast([paint.dot, paint.landmark], palette, background)).toBeGreaterThan(1.9);
	});

	test('when the background is not known, text can be read on both black and white', () => {
		expect(lowestContrast(textPaints, paletteFor(), black)).toBeGreaterThan(4);
		expect(lowestContrast(textPaints, paletteFor(), white)).toBeGreaterThan(3);
	});
});

test('every paint has a colour', () => {
	expect(paletteFor(black)).toHaveLength(paint.slack + knotShades);
});

test.each([
	['black', black],
	['white', white],
	['an unknown background', undefined],
])('with 256 colours on %s, no part of the trail is grey like a missed cell', (_name, background) => {
	const palette = paletteFor(background);
	const isGrey = (value) => new Set(rgbOf256(palette[value].ansi256)).size === 1;
	const trail = [paint.trail, paint.tile].flatMap((first) => shadesFrom(first, trailShades));
	expect([isGrey(paint.missed), trail.filter(isGrey)]).toEqual([true, []]);
});
