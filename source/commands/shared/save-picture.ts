/** Saves a PNG or an SVG. */
import {basename} from 'node:path';
import {bitmapOf} from '../../board/bitmap.js';
import {plainLetters} from '../../board/font.js';
import {darkBackground, paletteFor, type Rgb} from '../../board/palette.js';
import type {SceneOptions} from '../../board/scene.js';
import {escapeControls} from '../../common/text.js';
import {summaryLine} from '../../formats/map-text.js';
import {pngOf} from '../../formats/png.js';
import {still, stillView} from '../../formats/image.js';
import {svgOf} from '../../formats/svg.js';
import {withProgress} from '../../terminal/progress.js';
import {shownName} from './input.js';
import {note} from './output.js';
import {extensionOf, OutputFile} from './output-file.js';

export const coloursOf = (theme = darkBackground): Rgb[] => paletteFor(theme).map(({rgb}) => rgb);

/** A title in the letters that a PNG or a GIF has, with a note if some are lost. */
export function letteredTitle(title: string | undefined): string | undefined {
	const lettered = title && plainLetters(escapeControls(title));
	if (lettered && lettered.split('?').length > title.split('?').length)
		note('the picture has Latin letters only, so its title has ? for others; an SVG or a cast has them all');
	return lettered;
}

type Picture = {output: string; force?: boolean; scale?: number; theme?: Rgb; title?: string};

export async function savePicture(
	sceneOptions: SceneOptions,
	name: string,
	{output, force, scale, theme, title}: Picture,
): Promise<void> {
	const {journey, compared, step} = sceneOptions;
	const png = extensionOf(output, ['.png', '.svg'], 'rope record for an animation') === '.png';
	// This refuses a picture that is too large before the walk; a wrong rule can add a little after it.
	stillView(journey.motions.bounds, 1, scale);
	const file = new OutputFile(output, force);
	for (const each of compared ? [journey, compared] : [journey])
		await withProgress('Walking', each.prepare(step));

	const drawing = still(sceneOptions, {
		scale,
		title: png ? letteredTitle(title) : title && escapeControls(title),
	});
	const summary = summaryLine(journey, step);
	file.write(
		png
			? pngOf(bitmapOf(drawing), coloursOf(theme))
			: svgOf(drawing, coloursOf(theme), title ?? `${basename(name)}: ${summary}`),
	);
	file.commit();
	note(`saved ${shownName(output)}, ${drawing.width}x${drawing.height}: ${summary}`);
}
