/** Runs a program with the recorders in place. Whichever of Python and Node it starts loads its recorder. */
import {existsSync, mkdtempSync, readdirSync, readFileSync} from 'node:fs';
import {isAbsolute, join, relative} from 'node:path';
import {decodeText} from '../../motions/input-text.js';
import {type Motion, Motions} from '../../motions/motions.js';
import {shorthand} from '../../motions/samples.js';
import type {Program, RunOptions} from '../run/index.js';
import {readTrace, type SourceLine, type Trace} from './trace.js';
import {settings} from './trace-format.js';

export type WatchRequest = {
	/** A small input on which the program gives a wrong answer. */
	motions: Motion[];
	/** The lengths of rope that the answer may be for. */
	lengths: number[];
	answer: number;
	/** Runs the program and reads its answer for that rope. With options, the run must be a fresh one. */
	answerOn: (motions: Motion[], options?: RunOptions) => Promise<number | undefined>;
};

/** One process of a watched run. Its motions begin with the failing input, and the program's answer is known for both. */
export type WatchedRun = {
	trace: Trace;
	motions: Motion[];
	failing: {steps: number; answer: number};
	whole: {steps: number; answer: number};
};

/**
 * A failing input is often too short to tell the knots from other variables, so more motions are added after it.
 * The first pull a long rope in every direction. The second are for a program that crashes on those.
 */
const addedMotions = ['R9 U7 R5 U9 L7 D9 L6 D9 R7 U4 L7 R2', 'R7 U5 L3 U5 R3 D6 L4 R2'].map(shorthand);

const secondsForRun = 60;
const mostSteps = 400;

const linesOf = (path: string): string[] => decodeText(readFileSync(path)).split(/\r\n?|\n/);

function sourceLineFinder(program: Program): (file: string, line: number) => SourceLine | undefined {
	const files = new Map<string, (SourceLine | undefined)[]>();
	function read(seen: string): (SourceLine | undefined)[] {
		const source = program.userSource(seen);
		if (!source) return [];
		const lines = source.text.split(/\r\n?|\n/);
		const file = relative(process.cwd(), source.path);
		const own = lines.map((text, index) => ({file, line: index + 1, text}));
		const linesThatRan = isAbsolute(seen) && existsSync(seen) ? linesOf(seen) : lines;
		if (linesThatRan.length === lines.length) return own;
		// The input was pasted into this file, which moved its lines, so they are matched by their text.
		const unmatched = new Map<string, SourceLine[]>();
		for (const [index, text] of lines.entries())
			unmatched.set(text, [...(unmatched.get(text) ?? []), own[index]]);
		return linesThatRan.map((text) => unmatched.get(text)?.shift());
	}
	return (file, line) => {
		if (!files.has(file)) files.set(file, read(file));
		return files.get(file)?.[line - 1];
	};
}

/** Returns a new folder for the recorders to write in, and the options that load them. */
function installRecorders(program: Program): {folder: string; options: RunOptions} {
	const folder = mkdtempSync(join(program.scratchFolder, 'watch-'));
	const variables = (current: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
		NODE_OPTIONS: `--require ${JSON.stringify(join(current.ROPE_HOOKS ?? '', 'node.cjs'))} ${current.NODE_OPTIONS ?? ''}`,
		ROPE_WATCH: JSON.stringify({...settings, folder}),
	});
	return {folder, options: {variables, seconds: secondsForRun}};
}

/** Returns nothing if the program is in another language, or if watching changes its answer. */
export async function recordRuns(program: Program, request: WatchRequest): Promise<WatchedRun[]> {
	const failing = {steps: Motions.of(request.motions).steps, answer: request.answer};
	const isWatchable = program.sourceFiles.some((file) => /\.(py|[cm]?[jt]s)$/.test(file));
	if (!isWatchable || failing.steps > mostSteps) return [];

	for (const added of addedMotions) {
		// Two motions in one direction cannot be told apart.
		const turn = request.motions.at(-1)?.direction === added[0].direction ? shorthand('U2') : [];
		const motions = [...request.motions, ...turn, ...added];
		const answer = await request.answerOn(motions);
		if (answer === undefined) continue;
		const {folder, options} = installRecorders(program);
		if ((await request.answerOn(motions, options)) !== answer) return [];
		const whole = {steps: Motions.of(motions).steps, answer};
		const traces = readdirSync(folder).filter((name) => name.endsWith('.trace'));
		return traces.map((name) => {
			const trace = readTrace(readFileSync(join(folder, name), 'utf8'), sourceLineFinder(program));
			return {trace, motions, failing, whole};
		});
	}
	return [];
}
