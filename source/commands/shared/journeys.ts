/** The rope that a command's flags ask for, and the one to compare it with: a wrong rule's, or that of a log. */
import {isatty} from 'node:tty';
import {isDeepStrictEqual} from 'node:util';
import {standardCoordinates} from '../../common/axes.js';
import {UserError} from '../../common/errors.js';
import {plural} from '../../common/text.js';
import type {RopeFinding} from '../../debugger/compare/compare-rope.js';
import {decodeText} from '../../motions/input-text.js';
import type {Journey} from '../../rope/journey.js';
import {defaultKnots, type Rule} from '../../rope/rule.js';
import {Timeline} from '../../rope/timeline.js';
import {withProgress} from '../../terminal/progress.js';
import {text} from './flags.js';
import {type Input, readBytes, shownName} from './input.js';

export const logFlag = text(
	'FILE',
	'a file name, or - for stdin',
	"Your program's debug output, to compare with the correct rope",
);

const maxMebibytes = 256;

/** What a log shows. `knots` is the user's `--knots`. */
export async function logInput(file: string, input: Input, knots: number | undefined): Promise<RopeFinding> {
	const path = file === '-' ? undefined : file;
	if (path === undefined && input.name === 'stdin' && input.path === undefined) {
		throw new UserError('the motions and the log cannot both come from stdin; name a file for one of them');
	}
	if (path === undefined && isatty(0)) {
		throw new UserError('--log - reads a pipe, as in: python3 day9.py | rope input.txt --log -');
	}
	const name = shownName(path ?? 'stdin');
	const bytes = await readBytes(path, maxMebibytes * 2 ** 20);
	if (bytes.length > maxMebibytes * 2 ** 20)
		throw new UserError(`${name}: the log is larger than the limit of ${maxMebibytes} MiB`);
	const log = decodeText(bytes);
	const {printLineAdvice, readLog} = await import('../../debugger/index.js');
	const finding = await withProgress('Reading the log', readLog(log, input.motions, knots));
	if (finding) return finding;

	const cause = /\S/.test(log)
		? 'no line of the log starts with "rope", so it does not say where the knots are.'
		: 'the log is empty. If your program prints to stderr, add 2>&1.';
	throw new UserError([`${name}: ${cause}`, '', ...printLineAdvice()].join('\n'));
}

type Values = {knots?: number; rule?: Rule; compare?: Rule; log?: string};

type Journeys = {journey: Journey; compared?: Journey; log?: RopeFinding};

export async function journeysOf(input: Input, {knots, rule, compare, log}: Values): Promise<Journeys> {
	const under = (source: Rule | undefined, length = knots ?? defaultKnots): Timeline =>
		new Timeline(input.motions, length, source);
	if (log === undefined) return {journey: under(rule), compared: compare && under(compare)};
	const finding = await logInput(log, input, knots);
	return {journey: under(rule, finding.rope.knots), compared: finding.journey, log: finding};
}

/** Where the player opens for a log, and what it says. It draws both ropes with y up from (0, 0). */
export function logOpening({firstWrong, rope}: RopeFinding): {at: number; notice: string} {
	const [last, end] = [rope.steps[rope.steps.length - 1], rope.motions.steps];
	if (firstWrong) {
		const notice = `Your log ${firstWrong.isExact ? 'first goes wrong at' : 'is wrong by'} step ${firstWrong.step}`;
		const isConverted = !isDeepStrictEqual(rope.coordinates, standardCoordinates);
		return {at: firstWrong.step, notice: notice + (isConverted ? ' (shown with y up from 0, 0)' : '')};
	}
	if (last < end) return {at: last, notice: `Your log is correct until it stops, at step ${last}`};
	return {at: 0, notice: `Every position of the ${plural(rope.knots, 'knot')} in your log is correct`};
}
