/** Where a program is likely to read its input. A candidate is a group of locations to try together. */
import {basename, dirname, relative, resolve, sep} from 'node:path';
import {aocdFiles} from './aocd.js';
import type {Launcher} from './launcher.js';
import {fileLocation, isExample, type Location, locationsIn} from './locations.js';
import type {MissingFiles} from './missing-files.js';
import type {Project} from './project.js';

/** Nobody writes a test input of their own this long. */
const isRealSize = ({original}: Location): boolean => (original?.motions.length ?? 0) >= 100;

/**
 * The candidates, likeliest first. Each includes stdin. Examples come last, since a program may assert on one
 * before it solves the real input.
 */
export function inputCandidates(
	launcher: Launcher,
	{supplied, inputName}: MissingFiles,
	inPlace: boolean,
): Location[][] {
	const {project, stdin, extraArgument} = launcher;
	const {copy, namedPaths, folder} = project;
	const present = locationsIn(copy).filter(({path = ''}) => !supplied.includes(path));
	const all = [...present, ...supplied.map((path) => fileLocation(copy, path))];
	const real = all.filter((location) => isRealSize(location) || !location.original);
	const examples = all.filter(isExample);
	const others = all.filter((location) => !real.includes(location) && !examples.includes(location));
	const inCommand = all.filter(({kind, path = ''}) => kind === 'file' && namedPaths.includes(path));
	// A command that names an example and then the real input keeps its example.
	const realInCommand = inCommand.filter((location) => real.includes(location));
	const argumentFiles = realInCommand.length > 0 ? realInCommand : inCommand;
	const asPaths = inputName ? [resolve(folder, inputName)] : [];
	const asFile = asPaths.map((path) =>
		fileLocation(copy, path, supplied.includes(path) ? undefined : copy.texts.get(path)),
	);
	const eachExample =
		examples.length > 1
			? nearestFirst(examples, project)
					.slice(0, 4)
					.map((each) => [each])
			: [];

	// Outside the copy, the only files that can be swapped are aocd's, and one that the command names.
	const ofAocd = all.filter(({path = ''}) => aocdFiles().includes(path));
	const likely = inPlace ? [argumentFiles, ofAocd] : [asFile, argumentFiles, real, others];
	const unlikely = [
		stdin.kind === 'stdin' ? [extraArgument] : [],
		...(inPlace ? [] : [examples, ...eachExample]),
	];
	const groups = [...likely, ...unlikely]
		.filter((group) => group.length > 0)
		.map((group) => [stdin, ...group]);
	return likely.flat().length > 0 ? groups : [[stdin], ...groups];
}

/** How many folders lie between a location and the program. */
const distanceOf = ({path = ''}: Location, {lookupFolders}: Project): number =>
	relative(lookupFolders.at(-1) ?? '', dirname(path))
		.split(sep)
		.filter(Boolean).length;

const nearestFirst = (locations: Location[], project: Project): Location[] =>
	locations.toSorted((a, b) => distanceOf(a, project) - distanceOf(b, project));

/** The inputs that may be the user's own, nearest first. */
export function ownInputs(project: Project): Location[] {
	const isNamedInput = ({path = ''}: Location): boolean => /^input(\.txt)?$/.test(basename(path));
	const inputs = locationsIn(project.copy).filter(
		(each) => isRealSize(each) || (isNamedInput(each) && !isExample(each)),
	);
	return nearestFirst(inputs, project);
}

/** Guesses the user's own input: the nearest one, unless a different one is as near. */
export function likelyOwnInput(project: Project): Location | undefined {
	const [first, ...rest] = ownInputs(project);
	const isAsNearButDifferent = (other: Location): boolean =>
		distanceOf(other, project) === distanceOf(first, project) &&
		other.original?.text !== first.original?.text;
	return rest.some(isAsNearButDifferent) ? undefined : first;
}
