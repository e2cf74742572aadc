/** Reads someone's log for some motions. The Nth line that starts with `rope` is the end of step N. */
import {coordinatesText, readCell} from '../../common/axes.js';
import {plural, withCommas} from '../../common/text.js';
import type {Work} from '../../common/work.js';
import {Motions} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import {compareRope, type RopeFinding} from '../compare/compare-rope.js';
import {type Alignment, align, stepOf} from './align.js';
import {knotsOn, LogError, type RopeLine, ropeLinesIn} from './lines.js';

/** The example that some lines follow from its start to its end, if they follow the input for less long. */
function exampleIn(lines: RopeLine[], ofInput: Alignment): {name: string; length: number} | undefined {
	for (const example of examples) {
		const motions = Motions.of(example.motions);
		const {matched, firstStep} = align(lines.slice(0, motions.steps + 1), motions);
		const isWhole = matched > 0 && stepOf(lines[matched - 1], matched - 1, firstStep) === motions.steps;
		if (isWhole && matched > ofInput.matched) return {name: example.name, length: matched};
	}
	return undefined;
}

/** Compares the first run of the rope through the motions. */
function compareRun(lines: RopeLine[], motions: Motions, {coordinates, firstStep}: Alignment): RopeFinding {
	const allSteps = lines.map((line, index) => stepOf(line, index, firstStep));
	const end = allSteps.findIndex((step, index) => step > motions.steps || step <= allSteps[index - 1]);
	const steps = end < 0 ? allSteps : allSteps.slice(0, end);
	const knots = knotsOn(lines[0]).length;
	const description = `Read as ${plural(knots, 'knot')} on each line, in ${coordinatesText(coordinates)}.`;
	const finding = compareRope({
		motions,
		knots,
		steps,
		cellsAt: (index) => knotsOn(lines[index]).map((cell) => readCell(coordinates, cell)),
		source: {id: 'your log', description},
		coordinates,
	});
	return {...finding, logLine: lines[steps.indexOf(finding.firstWrong?.step ?? -1)]};
}

/**
 * Compares the runs of one length of rope, and gives the first that is wrong, or else a correct one. A log that
 * has only the puzzle's examples gives the name of one.
 */
function readRuns(allLines: RopeLine[], motions: Motions): RopeFinding | string {
	let result: RopeFinding | string = '';
	for (let lines = allLines; lines.length > 0; ) {
		const alignment = align(lines, motions);
		const example = exampleIn(lines, alignment);
		if (example) {
			result ||= example.name;
			lines = lines.slice(example.length);
			continue;
		}
		const finding = compareRun(lines, motions, alignment);
		const {length} = finding.rope.steps;
		const isWholeRun = alignment.matched >= length && finding.rope.steps.at(-1) === motions.steps;
		if (length === 0 || (typeof result !== 'string' && !isWholeRun))
			throw new LogError(
				`the log goes on after the input's last step, ${withCommas(motions.steps)}, from line ${lines[0].number}. Either it is from another input, or your program misreads the motions. Or does it print more than once in a step?`,
			);
		if (finding.firstWrong) return finding;
		[result, lines] = [finding, lines.slice(length)];
	}
	return result;
}

/**
 * What a log shows, or undefined if it has no line that gives a rope. Throws a `LogError` if it cannot be judged.
 * If the log has both parts, `knots` chooses one.
 */
export function* readLog(log: string, motions: Motions, knots = 0): Work<RopeFinding | undefined> {
	const byLength = yield* ropeLinesIn(log);
	const results = [...byLength]
		.filter(([length]) => length === knots || !byLength.has(knots))
		.map(([, lines]) => readRuns(lines, motions));
	const findings = results.filter((result) => typeof result !== 'string');
	if (findings.length === 0 && results.length > 0)
		throw new LogError(
			`the log follows ${results[0]} of the puzzle, and not this input. Is your program still reading the example?`,
		);
	return findings.find(({firstWrong}) => firstWrong) ?? findings.at(-1);
}
