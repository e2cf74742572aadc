/** The ways in which a program might get its motions, the likeliest first. A way is places to swap together. */
import {basename, dirname, relative, resolve, sep} from 'node:path';
import type {Feeder} from './launcher.js';
import {filePlace, isExample, type Place, placesIn} from './locations.js';
import type {Stage} from './workspace.js';

/** Nobody writes a test of their own this long. */
const isReal = ({held}: Place): boolean => (held?.motions.length ?? 0) >= 100;

/**
 * Examples are swapped last, since a program may assert on one before it solves the real input.
 * `invented` are files that it wants and the user lacks, and `inputName` is from `--as`.
 */
export function waysOf(
	{stage, given, added}: Feeder,
	invented: string[],
	inputName: string | undefined,
): Place[][] {
	const {copy, named, folder} = stage;
	const all = [
		...placesIn(copy).filter(({path = ''}) => !invented.includes(path)),
		...invented.map((path) => filePlace(copy, path)),
	];
	const asPath = inputName && resolve(folder, inputName);
	const told = asPath
		? [filePlace(copy, asPath, invented.includes(asPath) ? undefined : copy.texts.get(asPath))]
		: [];
	const inCommand = all.filter(({kind, path = ''}) => kind === 'file' && named.includes(path));
	const real = all.filter((place) => isReal(place) || !place.held);
	const examples = all.filter(isExample);
	const others = all.filter((place) => !real.includes(place) && !examples.includes(place));

	// A command that names an example and then the real input keeps its example.
	const namedReal = inCommand.filter((place) => real.includes(place));
	const ways = [told, namedReal.length > 0 ? namedReal : inCommand, real, others];
	const lastly = [
		given.kind === 'stdin' ? [added] : [],
		examples,
		...(examples.length > 1
			? nearestFirst(examples, stage)
					.slice(0, 4)
					.map((place) => [place])
			: []),
	];
	const filled = ways.filter((way) => way.length > 0);
	return [...(filled.length > 0 ? filled : [[]]), ...lastly.filter((way) => way.length > 0)].map((way) => [
		given,
		...way,
	]);
}

/** How many folders lie between a place and the program. */
const distanceOf = ({path = ''}: Place, {bases}: Stage): number =>
	relative(bases.at(-1) ?? '', dirname(path))
		.split(sep)
		.filter(Boolean).length;

const nearestFirst = (places: Place[], stage: Stage): Place[] =>
	places.toSorted((a, b) => distanceOf(a, stage) - distanceOf(b, stage));

/** The user's own input, for a program that does not show which that is: the nearest, if one stands out. */
export function likelyOwn(stage: Stage): Place | undefined {
	const files = placesIn(stage.copy).filter(
		(place) => !isExample(place) && (isReal(place) || /^input(\.txt)?$/.test(basename(place.path ?? ''))),
	);
	const [first, ...rest] = nearestFirst(files, stage);
	const rivals = rest.filter(
		(place) => distanceOf(place, stage) === distanceOf(first, stage) && place.held?.text !== first.held?.text,
	);
	return rivals.length === 0 ? first : undefined;
}
