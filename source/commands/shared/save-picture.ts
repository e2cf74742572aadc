/** Saves a PNG or an SVG, for `rope map`. */
import {basename} from 'node:path';
import type {SceneOptions} from '../../board/scene.js';
import type {Size} from '../../common/geometry.js';
import {shellQuote} from '../../common/text.js';
import {makeImage} from '../../formats/image.js';
import {summaryLine} from '../../formats/map-text.js';
import {withProgress} from '../../terminal/progress.js';
import {shownName} from './input.js';
import {note} from './output.js';
import {extensionOf, OutputFile} from './output-file.js';
import type {PictureValues} from './shared-flags.js';

type Options = PictureValues & {follow: boolean; size?: Size; scale?: number};

export async function savePicture(
	scene: SceneOptions,
	inputName: string,
	{output, force, follow, size, scale, theme, title}: Options,
): Promise<void> {
	const isAnimation = /\.(gif|cast)$/i.test(output);
	const otherwise = isAnimation
		? 'rope record for an animation'
		: `for text, put > ${shellQuote(output)} in place of --output`;
	const extension = extensionOf(output, ['.png', '.svg'], otherwise);
	const file = new OutputFile(output, force);
	const work = makeImage({
		format: extension === '.png' ? 'png' : 'svg',
		scene: {...scene, evenShades: !follow},
		region: follow ? 'rope' : 'map',
		size,
		scale,
		background: theme,
		title,
		name: basename(inputName),
	});
	const {bytes, width, height} = await withProgress('Drawing', work);
	file.write(bytes);
	file.commit();
	note(`saved ${shownName(output)}, ${width}x${height}: ${summaryLine(scene.journey, scene.step)}`);
}
