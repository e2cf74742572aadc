import {basename} from 'node:path';
import demonstration from '../../examples/demo.txt';
import {Look} from '../board/look.js';
import {command} from '../command-line/command.js';
import {decimal, toggle} from '../command-line/flags.js';
import {inputFrom, optionalInput} from '../command-line/input.js';
import {abilitiesOf, note, print} from '../command-line/output.js';
import {fittedMap, mapCommand, printMap} from '../command-line/print-map.js';
import {
	compareFlag,
	knotsFlag,
	refuseBoth,
	ruleFlag,
	stepFlag,
	stepWithin,
} from '../command-line/shared-flags.js';
import {maxSpeed} from '../player/model/limits.js';
import {runSession, startStore} from '../player/session.js';
import {defaultKnots} from '../rope/rule.js';
import {Timeline} from '../rope/timeline.js';
import {isInteractive} from '../terminal/abilities.js';
import {interruptedStatus} from '../terminal/exit.js';
import {openKeyboard} from '../terminal/keyboard.js';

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
		loop: toggle('Start again at the end'),
		exit: toggle('Leave at the end'),
		rule: ruleFlag,
		compare: compareFlag,
	},
	examples: [
		'rope',
		'rope input.txt --fit --speed 600',
		'rope input.txt --paused --compare previous-cell',
		'cat input.txt | rope --knots 2',
	],

	async run({file, flags}) {
		refuseBoth(flags, 'loop', 'exit');
		const given = await optionalInput(file);
		const {name, path, motions} = given ?? (await inputFrom(demonstration, 'demonstration'));
		const {knots = defaultKnots, rule} = flags;
		const at = flags.at === undefined ? undefined : stepWithin(motions, 'at', flags.at);
		const abilities = abilitiesOf(flags);
		// Redirected, a bare `rope` maps the demonstration.
		const again = given ? mapCommand(path) : 'rope';
		if (!given) note('no input, so this is the bundled demonstration; rope FILE plays yours');

		if (!isInteractive(process.stdout)) {
			if (flags.compare) note('--compare needs a terminal, so this is the map of one rope');
			await printMap(new Timeline(motions, knots, rule), at ?? motions.steps, new Look(abilities), {
				fit: flags.fit,
				command: again,
			});
			return 0;
		}

		const keyboard = openKeyboard();
		if (!keyboard) note('there is no terminal to read keys from, so this plays through by itself');
		const store = startStore({
			name: basename(name),
			motions,
			knots,
			rule,
			at,
			compare: flags.compare,
			notice: given ? undefined : 'A demonstration; rope FILE plays yours',
			speed: flags.speed,
			playing: !flags.paused || !keyboard,
			atEnd: flags.loop ? 'loop' : flags.exit || !keyboard ? 'exit' : 'stay',
			cameraMode: flags.fit ? 'fit' : 'follow',
		});
		const look = await runSession({store, output: process.stdout, keyboard, abilities});

		const {exit, journey, step} = store.live;
		if (exit === 'interrupt') return interruptedStatus;
		await print(fittedMap(journey, step, look, again));
		return 0;
	},
});
