import {basename} from 'node:path';
import {Look} from '../board/look.js';
import {rasterise} from '../board/raster.js';
import {sceneAt} from '../board/scene.js';
import {command} from '../command-line/command.js';
import {choice, toggle, whole} from '../command-line/flags.js';
import {requiredInput, shownName} from '../command-line/input.js';
import {abilitiesOf, note, noteRule} from '../command-line/output.js';
import {extensionOf, OutputFile} from '../command-line/output-file.js';
import {mapCommand, printMap} from '../command-line/print-map.js';
import {
	axesFlag,
	knotsFlag,
	outputFlags,
	refuseBoth,
	refuseWithout,
	ruleFlag,
	stepFlag,
	stepWithin,
} from '../command-line/shared-flags.js';
import {type Piece, printStream} from '../command-line/stream.js';
import {UserError} from '../common/errors.js';
import {type Axes, axesByName} from '../formats/axes.js';
import {mapBounds, summaryLine} from '../formats/map-text.js';
import {pictureFrame} from '../formats/picture-size.js';
import {defaultKnots} from '../rope/rule.js';
import {Timeline} from '../rope/timeline.js';
import {withProgress} from '../terminal/progress.js';

function* cellLines(journey: Timeline, step: number, axes: Axes): Generator<Piece> {
	yield* journey.prepare(step);
	const trail = journey.trailTo(step);
	for (let index = 0; index < trail.length; index++) yield `${axes.convert(trail.cell(index))}\n`;
}

type Picture = {path: string; force?: boolean; scale?: number; name: string};

async function savePicture(
	journey: Timeline,
	step: number,
	{path, force, scale, name}: Picture,
): Promise<void> {
	const extension = extensionOf(path, ['.png', '.svg'], 'rope record for an animation');
	// This refuses a picture that is too large before the walk; a wrong rule can add a little after it.
	pictureFrame(journey.motions.bounds, scale);
	const file = new OutputFile(path, force);
	await withProgress('Walking', journey.prepare(step));

	const {frame, pixels} = pictureFrame(mapBounds(journey, step), scale);
	const raster = rasterise({...sceneAt(journey, step), evenShades: true}, frame);
	const summary = summaryLine(journey, step);
	const {pngOf, svgOf} = await import('../formats/pictures.js');
	file.write(
		extension === '.png' ? pngOf(raster, pixels) : svgOf(raster, pixels, `${basename(name)}: ${summary}`),
	);
	file.commit();
	note(`saved ${shownName(path)}, ${frame.width * pixels}x${frame.height * pixels}: ${summary}`);
}

export const map = command({
	name: 'map',
	usage: '[file] [flags]',
	summary: 'Print the visited map, or save it as a picture',
	takes: 'file',
	flags: {
		knots: knotsFlag(),
		at: stepFlag('Show this step instead of the last'),
		fit: toggle('Scale the map to the terminal'),
		format: choice(
			'NAME',
			{text: 'text', cells: 'cells'},
			'text (default), or cells: x,y a line, in order of first visit',
		),
		axes: axesFlag,
		...outputFlags('Save a picture, .png or .svg'),
		scale: whole('N', 1, 256, 'Pixels to a cell in a picture, 1 to 256 (default: to suit the map)'),
		rule: ruleFlag,
	},
	examples: [
		'rope map input.txt --fit',
		'rope map input.txt --knots 2 --at 20',
		'rope map input.txt --format cells --axes row-col',
		'rope map input.txt --output map.png',
	],

	async run({file, flags}) {
		for (const other of ['fit', 'format'] as const) refuseBoth(flags, 'output', other);
		for (const flag of ['scale', 'force'] as const) refuseWithout(flags, flag, 'output');
		if (flags.format === 'cells') refuseBoth(flags, 'fit', 'format');
		else if (flags.axes) throw new UserError('--axes needs --format cells');

		const {name, path, motions} = await requiredInput(file);
		const step = stepWithin(motions, 'at', flags.at ?? motions.steps);
		const journey = new Timeline(motions, flags.knots ?? defaultKnots, flags.rule);
		if (flags.output) await savePicture(journey, step, {...flags, path: flags.output, name});
		else if (flags.format === 'cells') {
			noteRule(journey.source);
			await printStream(cellLines(journey, step, flags.axes ?? axesByName['y-up']));
		} else
			await printMap(journey, step, new Look(abilitiesOf(flags)), {
				fit: flags.fit,
				command: mapCommand(path),
			});
		return 0;
	},
});
