import {axesByName} from '../common/axes.js';
import {type Entry, traceFormats} from '../formats/trace.js';
import {defaultKnots, standard} from '../rope/rule.js';
import {Walker} from '../rope/walker.js';
import {withProgress} from '../terminal/progress.js';
import {command} from './shared/command.js';
import {choice, sizeFlag} from './shared/flags.js';
import {exampleFlag, requiredInput} from './shared/input.js';
import {note, noteRule, type Piece, printStream} from './shared/output.js';
import {axesFlag, knotsFlag, rangeWithin, ruleFlag, stepFlag} from './shared/shared-flags.js';

/** The text for each step from `from` to `to`, or for those that end a motion. */
function* entries(
	walker: Walker,
	[from, to]: number[],
	byMotion: boolean,
	format: (entry: Entry) => string,
): Generator<Piece> {
	const {motions, rope} = walker;
	const atOrAfter = (step: number): number =>
		byMotion && step > 0 && step <= motions.steps ? motions.ends[motions.indexAt(step)] : step;
	let previous: number | undefined;
	for (let step = atOrAfter(from), count = 1; step <= to; step = atOrAfter(step + 1), count++) {
		// Walking to the end of a long motion can take a while, so it reports progress too.
		if (byMotion) for (const _ of walker.walk(step - 1)) if (walker.step < step - 1) yield walker.step / to;
		const before = rope.knots();
		walker.walkTo(step);
		yield format({step, motion: walker.motion, knots: rope.knots(), before, previous});
		previous = step;
		if (count % 256 === 0) yield step / to;
	}
	if (previous === undefined) note(`no motion ends from step ${from} to step ${to}`);
}

export const trace = command({
	name: 'trace',
	usage: '[file] [flags]',
	summary: 'Print every step as text, for reading and for diff',
	takes: 'file',
	flags: {
		knots: knotsFlag(),
		format: choice('NAME', traceFormats, 'boards (default), log, table or jsonl'),
		every: choice(
			'UNIT',
			{step: 'step', motion: 'motion'},
			'Print every step (default), or the end of every motion',
		),
		from: stepFlag('The first step to print'),
		to: stepFlag('The last step to print'),
		size: sizeFlag(1000, 'The largest board; a larger one becomes a window on the head'),
		axes: axesFlag,
		rule: ruleFlag,
		example: exampleFlag,
	},
	examples: [
		'rope trace input.txt --every motion',
		'rope trace input.txt --format log --from 5 --to 6',
		'rope trace input.txt --format table --axes y-down > correct.tsv',
	],

	async run({file, flags}) {
		const {
			knots = defaultKnots,
			rule = standard,
			format = traceFormats.boards,
			axes = axesByName['y-up'],
		} = flags;
		const {motions} = await requiredInput(file, flags);
		const range = rangeWithin(motions, flags);
		noteRule(rule);
		const walker = new Walker(motions, knots, rule);
		await withProgress('Walking', walker.walk(range[0] - 1));
		const textOf = format({motions, knots, rule, axes, size: flags.size});
		await printStream(entries(walker, range, flags.every === 'motion', textOf));
		return 0;
	},
});
