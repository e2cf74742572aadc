/** All of the player's state, in one immutable object. */
import {halfBlocks, type Resolution} from '../../board/projection.js';
import type {Glide, SceneOptions} from '../../board/scene.js';
import {type Area, origin, type Point, type Size} from '../../common/geometry.js';
import type {Comparison} from '../../rope/comparison.js';
import type {Journey} from '../../rope/journey.js';
import {visitsOf} from '../../rope/visits.js';
import type {SaveRequest} from './save-request.js';
import {defaultSpeed, maxGlideSpeed} from './speeds.js';
import {initialViewState, type ViewState} from './view-state.js';

/** Something that is open besides the board, and that gets the keys. */
export type Overlay =
	| {kind: 'help'; scroll: number}
	| {kind: 'prompt'; text: string}
	/** `index` is a position in `ruleChoices`. */
	| {kind: 'rules'; index: number};

/** The parts of the screen that the camera or the mouse needs. The card is the explanation, over the board. */
export type AreaName = 'board' | 'compared' | 'card' | 'bar';

/** A press of the mouse's button, until it is released. `centre` is where the camera was at the press. */
export type MousePress = {target: AreaName | 'overview'; from: Point; centre: Point; moved: boolean};

export type State = ViewState & {
	/** The input's name for the header, and for the demonstration a remark after it. */
	name: string;
	subtitle?: string;
	/** Whether the arrow keys move the head, as in `rope drive`. */
	driving: boolean;
	journey: Journey;
	/** The same motions under another rule, or as someone's log or program made them. */
	compared?: Journey;
	firstDifference?: Comparison['firstDifference'];

	/** The step on screen. */
	step: number;
	/** When going knot by knot, the knot that has just had its turn in that step. */
	knot?: number;
	glide?: Glide;
	/** The step that the user asked for. It is ahead of `step` while a long run is still being computed. */
	targetStep: number;
	/** How far work in the background has got: moving the ropes, and counting the visits to each cell. */
	computed: {ropes: number; visits: number};
	/** A search by `n` or `N`, which has looked as far as `from`. */
	search?: {direction: 1 | -1; from: number};

	playing: boolean;
	direction: 1 | -1;
	/** Steps a second. */
	speed: number;
	/** How much of the time until the next step has passed, from 0 to 1. */
	stepFraction: number;
	atEnd: 'stay' | 'loop' | 'exit';

	screen: Size;
	resolution: Resolution;
	/** Where Ink has laid things out. */
	areas: Partial<Record<AreaName, Area>>;
	/** Whether the mouse is turned on, and its last column and row. */
	mouse: boolean;
	pointer: Point;
	mousePress?: MousePress;

	/** The cell whose history is shown. */
	mark?: Point;
	colouring: 'age' | 'visits';
	explaining: boolean;
	/** The knot that the user has scrolled the explanation to, at this step. */
	explainFocus?: number;
	overlay?: Overlay;
	/** A message that stays until the next key. */
	notice?: string;

	/** The files to save. The first is being saved, and `saveProgress` of it is done. */
	saves: SaveRequest[];
	saveProgress: number;
	/** Why a save failed. It is kept until the saves behind it are done, whose messages would hide it. */
	saveFailure?: string;
	quitAfterSaving: boolean;
	exit?: 'quit' | 'interrupt';
};

/** What a key does: it gives the next state. */
export type Update = (state: State) => State;

/** The player opens at step `at`. Any other part of the state can be given too. */
export type PlayerOptions = Pick<State, 'name' | 'journey'> & Partial<State> & {at?: number};

export const nothingComputed: State['computed'] = {ropes: 0, visits: 0};

export const initialState = ({at = 0, ...options}: PlayerOptions): State => ({
	...initialViewState(),
	driving: false,
	step: 0,
	targetStep: at,
	computed: nothingComputed,
	playing: false,
	direction: 1,
	stepFraction: 0,
	atEnd: 'stay',
	screen: {width: 80, height: 24},
	resolution: {styles: ['plain'], dots: halfBlocks, character: halfBlocks},
	areas: {},
	mouse: false,
	pointer: origin,
	colouring: 'age',
	explaining: false,
	saves: [],
	saveProgress: 0,
	quitAfterSaving: false,
	...options,
	speed: options.speed ?? defaultSpeed(options.journey.motions.steps),
});

export const lastStep = (state: State): number => state.journey.motions.steps;

/** Records that the ropes have been computed as far as a step. */
export const computedTo = (state: State, step: number): State =>
	step > state.computed.ropes ? {...state, computed: {...state.computed, ropes: step}} : state;

/** Whether a long seek or a search is under way. */
export const isBusy = (state: State): boolean =>
	state.step !== state.targetStep || state.search !== undefined;

/** Whether anything needs the clock. */
export const isAnimating = ({playing, glide, transition}: State): boolean =>
	playing || glide !== undefined || transition !== undefined;

/** The furthest step that can be computed without delaying a key. A real input has fewer steps than this adds. */
export const furthestQuickStep = (state: State): number =>
	Math.min(lastStep(state), state.computed.ropes + 20_000);

/** Whether the visits to each cell have been counted, or can be without delaying a key. */
export const hasVisits = (state: State): boolean =>
	(lastStep(state) - state.computed.visits) * Math.max(10, state.journey.knots) <= 200_000;

/** Whether something on screen is waiting for those counts. */
export const isCountingVisits = (state: State): boolean =>
	(state.mark !== undefined || state.colouring === 'visits') && !hasVisits(state);

export const comparisonOf = ({journey, compared, firstDifference}: State): Comparison | undefined =>
	compared && {journey, compared, firstDifference};

/** What the board should show. */
export function sceneOptionsOf(state: State): SceneOptions {
	const {journey, compared, step, knot, glide, mark} = state;
	const isSlowEnoughToRead = !state.playing || state.speed <= maxGlideSpeed;
	return {
		journey,
		compared,
		step,
		knot,
		glide,
		mark,
		showMoves: isSlowEnoughToRead && (state.explaining || compared !== undefined || knot !== undefined),
		evenShades: state.pulledBack && !state.transition,
		visits: state.colouring === 'visits' && hasVisits(state) ? visitsOf(journey) : undefined,
	};
}
