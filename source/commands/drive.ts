import {isatty} from 'node:tty';
import {errorText, UserError} from '../common/errors.js';
import {plural} from '../common/text.js';
import {Motions, motionsText} from '../motions/motions.js';
import {defaultKnots} from '../rope/rule.js';
import {Timeline} from '../rope/timeline.js';
import {isInteractive} from '../terminal/capabilities.js';
import {interruptedStatus, onExit} from '../terminal/exit.js';
import {command} from './shared/command.js';
import {shownName} from './shared/input.js';
import {note, printNow} from './shared/output.js';
import {OutputFile} from './shared/output-file.js';
import {
	compareFlag,
	displayCapabilities,
	knotsFlag,
	outputFlags,
	playerFlags,
	refuseWithout,
	ruleFlag,
} from './shared/shared-flags.js';

/** Saves the motions, or else prints them, or else shows them on the screen. Returns whether all went as asked. */
function keep(
	motions: Motions,
	file: OutputFile | undefined,
	path: string,
	screen: NodeJS.WriteStream,
): boolean {
	const text = motionsText(motions.list());
	if (motions.length === 0) {
		note(`no motions were made${file ? ', so nothing was saved' : ''}`);
		return true;
	}
	const save = (): void => {
		file?.write(text);
		file?.commit();
		note(`saved ${plural(motions.length, 'motion')} to ${shownName(path)}`);
	};
	const ways = [...(file ? [save] : []), () => printNow(text), () => screen.write(text)];
	for (const way of ways) {
		try {
			way();
			return way === ways[0];
		} catch (error) {
			note(`${errorText(error)}; here are the motions instead`);
		}
	}
	return false;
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
		...playerFlags,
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

		const {fittedMap, mapCommand, openStore, runSession} = await import('./shared/showing.js');
		const [empty, compared] = [rule, compare].map((source) => new Timeline(Motions.of([]), knots, source));
		const store = openStore(
			{name: 'drive', driving: true, journey: empty, compared: compare && compared},
			flags,
		);
		const callOff = onExit(() => keep(store.live.journey.motions, file, path, output));
		const settings = await runSession({
			store,
			output,
			keyboard: process.stdin,
			capabilities: displayCapabilities(flags, output),
		});
		callOff();

		const {exit, journey} = store.live;
		if (exit === 'quit')
			output.write(
				`${fittedMap(journey, journey.motions.steps, settings, mapCommand(flags.output), output)}\n`,
			);
		const kept = keep(journey.motions, file, path, output);
		return exit === 'interrupt' ? interruptedStatus : kept ? 0 : 2;
	},
});
