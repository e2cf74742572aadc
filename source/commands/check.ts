import {readFileSync, statSync} from 'node:fs';
import {isAbsolute, normalize} from 'node:path';
import {UserError} from '../common/errors.js';
import {quote} from '../common/text.js';
import {partKnots} from '../rope/rule.js';
import {isInteractive} from '../terminal/capabilities.js';
import {Progress} from '../terminal/progress.js';
import {command} from './shared/command.js';
import {decimal, pattern, text, toggle} from './shared/flags.js';
import {note, print} from './shared/output.js';
import {jsonFlag, knotsFlag} from './shared/shared-flags.js';

/** Whether a word is a file of motions and not a program, by its name or else by how it begins. */
function isInput(word: string): boolean {
	if (word === '-' || /^\S*\.(txt|in|csv|tsv|dat|input)$/i.test(word)) return true;
	try {
		const stats = statSync(word);
		return (
			stats.isFile() && stats.size < 2 ** 20 && /^\W*[RULD] \d+\s/.test(`${readFileSync(word, 'utf8')}\n`)
		);
	} catch {
		return false;
	}
}

/** Shows on a line of its own what `work` says that it is doing. */
async function withStatus<Result>(work: (say: (doing: string) => void) => Promise<Result>): Promise<Result> {
	const progress = new Progress();
	let status = '';
	const timer = setInterval(() => progress.show(status), 100);
	return work((doing) => {
		status = doing;
	}).finally(() => {
		clearInterval(timer);
		progress.end();
	});
}

export const check = command({
	name: 'check',
	usage: '[file] [flags] COMMAND...',
	summary: 'Run your solution and find a small input that it gets wrong',
	takes: 'file and command',
	isInput,
	flags: {
		play: toggle('Then open the player where it goes wrong'),
		knots: knotsFlag('Check only the answer for this many knots (default: 2 and 10)'),
		match: pattern('Where the answer is in the output: the groups, or the last number matched'),
		as: text('NAME', 'a file name', 'The file that the program opens, if that is not found'),
		timeout: decimal('SECONDS', 0.01, 3600, 'The longest that a run may take, after the first (default 10)'),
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

		const {ownInput} = await import('./shared/own-input.js');
		const {openProgram} = await import('../debugger/run/index.js');
		const {checkProgram} = await import('../debugger/check.js');
		const {verdictJson, verdictText} = await import('../debugger/report/verdict.js');
		const named = await ownInput(file);
		const report = await withStatus(async (say) => {
			say('Finding how it gets its motions; a first run may have to compile');
			const {run, sources, own, notes} = await openProgram({command: rest, inputName, timeout, match});
			let runs = 0;
			const verdict = await checkProgram(
				(input, doing) => {
					say(`${doing} (run ${++runs})`);
					return run(input);
				},
				{lengths: knots ? [knots] : partKnots, match, own: named ?? own},
			);
			return {...verdict, sources, notes: [...notes, ...verdict.notes], typed: process.argv.slice(2), play};
		});
		await print(json ? `${JSON.stringify(verdictJson(report))}\n` : verdictText(report));
		if (!report.failure) return 0;
		if (play && !isInteractive(process.stdout)) note('--play needs a terminal, so the player was not opened');
		else if (play) {
			const {replayOf} = await import('../debugger/report/replay.js');
			const {openPlayer} = await import('./shared/showing.js');
			return (
				(await openPlayer({name: 'the failing input', ...replayOf(report.failure), playing: false}, flags)) ||
				1
			);
		}
		return 1;
	},
});
