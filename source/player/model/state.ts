import {type Camera, labelledScale} from '../../board/camera.js';
import {type Scene, sceneAt} from '../../board/scene.js';
import {centreOf, type Size} from '../../common/geometry.js';
import type {Motions} from '../../motions/motions.js';
import type {Journey} from '../../rope/journey.js';
import {type Rule, standard} from '../../rope/rule.js';
import {Timeline} from '../../rope/timeline.js';
import {startingSpeed} from './speeds.js';

/** What is open on top of the board, and takes keys first. */
export type Overlay =
	| {kind: 'help'; scroll: number}
	| {kind: 'prompt'; text: string}
	/** `index` 0 is no comparison, and the wrong rules follow. */
	| {kind: 'rules'; index: number};

export type State = {
	/** The input's name, for the header. */
	name: string;
	/** Whether the arrow keys move the head, instead of the clock. */
	driving: boolean;
	journey: Journey;
	/** The same motions under the compared rule. */
	rival: Journey | undefined;

	/** The step on show. */
	step: number;
	/** The step asked for. It is ahead of `step` while a long run is still being worked out. */
	goal: number;
	/** The last step that has been worked out. */
	ready: number;
	/** A search for a notable step that has looked as far as `from`. */
	search: {direction: 1 | -1; from: number} | undefined;
	playing: boolean;
	direction: 1 | -1;
	/** Steps a second. */
	speed: number;
	atEnd: 'stay' | 'loop' | 'exit';

	camera: Camera;
	cameraMode: 'follow' | 'fit' | 'free';
	/** The scale that the user chose, which comes back after fitting. */
	zoom: number;
	/** A viewport's size in characters, as Ink laid it out. */
	view: Size;

	explaining: boolean;
	/** The knot that the explain panel has been scrolled to at this step. */
	explainFocus: number | undefined;
	overlay: Overlay | undefined;
	/** A message that stays until the next key. */
	notice: string | undefined;
	exit: 'quit' | 'interrupt' | undefined;
};

export type Update = (state: State) => State;

export type Options = Partial<
	Pick<State, 'driving' | 'playing' | 'speed' | 'atEnd' | 'cameraMode' | 'notice'>
> & {
	name: string;
	motions: Motions;
	knots: number;
	rule?: Rule;
	compare?: Rule;
	at?: number;
};

export function initialState({motions, knots, rule = standard, compare, at = 0, ...options}: Options): State {
	return {
		name: options.name,
		driving: options.driving ?? false,
		journey: new Timeline(motions, knots, rule),
		rival: compare && new Timeline(motions, knots, compare),
		step: 0,
		goal: at,
		ready: 0,
		search: undefined,
		playing: options.playing ?? false,
		direction: 1,
		speed: options.speed ?? startingSpeed(motions.steps),
		atEnd: options.atEnd ?? 'stay',
		// A small board then sits in the middle; on a large one the camera goes to the head at once.
		camera: {centre: centreOf(motions.bounds), scale: labelledScale},
		cameraMode: options.cameraMode ?? 'follow',
		zoom: labelledScale,
		view: {width: 80, height: 20},
		explaining: false,
		explainFocus: undefined,
		overlay: undefined,
		notice: options.notice,
		exit: undefined,
	};
}

export const lastStep = (state: State): number => state.journey.motions.steps;

/** Whether a seek or a search is under way. */
export const isBusy = (state: State): boolean => state.step !== state.goal || state.search !== undefined;

export const sceneOf = ({journey, rival, step, explaining}: State): Scene => ({
	...sceneAt(journey, step, rival),
	showMoves: explaining || rival !== undefined,
});
