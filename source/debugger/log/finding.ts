/** Turns the reading of a log into an observed rope, compares it, and adds what only a log's report needs. */
import {coordinatesText} from '../../common/axes.js';
import {joinWords} from '../../common/text.js';
import {defaultKnots} from '../../rope/rule.js';
import {compareRope, firstDifference, type RopeFinding} from '../compare/compare-rope.js';
import type {Paths} from '../compare/paths.js';
import {linesOf} from '../numbers.js';
import {type LogReading, lastKnot, type VisitedCells} from './reading.js';
import {onEachMove} from './schedules.js';

export type LogFinding = RopeFinding & {
	/** The length of rope that the log alone suggests. `rope.knots` is more if `--knots` asks for more. */
	loggedKnots: number;
	/** Whether the knots are printed before they follow. */
	isBeforeFollowing: boolean;
	/** For a log of visited cells. */
	visited: VisitedCells | undefined;
	/** The line of the log that has the first wrong cell. */
	wrongLine: string;
};

function knotsText(shown: number[], knots: number): string {
	if (shown.length === knots && knots > 2) return `all ${knots} knots`;
	const followers = shown.filter((knot) => knot > 0);
	const [first, last] = [followers[0], followers[followers.length - 1]];
	const isRange = followers.length > 2 && last - first === followers.length - 1;
	const names = isRange ? [`knots ${first} to ${last}`] : followers.map((knot) => `knot ${knot}`);
	return joinWords(shown[0] === 0 ? ['the head', ...names] : names, 'and');
}

function howItWasRead(
	{form, tracks, when, coordinates, isBeforeFollowing}: LogReading,
	knots: number,
): string {
	const shown = knotsText(
		tracks.map(({knot}) => knot),
		knots,
	);
	const time = isBeforeFollowing ? `${when}, before following` : when;
	if (form === 'boards') return `Read as boards of ${shown}, ${time}.`;
	const content = form === 'set' ? `the cells that ${shown} visited` : `${shown} ${time}`;
	return `Read as ${content}, in ${coordinatesText(coordinates)}.`;
}

/** Boards and logs of moves leave out the knots that stay at the start, which in a wrong rope any of them may do. */
function loggedKnotsOf(reading: LogReading, paths: Paths): number {
	const last = lastKnot(reading);
	if (!reading.hidesStillKnots || last <= 1 || last >= defaultKnots - 1) return last + 1;
	const [firstMoveOfNext = Infinity] = onEachMove[last + 1].steps(paths, Infinity);
	const wouldBeHidden = firstMoveOfNext >= (reading.stopsAt ?? paths.motions.steps);
	return wouldBeHidden || firstDifference(reading.tracks, paths) ? defaultKnots : last + 1;
}

function lineText(log: string, wanted: number): string {
	for (const {text, line} of linesOf(log)) if (line === wanted && text !== '') return text;
	return '';
}

/** `knotsAsked` is the user's `--knots`. */
export function findingOf(reading: LogReading, log: string, paths: Paths, knotsAsked = 0): LogFinding {
	const {tracks, coordinates, stopsAt, visited, isBeforeFollowing = false} = reading;
	const loggedKnots = loggedKnotsOf(reading, paths);
	const knots = Math.max(loggedKnots, knotsAsked);
	const source = {id: 'your log', description: howItWasRead(reading, knots)};
	const finding = compareRope({
		motions: paths.motions,
		knots,
		tracks,
		source,
		coordinates,
		stopsAt,
		visited: visited?.track,
	});
	// One cell of a set, or a few moves, would fit many mistakes that the whole log does not.
	const isPartial = visited !== undefined || reading.evidence.steps === 'until the fault';
	const mistakes = isPartial || finding.mistakes.length === 0 ? (reading.mistakes ?? []) : finding.mistakes;
	const logLine = finding.firstWrong?.logLine;
	return {
		...finding,
		mistakes,
		loggedKnots,
		isBeforeFollowing,
		visited,
		wrongLine: logLine ? lineText(log, logLine) : '',
	};
}
