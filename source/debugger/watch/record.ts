/** Runs a program with the recorders in place. Whichever of Python and Node it starts loads its recorder. */
import {mkdtempSync, readdirSync, readFileSync} from 'node:fs';
import {join, relative} from 'node:path';
import {textOf} from '../../common/files.js';
import type {Motion, Motions} from '../../motions/motions.js';
import {shorthand} from '../../motions/samples.js';
import type {Program, RunOptions} from '../run/index.js';
import {readTrace, type SourceLine, type Trace} from './trace.js';
import {settings} from './trace-format.js';

/** A small input, and the program's wrong answer to it. */
export type WatchRequest = {
	motions: Motions;
	answer: number;
	/** The lengths of rope that the answer may be for. */
	lengths: number[];
	/** Runs the program and reads its answer for that rope. */
	answerOn: (motions: Motion[], options?: RunOptions) => Promise<number | undefined>;
};

/** One process of a watched run, and the program's answer. Its motions begin with the failing input. */
export type WatchedRun = {trace: Trace; motions: Motion[]; answer: number; failing: WatchRequest};

/**
 * A failing input is often too short to tell the knots from other variables, so more motions are added after it.
 * The first pull a long rope in every direction. The second are for a program that crashes on those.
 */
const addedMotions = ['R9 U7 R5 U9 L7 D9 L6 D9 R7 U4 L7 R2', 'R7 U5 L3 U5 R3 D6 L4 R2'].map(shorthand);

const secondsForRun = 60;
const mostSteps = 400;

/** For each line of a file that ran, that line of the user's source. A library's file has none. */
function sourceLines(program: Program, seen: string): (SourceLine | undefined)[] {
	const {path, text} = program.userSource(seen) ?? {};
	if (!path || !text) return [];
	const [lines, linesThatRan] = [text, textOf(seen) ?? text].map((each) => each.split(/\r\n?|\n/));
	const file = relative(process.cwd(), path);
	const own = lines.map((each, index) => ({file, line: index + 1, text: each}));
	if (lines.length === linesThatRan.length) return own;
	// The input was pasted into this file, which moved its lines, so they are matched by their text.
	const unmatched = new Map<string, SourceLine[]>();
	for (const line of own) unmatched.set(line.text, [...(unmatched.get(line.text) ?? []), line]);
	return linesThatRan.map((each) => unmatched.get(each)?.shift());
}

/** Returns nothing if the program is in another language, or if watching changes its answer. */
export async function recordRuns(program: Program, failing: WatchRequest): Promise<WatchedRun[]> {
	const isWatchable = program.sourceFiles.some((file) => /\.(py|[cm]?[jt]s)$/.test(file));
	if (!isWatchable || failing.motions.steps > mostSteps) return [];

	for (const added of addedMotions) {
		const motions = [...failing.motions.list(), ...added];
		const answer = await failing.answerOn(motions);
		if (answer === undefined) continue;
		const folder = mkdtempSync(join(program.scratchFolder, 'watch-'));
		const variables = {ROPE_WATCH: JSON.stringify({...settings, folder})};
		if ((await failing.answerOn(motions, {variables, seconds: secondsForRun})) !== answer) return [];
		return readdirSync(folder).map((name) => {
			const trace = readTrace(readFileSync(join(folder, name), 'utf8'), (file) => sourceLines(program, file));
			return {trace, motions, answer, failing};
		});
	}
	return [];
}
