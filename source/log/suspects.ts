/**
 * Wrong programs to hold a log against. One that gives every position of a log both names the mistake and
 * shows that the log has been read rightly, however early it goes wrong.
 */
import {catalogue} from '../mistakes/catalogue.js';
import {commonestFirst} from '../mistakes/imitate.js';
import type {Mistake} from '../mistakes/mistake.js';
import {directions, type Motion, Motions} from '../motions/motions.js';
import {Paths} from './paths.js';

export type Suspect = {mistake: Mistake | undefined; paths: Paths};

/** A mistake in the head shows within this many motions, or else after a long stretch that is right. */
const mostMotions = 5000;

const misreadings: ((motion: Motion) => Partial<Motion>)[] = [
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

export const wrongFollowers = ({motions, knots}: Paths): Suspect[] =>
	catalogue.toSorted(commonestFirst).flatMap((mistake) => {
		const {id, description, follow} = mistake;
		return follow ? [{mistake, paths: new Paths(motions, knots, {id, description, follow})}] : [];
	});

export function wrongHeads({motions}: Paths): Suspect[] {
	const list = Array.from({length: Math.min(motions.length, mostMotions)}, (_, index) => motions.at(index));
	const misread = (change: (motion: Motion) => Partial<Motion>): Paths =>
		new Paths(Motions.of(list.map((motion) => ({...motion, ...change(motion)}))), 1);
	return [
		...catalogue.flatMap((mistake) => {
			const {read} = mistake;
			if (!read) return [];
			return {
				mistake,
				paths: misread(({distance}) => ({distance: read({distance, last: false, unterminated: false})})),
			};
		}),
		...misreadings.map((change) => ({mistake: undefined, paths: misread(change)})),
	];
}
