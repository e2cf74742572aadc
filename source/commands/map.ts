import {type Axes, axesByName} from '../common/axes.js';
import {UserError} from '../common/errors.js';
import {type Journey, visitedAt} from '../rope/journey.js';
import {standard} from '../rope/rule.js';
import {Visits} from '../rope/visits.js';
import {command} from './shared/command.js';
import {choice, sizeFlag, toggle, whole} from './shared/flags.js';
import {exampleFlag, requiredInput} from './shared/input.js';
import {journeysOf, logFlag} from './shared/journeys.js';
import {note, noteRule, type Piece, printStream} from './shared/output.js';
import {
	axesFlag,
	compareFlag,
	displayCapabilities,
	graphicsFlag,
	knotsFlag,
	outputFlags,
	pictureFlags,
	ruleFlag,
	stepFlag,
	stepWithin,
} from './shared/shared-flags.js';

function* cellLines(journey: Journey, step: number, axes: Axes): Generator<Piece> {
	yield* journey.prepare(step);
	const [trail, count] = [journey.trailTo(step), visitedAt(journey, step)];
	for (let index = 0; index < count; index++) yield `${axes.convert(trail.cell(index))}\n`;
}

function* visitLines(journey: Journey, step: number, axes: Axes): Generator<Piece> {
	const visits = new Visits(journey);
	yield* visits.prepare(step);
	const [trail, count] = [journey.trailTo(step), visitedAt(journey, step)];
	yield `${[...axes.names, 'first', 'visits'].join('\t')}\n`;
	for (let index = 0; index < count; index++) {
		yield `${[...axes.convert(trail.cell(index)), trail.stepOf(index), visits.mostAmong(index, index, step)].join('\t')}\n`;
	}
}

export const map = command({
	name: 'map',
	usage: '[file] [flags]',
	summary: 'Print the visited map, or save it as a picture',
	takes: 'file',
	flags: {
		knots: knotsFlag(),
		at: stepFlag('Show this step instead of the last'),
		fit: {...toggle('Scale the map to the terminal, or show all of it in a picture'), conflicts: ['follow']},
		follow: {...toggle('In a picture, frame the rope instead of the whole map'), needs: 'output'},
		graphics: {...graphicsFlag, conflicts: ['output'], needs: 'fit'},
		format: {
			...choice(
				'NAME',
				{text: 'text', cells: 'cells', visits: 'visits'},
				'text (default), cells (x,y a line) or visits (a table of when and how often)',
			),
			conflicts: ['output'],
		},
		axes: axesFlag,
		...outputFlags('Save a picture, .png or .svg'),
		scale: {
			...whole('N', 1, 256, 'Pixels to a cell in a picture, 1 to 256 (default: to suit the map)'),
			needs: 'output',
		},
		size: {...sizeFlag(8192, "A picture's size in pixels (default: to suit the map)"), needs: 'output'},
		...pictureFlags,
		rule: ruleFlag,
		compare: {...compareFlag, needs: 'output'},
		log: {...logFlag, needs: 'output'},
		example: exampleFlag,
	},
	examples: [
		'rope map input.txt --fit',
		'rope map input.txt --knots 2 --at 20',
		'rope map input.txt --format cells --axes row-col',
		'rope map input.txt --output map.png',
		'rope map input.txt --output rope.png --at 500 --follow',
	],

	async run({file, flags}) {
		const {format = 'text', output} = flags;
		if (format !== 'text' && flags.fit) throw new UserError('--fit needs --format text');
		if (format === 'text' && flags.axes)
			throw new UserError('--axes needs --format cells or --format visits');

		const input = await requiredInput(file, flags);
		const {journey, compared, log} = await journeysOf(input, flags);
		const chosenStep = flags.at ?? log?.firstWrong?.step;
		const step = stepWithin(input.motions, 'at', chosenStep ?? input.motions.steps);
		if (log) note(log.rope.source.description);
		if (output) {
			// A comparison at one step is about the ropes, unless --fit or --scale asks for the map.
			const isAboutRopes = compared !== undefined && chosenStep !== undefined && !flags.fit && !flags.scale;
			const {savePicture} = await import('./shared/display.js');
			await savePicture({journey, compared, step}, input.name, {
				...flags,
				output,
				follow: flags.follow ?? isAboutRopes,
			});
		} else if (format === 'text') {
			const {printMap} = await import('./shared/display.js');
			await printMap(journey, step, displayCapabilities(flags), {
				fit: flags.fit,
				command: `rope map ${input.argument}`,
			});
		} else {
			noteRule(flags.rule ?? standard);
			await printStream(
				(format === 'cells' ? cellLines : visitLines)(journey, step, flags.axes ?? axesByName['y-up']),
			);
		}
		return 0;
	},
});
