import {type Camera, halfBlocks, type Resolution} from '../../board/projection.js';
import type {Glide, SceneOptions} from '../../board/scene.js';
import {type Area, origin, type Point, type Size} from '../../common/geometry.js';
import type {Journey} from '../../rope/journey.js';
import {visitsOf} from '../../rope/visits.js';
import {defaultSpeed, maxGlideSpeed} from './speeds.js';
import {initialViewState, type ViewState} from './view-state.js';

/** What is open besides the board, and takes keys first. */
export type Overlay =
	| {kind: 'help'; scroll: number}
	| {kind: 'prompt'; text: string}
	/** `index` 0 is no comparison, and the wrong rules follow. */
	| {kind: 'rules'; index: number};

/** The parts of the screen that the camera or the mouse must know of. The card is the explanation, over the board. */
export type AreaName = 'board' | 'compared' | 'card' | 'bar';

/** A press of the mouse's button, from when it goes down until it comes up. */
export type MousePress = {target: AreaName | 'overview'; from: Point; centre: Point; moved: boolean};

export type State = ViewState & {
	/** The input's name, for the header. */
	name: string;
	/** Whether the arrow keys move the head, instead of the clock. */
	driving: boolean;
	journey: Journey;
	/** The same motions under the compared rule, or as a log tells them. */
	compared: Journey | undefined;

	/** The step on show, and within it the knot that has just had its turn, when going knot by knot. */
	step: number;
	knot: number | undefined;
	glide: Glide | undefined;
	/** The step asked for. It is ahead of `step` while a long run is still being worked out. */
	targetStep: number;
	/** How far the journeys have been worked out, and how far the visits to each cell have been counted. */
	preparedStep: number;
	countedStep: number;
	/** A search for a notable step that has looked as far as `from`. */
	search: {direction: 1 | -1; from: number} | undefined;
	playing: boolean;
	direction: 1 | -1;
	/** Steps a second, and the part of a step that has come due. */
	speed: number;
	stepFraction: number;
	atEnd: 'stay' | 'loop' | 'exit';

	/** Set when the camera has pulled back at the end by itself, or is on its way. */
	ending: {from: Camera; progress: number} | undefined;

	screen: Size;
	resolution: Resolution;
	/** Where Ink has put things. */
	areas: Partial<Record<AreaName, Area>>;
	/** Whether the player has the mouse, and where it last was. */
	mouse: boolean;
	pointer: Point;
	mousePress: MousePress | undefined;

	/** The cell whose history is told. */
	mark: Point | undefined;
	colouring: 'age' | 'visits';
	explaining: boolean;
	/** The knot that the explanation has been scrolled to at this step. */
	explainFocus: number | undefined;
	overlay: Overlay | undefined;
	/** A message that stays until the next key. */
	notice: string | undefined;
	exit: 'quit' | 'interrupt' | undefined;
};

export type Update = (state: State) => State;

export type PlayerOptions = Pick<State, 'name' | 'journey'> &
	Partial<
		Pick<
			State,
			| 'compared'
			| 'driving'
			| 'playing'
			| 'speed'
			| 'atEnd'
			| 'cameraMode'
			| 'mouse'
			| 'notice'
			| 'screen'
			| 'resolution'
			| 'preparedStep'
		>
	> & {at?: number};

export const initialState = (options: PlayerOptions): State => ({
	name: options.name,
	driving: options.driving ?? false,
	journey: options.journey,
	compared: options.compared,
	step: 0,
	knot: undefined,
	glide: undefined,
	targetStep: options.at ?? 0,
	preparedStep: options.preparedStep ?? 0,
	countedStep: 0,
	search: undefined,
	playing: options.playing ?? false,
	direction: 1,
	speed: options.speed ?? defaultSpeed(options.journey.motions.steps),
	stepFraction: 0,
	atEnd: options.atEnd ?? 'stay',
	...initialViewState(options.cameraMode),
	ending: undefined,
	screen: options.screen ?? {width: 80, height: 24},
	resolution: options.resolution ?? {styles: ['plain'], dots: halfBlocks, character: halfBlocks, closest: 2},
	areas: {},
	mouse: options.mouse ?? false,
	pointer: origin,
	mousePress: undefined,
	mark: undefined,
	colouring: 'age',
	explaining: false,
	explainFocus: undefined,
	overlay: undefined,
	notice: options.notice,
	exit: undefined,
});

export const lastStep = (state: State): number => state.journey.motions.steps;

/** Whether a seek or a search is under way. */
export const isBusy = (state: State): boolean =>
	state.step !== state.targetStep || state.search !== undefined;

/** Whether anything moves by the clock. */
export const isAnimating = ({playing, glide, transition}: State): boolean =>
	playing || glide !== undefined || transition !== undefined;

/** The furthest step that can be shown without a wait: all of a real input, and too few more to hold up a key. */
export const furthestQuickStep = (state: State): number =>
	Math.min(lastStep(state), state.preparedStep + 20_000);

export const wantsVisits = ({mark, colouring}: State): boolean =>
	mark !== undefined || colouring === 'visits';

/** Whether the visits to each cell have been counted, or can be without a wait. */
export const hasVisits = (state: State): boolean =>
	(lastStep(state) - state.countedStep) * Math.max(10, state.journey.knots) <= 200_000;

export function sceneOptionsOf(state: State): SceneOptions {
	const {journey, compared, step, knot, glide, mark} = state;
	const readable = !state.playing || state.speed <= maxGlideSpeed;
	return {
		journey,
		compared,
		step,
		knot,
		glide,
		mark,
		showMoves: readable && (state.explaining || compared !== undefined || knot !== undefined),
		evenShades: state.pulledBack && !state.transition,
		visits: state.colouring === 'visits' && hasVisits(state) ? visitsOf(journey) : undefined,
	};
}
