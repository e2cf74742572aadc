/** New inputs for testing an explanation of a failure. */
import {directions, type Motion} from '../../motions/motions.js';
import {randomMotions} from '../../motions/samples.js';

/** The same motions, rotated and mirrored in each of the seven other ways. */
export const rotationsAndMirrors = (motions: Motion[]): Motion[][] =>
	[1, 2, 3, 4, 5, 6, 7].map((way) =>
		motions.map(({direction, distance}) => {
			const heading = directions.indexOf(direction);
			const mirrored = way > 3 ? 4 - heading : heading;
			return {direction: directions[(mirrored + way) % 4], distance};
		}),
	);

/** The nth of an endless series of inputs: half are random, and half are the failing `example` with a few changes. */
export function variationOf(example: Motion[], knots: number, nth: number): Motion[] {
	const seed = 100 + nth;
	const [{distance: kind}, {distance: lines}] = randomMotions(seed * 7, 2, () => 12);
	const longest = example.reduce((most, {distance}) => Math.max(most, distance), knots + 2 + (seed % 7));
	const random = randomMotions(seed, lines, () => (kind % 4 === 0 ? 4 : longest));
	if (kind <= 6) return random;

	const turned = kind % 2 ? example : rotationsAndMirrors(example)[seed % 7];
	const stretched = turned.map(({direction, distance}, index) => ({
		direction,
		distance: Math.max(1, distance + ((random[index]?.distance ?? 1) % 4) - 1),
	}));
	if (kind <= 8) return [...stretched, ...random.slice(0, 2)];
	return kind <= 10 ? [random[0], ...turned] : stretched;
}

/** The first `count` variations that pass a test. There may be fewer, as the search is bounded. */
export function variationsWhere(
	example: Motion[],
	knots: number,
	count: number,
	test: (motions: Motion[]) => boolean,
): Motion[][] {
	const found: Motion[][] = [];
	const tries = example.length > 100 ? 20 : 300;
	for (let nth = 0; nth < tries && found.length < count; nth++) {
		const motions = variationOf(example, knots, nth);
		if (test(motions)) found.push(motions);
	}
	return found;
}
