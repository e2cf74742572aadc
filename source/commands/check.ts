import {isAbsolute, normalize} from 'node:path';
import {command} from '../command-line/command.js';
import {decimal, pattern, text} from '../command-line/flags.js';
import {requiredInput} from '../command-line/input.js';
import {print} from '../command-line/output.js';
import {jsonFlag, knotsFlag} from '../command-line/shared-flags.js';
import {UserError} from '../common/errors.js';
import {quoted} from '../common/words.js';
import {partKnots} from '../rope/rule.js';
import {Progress} from '../terminal/progress.js';

/** Lines of a long output that are kept in case they hold an answer. */
const likelyAnswer = /part|answer|result|solution|unique|total/i;

export const check = command({
	name: 'check',
	usage: '[file] [flags] -- COMMAND...',
	summary: 'Run your solution and find a small input that it gets wrong',
	takes: 'file and command',
	flags: {
		as: text('NAME', 'a file name', 'Run in a scratch directory, with the input under this name'),
		knots: knotsFlag('Check only the answer for this many knots (default: 2 and 10)'),
		match: pattern('Where the answer is in the output: the groups, or the last number matched'),
		timeout: decimal('SECONDS', 0.01, 3600, 'The longest that one run may take (default 10)'),
		json: jsonFlag,
	},
	examples: [
		'rope check -- python3 day9.py',
		'rope check input.txt -- ./day9 {}',
		'rope check --as input.txt -- node day9.js',
		"rope check --knots 10 --match 'tail: (\\d+)' -- python3 day9.py",
	],

	async run({file, flags: {as: inputName, knots, match, timeout = 10, json}, rest}) {
		if (rest.length === 0)
			throw new UserError('rope check needs your command after --, as in: rope check -- python3 day9.py');
		if (inputName && (isAbsolute(inputName) || /^\.\.?($|[\\/])|[\\/]$/.test(normalize(inputName)))) {
			throw new UserError(
				`--as needs a file name inside the working directory, not ${quoted(inputName)}; for a program that opens ../NAME, change that line or give it {}`,
			);
		}
		const input = file === undefined ? undefined : await requiredInput(file);
		const own = input?.motions.length
			? {name: 'your input', motions: input.motions.list(), finalNewline: input.finalNewline}
			: undefined;

		const {Runner, checkProgram} = await import('../check/index.js');
		const {verdictJson, verdictText} = await import('../reports/verdict.js');
		const runner = new Runner({command: rest, inputName, seconds: timeout, notable: match ?? likelyAnswer});
		const progress = new Progress();
		let doing = '';
		const timer = setInterval(() => progress.show(doing), 100);
		const report = (text: string): void => {
			doing = text;
		};
		const verdict = await checkProgram({
			run: (text) => runner.run(text),
			lengths: knots ? [knots] : partKnots,
			match,
			own,
			inputName,
			report,
		}).finally(() => {
			clearInterval(timer);
			progress.end();
		});
		await print(json ? verdictJson(verdict) : verdictText(verdict, inputName));
		return verdict.finding ? 1 : 0;
	},
});
