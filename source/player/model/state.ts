/** All of the player's state, in one immutable object. */

import {type CameraMode, labelledScale} from '../../board/camera.js';
import {type BoardStyle, type Camera, halfBlocks, type Resolution} from '../../board/projection.js';
import type {Glide, SceneOptions} from '../../board/scene.js';
import {type Area, origin, type Point, type Size} from '../../common/geometry.js';
import type {Comparison} from '../../rope/comparison.js';
import {answeredPart, type Journey} from '../../rope/journey.js';
import {visitsOf} from '../../rope/visits.js';
import type {SaveRequest} from './save-request.js';
import {defaultSpeed, maxGlideSpeed} from './speeds.js';

/** Something that is open besides the board, and that gets the keys. */
export type Overlay =
	| {kind: 'help'; page: number}
	| {kind: 'prompt'; text: string}
	/** `index` is a position in `ruleChoices`. */
	| {kind: 'rules'; index: number};

/** The parts of the screen that the camera or the mouse needs. `compared` is the second of two boards. */
export type AreaName = 'board' | 'compared' | 'motions' | 'overview' | 'bar';

/** A press of the mouse's button, until it is released. `centre` is where the camera was at the press. */
export type MousePress = {target: AreaName; from: Point; centre: Point; moved: boolean};

/** How the board is shown. The updates to it are in view.ts and view-actions.ts. */
type ViewState = {
	/** Where the camera is, or where it will be when the `transition` ends. */
	camera: Camera;
	cameraMode: CameraMode;
	/** The scale that the user chose. Without one, the scale suits the input and the rope. */
	zoom?: number;
	/** The style that the user chose. Without one, the board has the best style that the terminal can show. */
	boardStyle?: BoardStyle;
	/** An animated move of the camera. It takes `seconds`, and `progress` goes from 0 to 1. */
	transition?: {from: Camera; progress: number; seconds: number};
	/** Whether the camera has pulled back to the whole map because the run has ended. */
	pulledBack?: boolean;
	/** The mode to go back to on leaving the last step. */
	modeBeforeEnd?: CameraMode;
};

export type State = ViewState & {
	/** The title of the board's pane. */
	name: string;
	isDemonstration?: boolean;
	/** Whether the arrow keys move the head, as in `rope drive`. */
	driving: boolean;
	journey: Journey;
	/** The same motions under another rule, or as someone's log or program made them. */
	compared?: Journey;
	firstDifference?: Comparison['firstDifference'];
	/** Where the user was when they chose a rule to compare with. */
	stepBeforeComparing?: number;
	/** The rope of the puzzle's other part, once it has been computed for the finish. */
	otherPart?: Journey;
	/** The stop of the tour that is on screen, and the state to return to. */
	tour?: {stop: number; before: State};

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
	/** Whether the speed rises by itself, as it does in the demonstration until the user sets one. */
	gathersSpeed?: boolean;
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
	/** Whether the user has shown the side panes or hidden them. Until then, they suit what is on screen. */
	sidePanes?: boolean;
	/** The knot that the user has scrolled the list to, at this step. */
	listedKnot?: number;
	/** Until then, a line says what is on the board. */
	hasPressedKey?: boolean;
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
export type PlayerOptions = Pick<State, 'name' | 'journey'> &
	Partial<State> & {at?: number; startsTour?: boolean};

export const nothingComputed: State['computed'] = {ropes: 0, visits: 0};

export const initialState = ({at = 0, startsTour, ...options}: PlayerOptions): State => ({
	camera: {centre: origin, scale: labelledScale},
	cameraMode: 'follow',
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

/** Whether the step is changing by itself. */
export const isChanging = (state: State): boolean => state.playing || isBusy(state);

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

/** Whether the run has stopped at its end, and the count is the answer to one of the parts. */
export const hasAnswer = (state: State): boolean =>
	state.step === lastStep(state) &&
	state.knot === undefined &&
	answeredPart(state.journey) !== undefined &&
	!(state.playing || state.driving || state.compared || state.tour);

/** The finish shows the whole map of that answer. */
export const isFinished = (state: State): boolean => state.pulledBack === true && hasAnswer(state);

/** The ropes that have a board, from left to right. At the finish they are both parts, if there is room. */
export function shownJourneys(state: State): Journey[] {
	const {journey, compared, otherPart, screen} = state;
	if (compared) return [journey, compared];
	const showsBoth = otherPart && isFinished(state) && screen.width >= 60;
	return showsBoth ? [journey, otherPart].sort((a, b) => a.knots - b.knots) : [journey];
}

/** What the board should show. */
export function sceneOptionsOf(state: State): SceneOptions {
	const {journey, compared, step, knot, glide, mark} = state;
	return {
		journey,
		compared,
		step,
		knot,
		glide,
		mark,
		board: state.driving ? undefined : journey.motions.bounds,
		showMoves: state.playing ? compared !== undefined && state.speed <= maxGlideSpeed : !state.pulledBack,
		evenShades: state.pulledBack && !state.transition,
		visits: state.colouring === 'visits' && hasVisits(state) ? visitsOf(journey) : undefined,
	};
}
