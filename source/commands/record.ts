import {basename} from 'node:path';
import {openingStep} from '../board/pacing.js';
import {UserError} from '../common/errors.js';
import type {Size} from '../common/geometry.js';
import {smallestScreen} from '../player/model/layout.js';
import {maxSpeed} from '../player/model/speeds.js';
import {command} from './shared/command.js';
import {decimal, sizeFlag, toggle, whole} from './shared/flags.js';
import {exampleFlag, requiredInput} from './shared/input.js';
import {journeysOf, logFlag} from './shared/journeys.js';
import {note} from './shared/output.js';
import {extensionOf} from './shared/output-file.js';
import {
	compareFlag,
	knotsFlag,
	outputFlags,
	pictureFlags,
	rangeWithin,
	ruleFlag,
	stepFlag,
} from './shared/shared-flags.js';

const sizes = {
	'.gif': {
		unit: 'pixels',
		usual: {width: 720, height: 540},
		least: {width: 64, height: 64},
		most: {width: 2048, height: 2048},
	},
	'.cast': {
		unit: 'characters',
		usual: {width: 100, height: 30},
		least: smallestScreen,
		most: {width: 400, height: 200},
	},
};

function sizeFor(extension: keyof typeof sizes, asked: Size | undefined): Size {
	const {unit, usual, least, most} = sizes[extension];
	const {width, height} = asked ?? usual;
	if (width >= least.width && height >= least.height && width <= most.width && height <= most.height)
		return {width, height};
	throw new UserError(
		`--size ${width}x${height} is outside the limits for ${extension}: ${least.width}x${least.height} to ${most.width}x${most.height} ${unit}`,
	);
}

export const record = command({
	name: 'record',
	usage: '[file] --output FILE [flags]',
	summary: 'Save the animation as a GIF or an asciicast',
	takes: 'file',
	flags: {
		...outputFlags('Where to save, .gif or .cast'),
		knots: knotsFlag(),
		duration: {
			...decimal('SECONDS', 0.1, 600, 'The length, including the pause at the end (default 15)'),
			conflicts: ['speed'],
		},
		speed: decimal('N', 1, maxSpeed, 'Steps a second, in place of --duration'),
		fps: whole('N', 1, 50, 'Frames a second, 1 to 50 (default 20)'),
		size: sizeFlag(99_999, 'Pixels for a GIF (default 720x540), characters for a cast (default 100x30)'),
		from: stepFlag('The first step'),
		to: stepFlag('The last step'),
		fit: {...toggle('Keep everything in view, at an even speed'), conflicts: ['follow']},
		follow: toggle('Follow the head closely, at an even speed'),
		...pictureFlags,
		rule: ruleFlag,
		compare: compareFlag,
		log: logFlag,
		example: exampleFlag,
	},
	examples: [
		'rope record input.txt --output rope.gif',
		'rope record input.txt --output close.gif --follow --speed 5 --to 60',
		'rope record input.txt --output rope.cast --duration 30',
	],

	async run({file, flags}) {
		const {output, duration = 15, speed, fps = 20} = flags;
		if (!output) throw new UserError('rope record needs --output, with a name that ends in .gif or .cast');
		const extension = extensionOf(output, ['.gif', '.cast'], 'rope map for a still picture');
		const size = sizeFor(extension, flags.size);
		const input = await requiredInput(file, flags);
		const [from, to] = rangeWithin(input.motions, flags);
		const {journey, compared, log} = await journeysOf(input, flags);
		if (log) note(log.rope.source.description);

		const {saveRecording} = await import('./shared/display.js');
		const gathersSpeed = !speed && !flags.follow && !flags.fit;
		const first = gathersSpeed && flags.from === undefined && !compared ? openingStep(journey, to) : from;
		const plan = {from: first, to, fps, gathersSpeed, ...(speed ? {speed} : {duration})};
		await saveRecording({name: basename(input.name), journey, compared, plan, size}, {...flags, output});
		return 0;
	},
});
