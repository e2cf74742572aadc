import type {Paths} from '../compare/paths.js';
import type {Scan} from './scan.js';
import type {Suspect} from './suspects.js';

/** What every part of the search for a reading has to hand. */
export type Search = {
	scan: Scan;
	/** The right rope. */
	paths: Paths;
	/** The ropes of wrong programs: those that follow wrongly, and those that misread the motions. */
	suspects: readonly Suspect[];
	misreaders: readonly Suspect[];
	/** The knots that a log may mean by its tail. */
	tails: readonly number[];
};
