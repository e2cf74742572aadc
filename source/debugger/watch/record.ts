/** Runs a program with the recorders in place. Whichever of Python and Node it starts loads its recorder. */
import {cpSync, existsSync, mkdtempSync, readdirSync, readFileSync} from 'node:fs';
import {delimiter, isAbsolute, join, relative} from 'node:path';
import {fileURLToPath} from 'node:url';
import {decodeText} from '../../common/decode.js';
import type {SourceLine} from '../../rope/journey.js';
import type {Program, RunOptions} from '../run/index.js';
import {limits, readTrace, type Trace} from './trace.js';

/** The build puts this folder beside the bundle. */
const recorders = fileURLToPath(new URL('recorders', import.meta.url));

const secondsForRun = 60;

const linesOf = (path: string): string[] => decodeText(readFileSync(path)).split(/\r\n?|\n/);

function sourceLineFinder(program: Program): (file: string, line: number) => SourceLine | undefined {
	const files = new Map<string, (SourceLine | undefined)[]>();
	function read(seen: string): (SourceLine | undefined)[] {
		const path = program.userPath(seen);
		if (!path) return [];
		const lines = linesOf(path);
		const file = relative(process.cwd(), path);
		const own = lines.map((_, index) => ({file, line: index + 1, lines}));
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

/** Gives the options for one watched run, and a function that reads its traces, one for each process. */
export function prepareRecording(program: Program): {options: RunOptions; readTraces: () => Trace[]} {
	// A recorder writes beside itself.
	const folder = mkdtempSync(join(program.scratchFolder, 'watch-'));
	cpSync(recorders, folder, {recursive: true});
	const env = (current: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
		PYTHONPATH: current.PYTHONPATH ? folder + delimiter + current.PYTHONPATH : folder,
		NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'node.cjs'))} ${current.NODE_OPTIONS ?? ''}`,
		ROPE_WATCH_LIMITS: JSON.stringify(limits),
	});
	const readTraces = (): Trace[] =>
		readdirSync(folder)
			.filter((name) => name.endsWith('.trace'))
			.map((name) => readTrace(readFileSync(join(folder, name), 'utf8'), sourceLineFinder(program)));
	return {options: {env, seconds: secondsForRun}, readTraces};
}
