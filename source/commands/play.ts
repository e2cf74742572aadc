import {basename} from 'node:path';
import demonstration from '../../examples/demo.txt';
import {maxSpeed} from '../player/model/speeds.js';
import type {PlayerOptions} from '../player/model/state.js';
import {isInteractive} from '../terminal/capabilities.js';
import {command} from './shared/command.js';
import {decimal, toggle} from './shared/flags.js';
import {exampleFlag, inputFrom, optionalInput, requiredInput} from './shared/input.js';
import {journeysOf, logFlag, logOpening} from './shared/journeys.js';
import {note} from './shared/output.js';
import {
	compareFlag,
	displayCapabilities,
	knotsFlag,
	playerFlags,
	ruleFlag,
	stepFlag,
	stepWithin,
} from './shared/shared-flags.js';

export const play = command({
	name: '',
	usage: '[command] [file] [flags]',
	summary: 'Play and debug the rope of Advent of Code 2022, day 9. Press ? for the keys.',
	takes: 'file',
	flags: {
		knots: knotsFlag(),
		speed: decimal('N', 1, maxSpeed, 'Steps a second, 1 to 1000000 (default: to suit the input)'),
		paused: toggle('Start paused'),
		at: stepFlag('Start at this step'),
		fit: toggle('Keep everything in view, instead of following the head'),
		loop: {...toggle('Start again at the end'), conflicts: ['exit']},
		exit: toggle('Quit after the last step, and print the map'),
		tour: {...toggle('Start with a two-minute tour of the rule'), conflicts: ['exit']},
		example: exampleFlag,
		rule: ruleFlag,
		compare: compareFlag,
		log: logFlag,
		...playerFlags,
	},
	examples: [
		'rope',
		'rope --tour',
		'rope --example small --paused',
		'rope input.txt --fit --speed 600',
		'rope input.txt --paused --compare previous-cell',
		'rope input.txt --log my.log',
		'cat input.txt | rope --knots 2',
		'rope solve input.txt',
		'rope map input.txt --output map.png',
	],

	async run({file, flags}) {
		const given = await (flags.log ? requiredInput(file, flags) : optionalInput(file, flags));
		const input = given ?? (await inputFrom(demonstration, 'demonstration'));
		const at = flags.at === undefined ? undefined : stepWithin(input.motions, 'at', flags.at);
		const {journey, compared, log} = await journeysOf(input, flags);
		if (!given && !flags.tour) note('no input, so this is the bundled demonstration; rope FILE plays yours');
		const {openPlayer, printMap} = await import('./shared/display.js');
		// With stdout redirected, `rope` alone prints the map of the demonstration.
		const mapAgain = given ? `rope map ${input.argument}` : 'rope';

		if (!isInteractive(process.stdout)) {
			if (compared) note(`--${log ? 'log' : 'compare'} needs a terminal, so this is the map of one rope`);
			await printMap(journey, at ?? input.motions.steps, displayCapabilities(flags), {
				fit: flags.fit,
				command: mapAgain,
			});
			return 0;
		}

		const options: PlayerOptions = {
			name: given ? basename(input.name) : 'Advent of Code 2022, day 9',
			isDemonstration: !given,
			gathersSpeed: !given && !flags.speed,
			startsTour: flags.tour,
			journey,
			compared,
			...(log && logOpening(log)),
			...(at === undefined ? {} : {at}),
			speed: flags.speed,
			// A log opens paused where it goes wrong, unless the user has said what to do at the end.
			playing: !flags.paused && (!log || Boolean(flags.exit || flags.loop)),
			cameraMode: flags.fit || !given ? 'fit' : 'follow',
		};
		if (flags.loop) options.atEnd = 'loop';
		if (flags.exit) options.atEnd = 'exit';
		return openPlayer(options, flags, {command: mapAgain});
	},
});
