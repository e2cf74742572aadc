import {fstatSync, readSync} from 'node:fs';
import {isAbsolute, normalize} from 'node:path';
import {UserError} from '../common/errors.js';
import {attempt, textOf} from '../common/files.js';
import {quote, shellQuote} from '../common/text.js';
import {endingOf, inputText, type MotionsFile, motionsIn, plainMotions} from '../motions/plain-text.js';
import {partKnots} from '../rope/rule.js';
import {isInteractive} from '../terminal/capabilities.js';
import {Progress} from '../terminal/progress.js';
import {type Command, command, flagsOf} from './shared/command.js';
import {decimal, flagFor, pattern, text, toggle} from './shared/flags.js';
import {requiredInput} from './shared/input.js';
import {note, print} from './shared/output.js';
import {jsonFlag, knotsFlag} from './shared/shared-flags.js';

/** Whether an argument names a file of motions and not a program, judging by its name or its contents. */
function isInput(word: string): boolean {
	if (word === '-' || /^\S*\.(txt|in|csv|tsv|dat|input)$/i.test(word)) return true;
	return motionsIn(textOf(word) ?? '') !== undefined;
}

/** The program starts at the first word, or at the second if the first is the file of motions. */
function programStart(argv: string[], [first = argv.length, second = argv.length]: number[]): number {
	if (first === argv.length || argv[first] === '--') return first;
	const between = argv.slice(first + 1, second);
	const onlyOurFlags = between.every((arg) => !arg.startsWith('-') || flagFor(arg, flagsOf(check)));
	return (onlyOurFlags && argv[second] === '--') || isInput(argv[first]) ? second : first;
}

/** The text of a file that is redirected with `<`. A pipe is not read: it may never end, or belong to a script's loop. */
function redirectedText(): string | undefined {
	const stats = fstatSync(0);
	if (!stats.isFile() || stats.size > 2 ** 20) return undefined;
	const bytes = Buffer.alloc(stats.size);
	return bytes.toString('utf8', 0, readSync(0, bytes, 0, bytes.length, 0));
}

async function ownInput(file: string | undefined): Promise<MotionsFile | undefined> {
	if (file === undefined) return plainMotions(attempt(redirectedText));
	const {name, path, motions, finalNewline} = await requiredInput(file);
	if (motions.length === 0) return undefined;
	// A file in the puzzle's own form goes to the program as it is, and any other is put in that form.
	const list = motions.list();
	const text =
		plainMotions(path && textOf(path))?.text ?? inputText(list, endingOf(finalNewline ? '\n' : ''));
	return {name, motions: list, text};
}

/** The command that the user typed, with `--play` added. */
function playCommand(): string {
	const typed = process.argv.slice(2);
	return ['rope', ...typed.toSpliced(typed.indexOf('check') + 1, 0, '--play').map(shellQuote)].join(' ');
}

export const check: Command = command({
	name: 'check',
	usage: '[file] [flags] COMMAND...',
	summary: 'Run your solution and find a small input that it gets wrong',
	takes: 'file',
	programStart,
	flags: {
		play: toggle('Then open the player where it goes wrong'),
		knots: knotsFlag('Check only the answer for this many knots (default: 2 and 10)'),
		match: pattern('A pattern that finds the answer in the output, as a group or its last number'),
		as: text('NAME', 'a file name', 'The input file that your program opens, if rope cannot find it'),
		timeout: decimal('SECONDS', 0.01, 3600, 'How long one run of your program may take (default 10)'),
		'allow-network': toggle('Let your program use the network, for a build that must fetch its dependencies'),
		json: jsonFlag,
	},
	examples: [
		'rope check python3 day9.py',
		'rope check cargo run --release',
		'rope check node day9.js input.txt',
		'rope check --play day9.py',
	],

	async run({file, flags, rest}) {
		const {as: inputName, knots, match, timeout, json, play} = flags;
		if (rest.length === 0)
			throw new UserError('rope check needs your command after it, as in: rope check python3 day9.py');
		if (inputName && (isAbsolute(inputName) || /^\.\.?($|[\\/])|[\\/]$/.test(normalize(inputName)))) {
			throw new UserError(
				`--as needs a file name inside the working directory, not ${quote(inputName)}; leave it out, and the file is found wherever it is`,
			);
		}

		const {checkProgram, replayOf, ownVerdictText, verdictJson, verdictText} = await import(
			'../debugger/index.js'
		);
		const lengths = knots ? [knots] : partKnots;
		const settings = {
			// PowerShell reads `{}` as an empty block of code, and passes it on as an empty argument.
			command: process.env.PSModulePath ? rest.map((word) => word || '{}') : rest,
			allowNetwork: flags['allow-network'],
			inputName,
			timeout,
			match,
			lengths,
			own: await ownInput(file),
		};

		// The line keeps itself up to date while the user's program runs.
		const progress = new Progress();
		let latest: [label: string, fraction?: number] = [''];
		const timer = setInterval(() => progress.show(...latest), 100);
		const verdict = await checkProgram(settings, {
			showProgress(activity, done = 0, total) {
				latest = total
					? [`${activity}: run ${Math.min(done + 1, total)} of ${total}`, done / total]
					: [activity];
			},
			async showOwnVerdict(own) {
				progress.clear();
				if (!json) await print(ownVerdictText(own));
			},
		}).finally(() => {
			clearInterval(timer);
			progress.end();
		});

		const text = json
			? `${JSON.stringify(verdictJson(verdict))}\n`
			: verdictText(verdict, play ? undefined : playCommand());
		await print(text);
		if (!verdict.failure) return 0;
		if (!play) return 1;
		if (!isInteractive(process.stdout)) {
			note('--play needs a terminal, so the player was not opened');
			return 1;
		}
		const {openPlayer} = await import('./shared/display.js');
		const options = {name: 'the failing input', ...replayOf(verdict.failure), playing: false};
		return (await openPlayer(options, flags)) || 1;
	},
});
