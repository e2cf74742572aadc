/** Someone's debug output for some motions, to what it shows. */
import {asPart, type Work} from '../common/work.js';
import type {Motions} from '../motions/motions.js';
import {partKnots} from '../rope/rule.js';
import {coordinateRuns} from './coordinates.js';
import {type Finding, findingOf} from './finding.js';
import {Paths} from './paths.js';
import {firstFault, lastKnot} from './reading.js';
import {scanNumbers} from './scan.js';
import {wrongFollowers} from './suspects.js';
import {tablesOf} from './tables.js';

export type {Finding};

/** The finding, or nothing if no reading is convincing. `knots` is the rope's length, if the user has said. */
export function* readLog(log: string, motions: Motions, knots?: number): Work<Finding | undefined> {
	const scan = yield* asPart(scanNumbers(log), 0, 2);
	const tables = tablesOf(scan);
	const paths = new Paths(motions, Math.max(12, knots ?? 0));
	const tails = (knots ? [knots] : partKnots).map((length) => length - 1);
	const runs = yield* asPart(
		coordinateRuns({scan, paths, suspects: wrongFollowers(paths), tails}, tables),
		1,
		2,
	);
	const readings = runs.map(({reading}) => reading);
	const reading =
		readings.find(({tracks}) => firstFault(tracks, paths)) ??
		readings.filter((each) => lastKnot(each) > 0).sort((a, b) => lastKnot(b) - lastKnot(a))[0];
	return reading && findingOf(reading, log, paths, knots);
}
