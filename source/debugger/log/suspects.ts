/**
 * Wrong programs to hold a log against. One that gives every position of a log both names the mistake and
 * shows that the log has been read rightly, however early it goes wrong.
 */

import {directions, type Motion, Motions} from '../../motions/motions.js';
import {Paths} from '../compare/paths.js';
import {catalogue} from '../mistakes/catalogue.js';
import {commonestFirst} from '../mistakes/imitate.js';
import {type Mistake, ruleOf} from '../mistakes/mistake.js';

export type Suspect = {mistake: Mistake | undefined; paths: Paths};

/** A mistake in the head shows within this many motions, or else after a long stretch that is right. */
const mostMotions = 5000;

type Misreading = (motion: Motion) => Partial<Motion>;

const misreadings: Misreading[] = [
	({distance}) => ({distance: distance - 1}),
	({distance}) => ({distance: distance + 1}),
	() => ({distance: 1}),
	...directions.toReversed().flatMap((from) =>
		directions
			.filter((to) => to !== from)
			.map(
				(to) =>
					({direction}: Motion): Partial<Motion> =>
						direction === from ? {direction: to} : {},
			),
	),
];

function misread(motions: Motions, change: Misreading): Motions {
	const list = Array.from({length: Math.min(motions.length, mostMotions)}, (_, index) => motions.at(index));
	return Motions.of(list.map((motion) => ({...motion, ...change(motion)})));
}

/** Commonest first. */
export function suspectsFor({motions, knots}: Paths): {suspects: Suspect[]; misreaders: Suspect[]} {
	const known = catalogue.toSorted(commonestFirst);
	const followers = known.flatMap((mistake) =>
		mistake.follow ? {mistake, paths: new Paths(motions, knots, ruleOf(mistake))} : [],
	);
	const head = (change: Misreading, mistake?: Mistake): Suspect => ({
		mistake,
		paths: new Paths(misread(motions, change), knots),
	});
	const readers = known.flatMap((mistake) => {
		const {read} = mistake;
		return read
			? head(({distance}) => ({distance: read({distance, last: false, unterminated: false})}), mistake)
			: [];
	});
	return {suspects: followers, misreaders: [...readers, ...misreadings.map((change) => head(change))]};
}
