/** What the player says about a state, in words shared by the screen and the screen reader. */
import {shownScale} from '../../board/projection.js';
import {pointText} from '../../common/geometry.js';
import {plural} from '../../common/text.js';
import {placeOfStep} from '../../motions/motions.js';
import {knotName, trailOwner} from '../../rope/explain.js';
import {headAt, trailStep, visitedAt} from '../../rope/journey.js';
import {standard} from '../../rope/rule.js';
import {promptExamples} from './prompt.js';
import {hasVisits, isBusy, lastStep, type State, wantsVisits} from './state.js';
import {viewSizeOf} from './view.js';

export function activity(state: State): string {
	if (isBusy(state)) return 'working';
	if (state.driving) return 'driving';
	return state.playing ? (state.direction > 0 ? 'playing' : 'reverse') : 'paused';
}

/** The count is the answer, written as the site wants it typed, so no number here has commas. */
export function facts(state: State): {name: string; value: string}[] {
	const {journey, step, knot, speed} = state;
	return [
		{name: 'step', value: `${step}/${lastStep(state)}`},
		...(knot === undefined ? [] : [{name: 'knot', value: knotName(knot, journey.knots)}]),
		{name: 'visited', value: String(visitedAt(journey, trailStep(journey, state)))},
		{name: 'knots', value: String(journey.knots)},
		...(state.driving ? [] : [{name: 'speed', value: `${speed}/s`}]),
	];
}

/** Whatever is unusual about the rope on show. */
export const warnings = ({journey}: State): string[] => [
	...(journey.source === standard ? [] : [`wrong rule ${journey.source.id}`]),
	...(journey.trailKnot === journey.knots - 1 ? [] : [`trail of ${trailOwner(journey)}`]),
];

/** The current motion, then where the head is. */
export const whereabouts = ({journey, step}: State): string[] => [
	...placeOfStep(journey.motions, step),
	`head ${pointText(headAt(journey, step))}`,
];

/** The camera's mode, and half blocks to cells as on a map. */
export function cameraText(state: State): string {
	const scale = shownScale(state.camera.scale, viewSizeOf(state));
	return `${state.cameraMode} ${scale < 1 ? `${Math.round(1 / scale)}:1` : `1:${Math.ceil(scale)}`}`;
}

export const isDone = (state: State): boolean =>
	state.step === lastStep(state) &&
	state.knot === undefined &&
	!state.driving &&
	!state.playing &&
	!state.overlay;

/** What takes the place of some of the footer's hints: the prompt, progress, a notice or the result. */
export function message(state: State, cursor = ''): string | undefined {
	const {overlay, search, step, targetStep, journey, notice} = state;
	const percent = (done: number, all = lastStep(state)): string => `${Math.floor((done / all) * 100)}%`;
	if (overlay?.kind === 'prompt')
		return `Go to${state.screen.width < 80 ? '' : ` (${promptExamples(state)})`}: ${overlay.text}${cursor}`;
	if (search) return `Searching at ${percent(search.from)}; Esc stops`;
	if (step !== targetStep) return `Going to step ${targetStep}: ${percent(step, targetStep)}; Esc stops`;
	if (!notice && wantsVisits(state) && !hasVisits(state))
		return `Counting visits: ${percent(state.countedStep)}`;
	return (
		notice ??
		(isDone(state)
			? `Done: ${trailOwner(journey)} visited ${plural(visitedAt(journey, step), 'cell')}`
			: undefined)
	);
}
