import {isatty} from 'node:tty';
import {errorText, UserError} from '../common/errors.js';
import {plural, shellQuote} from '../common/text.js';
import {Motions, motionsText} from '../motions/motions.js';
import {defaultKnots} from '../rope/rule.js';
import {Timeline} from '../rope/timeline.js';
import {isInteractive} from '../terminal/capabilities.js';
import {onExit} from '../terminal/exit.js';
import {command} from './shared/command.js';
import {shownName} from './shared/input.js';
import {note, printNow} from './shared/output.js';
import {OutputFile} from './shared/output-file.js';
import {compareFlag, knotsFlag, outputFlags, playerFlags, ruleFlag} from './shared/shared-flags.js';

type Destination = {file: OutputFile | undefined; path: string; screen: NodeJS.WriteStream};

/** Saves or prints the motions, and if that fails shows them some other way. Returns whether it went as asked. */
function keepMotions(motions: Motions, {file, path, screen}: Destination): boolean {
	if (motions.length === 0) {
		note(`no motions were made${file ? ', so nothing was saved' : ''}`);
		return true;
	}
	const text = motionsText(motions.list());
	const save = (): void => {
		file?.write(text);
		file?.commit();
		note(`saved ${plural(motions.length, 'motion')} to ${shownName(path)}`);
	};
	const attempts = [...(file ? [save] : []), () => printNow(text), () => screen.write(text)];
	for (const attempt of attempts) {
		try {
			attempt();
			return attempt === attempts[0];
		} catch (error) {
			note(`${errorText(error)}; here are the motions instead`);
		}
	}
	return false;
}

export const drive = command({
	name: 'drive',
	usage: '[flags]',
	summary: 'Move the head with the arrow keys, to make an input of your own',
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
		const {knots = defaultKnots, rule, compare, output: path = ''} = flags;
		const file = path ? new OutputFile(path, flags.force) : undefined;
		// With stdout redirected, the screen and the map go to stderr, and only the motions go to stdout.
		const output = [process.stdout, process.stderr].find((stream) => isInteractive(stream));
		if (!output || !isatty(0))
			throw new UserError('rope drive needs a terminal, for its keys and its screen');

		const {openPlayer} = await import('./shared/display.js');
		let motions = Motions.of([]);
		const journey = new Timeline(motions, knots, rule);
		const compared = compare && new Timeline(motions, knots, compare);
		const keep = (): boolean => keepMotions(motions, {file, path, screen: output});

		// The motions are kept even if a signal ends the process.
		const cancelKeepOnExit = onExit(keep);
		const status = await openPlayer({name: 'drive', driving: true, journey, compared}, flags, {
			command: path ? `rope map ${shellQuote(path)}` : undefined,
			output,
			onChange(state) {
				motions = state.journey.motions;
			},
		});
		cancelKeepOnExit();
		if (status === 0) output.write('\n');
		const kept = keep();
		return status || (kept ? 0 : 2);
	},
});
