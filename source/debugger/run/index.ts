/** Someone's program as a function from an input to what it prints. */
import {relative} from 'node:path';
import type {Own} from '../try/inputs.js';
import {Feeder, type Settings} from './feeder.js';
import {findIntake} from './intake.js';
import {commandOf} from './languages.js';
import {isExample, type Place} from './places.js';
import type {Outcome} from './runner.js';
import {makeScratch} from './scratch.js';
import {stageFor} from './stage.js';
import {likelyOwn} from './ways.js';

/** Where a program gets its motions. `state` tells a file of the user's from one that they lack, and from an example. */
export type Source = {kind: Place['kind']; file?: string; state?: 'missing' | 'example'};

export type Program = {
	run: (input: string) => Promise<Outcome>;
	sources: Source[];
	own: Own | undefined;
	notes: string[];
};

export async function openProgram(settings: Settings & {inputName: string | undefined}): Promise<Program> {
	const command = commandOf(settings.command);
	const scratch = makeScratch();
	const stage = stageFor(command, scratch.path);
	const feeder = new Feeder(stage, scratch, {...settings, command});
	const {places, way} = await findIntake(feeder, settings.inputName);

	const nameOf = (path: string): string => {
		const name = relative(stage.folder, path);
		return /^(\.\.[\\/]){3}/.test(name) ? path : name;
	};
	const own = places.find((place) => place.held && !isExample(place)) ?? likelyOwn(stage);
	// Places that it does not read are left as they are. An added argument stays, so that it runs as it did.
	const fed =
		places.length > 0 ? [feeder.given, ...places, ...way.filter((place) => place === feeder.added)] : way;
	return {
		run: (input) => feeder.run(new Map(fed.map((place) => [place, input]))),
		sources: places.map((place) => ({
			kind: place.kind,
			file: place.path && nameOf(place.path),
			state: isExample(place) ? 'example' : place.path && !place.held ? 'missing' : undefined,
		})),
		notes:
			stage.env.PYTHONOPTIMIZE === process.env.PYTHONOPTIMIZE
				? []
				: ['Its assertions fail on other inputs, so Python was told to leave them out.'],
		own: own?.held && {...own.held, file: nameOf(own.path ?? '')},
	};
}
