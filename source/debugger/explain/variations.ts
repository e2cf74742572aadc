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

/** The nth of an endless series of inputs. Half are random, and half are the failing `example` with a change. */
export function variationOf(example: Motion[], knots: number, nth: number): Motion[] {
	const seed = 100 + nth;
	const longest = example.reduce((most, {distance}) => Math.max(most, distance), knots + 2 + (seed % 7));
	const lines = 2 + (seed % 11);
	const random = randomMotions(seed, lines, () => longest);
	const shortMotions = randomMotions(seed, lines, () => 4);
	const turned = seed % 13 < 7 ? rotationsAndMirrors(example)[seed % 13] : example;
	const stretched = turned.map(({direction, distance}, index) => ({
		direction,
		distance: Math.max(1, distance + (shortMotions[index]?.distance ?? 2) - 2),
	}));
	const withMoreAfter = [...stretched, ...random.slice(0, 2)];
	const withOneBefore = [random[0], ...turned];
	return [random, stretched, shortMotions, withMoreAfter, random, withOneBefore][nth % 6];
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
