import {isatty} from 'node:tty';
import {command} from '../command-line/command.js';
import {shownName} from '../command-line/input.js';
import {abilitiesOf, note} from '../command-line/output.js';
import {OutputFile} from '../command-line/output-file.js';
import {fittedMap, mapCommand} from '../command-line/print-map.js';
import {compareFlag, knotsFlag, outputFlags, refuseWithout, ruleFlag} from '../command-line/shared-flags.js';
import {causeOf, UserError} from '../common/errors.js';
import {plural} from '../common/words.js';
import {Motions, motionsText} from '../motions/motions.js';
import {runSession, startStore} from '../player/session.js';
import {defaultKnots} from '../rope/rule.js';
import {isInteractive} from '../terminal/abilities.js';
import {interruptedStatus, onExit} from '../terminal/exit.js';

/** Saves the motions, or prints them if there is no file or it fails. Returns whether all went as asked. */
function keep(motions: Motions, file: OutputFile | undefined, path: string): boolean {
	const text = motionsText(motions.list());
	if (motions.length === 0) {
		note(`no motions were made${file ? ', so nothing was saved' : ''}`);
		return true;
	}
	try {
		file?.write(text);
		file?.commit();
	} catch (error) {
		note(`${causeOf(error)}; here are the motions instead`);
		process.stdout.write(text);
		return false;
	}
	if (file) note(`saved ${plural(motions.length, 'motion')} to ${shownName(path)}`);
	else process.stdout.write(text);
	return true;
}

export const drive = command({
	name: 'drive',
	usage: '[flags]',
	summary: 'Move the head with the arrow keys, and keep the motions',
	takes: 'nothing',
	flags: {
		knots: knotsFlag(),
		rule: ruleFlag,
		compare: compareFlag,
		...outputFlags('Save the motions instead of printing them'),
	},
	examples: ['rope drive', 'rope drive --knots 3 --compare previous-cell', 'rope drive --output mine.txt'],

	async run({flags}) {
		refuseWithout(flags, 'force', 'output');
		const {knots = defaultKnots, rule, compare, output: path = ''} = flags;
		const file = path ? new OutputFile(path, flags.force) : undefined;
		// With stdout redirected, the screen and the map go to stderr, and the motions alone down the pipe.
		const output = [process.stdout, process.stderr].find((stream) => isInteractive(stream));
		if (!output || !isatty(0))
			throw new UserError('rope drive needs a terminal, for its keys and its screen');

		const store = startStore({name: 'drive', driving: true, motions: Motions.of([]), knots, rule, compare});
		const callOff = onExit(() => keep(store.live.journey.motions, file, path));
		const look = await runSession({
			store,
			output,
			keyboard: process.stdin,
			abilities: abilitiesOf(flags, output),
		});
		callOff();

		const {exit, journey} = store.live;
		if (exit === 'quit')
			output.write(`${fittedMap(journey, journey.motions.steps, look, mapCommand(flags.output), output)}\n`);
		const kept = keep(journey.motions, file, path);
		return exit === 'interrupt' ? interruptedStatus : kept ? 0 : 2;
	},
});
