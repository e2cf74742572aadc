/** What the player says about a state, in words shared by the screen and the screen reader. */

import {magnification} from '../../board/camera.js';
import {pointText} from '../../common/geometry.js';
import {plural} from '../../common/words.js';
import {placeOfStep} from '../../motions/motions.js';
import {trailOwner} from '../../rope/explain.js';
import {headAt, visitedAt} from '../../rope/journey.js';
import {standard} from '../../rope/rule.js';
import {isBusy, lastStep, type State} from './state.js';

export type Fact = {name: string; value: string};

export function activity(state: State): string {
	if (isBusy(state)) return 'working';
	if (state.driving) return 'driving';
	return state.playing ? (state.direction > 0 ? 'playing' : 'reverse') : 'paused';
}

/** The count is the answer, written as the site wants it typed, so no number here has commas. */
export function facts(state: State): Fact[] {
	const {journey, step, speed} = state;
	return [
		{name: 'step', value: `${step}/${lastStep(state)}`},
		{name: 'visited', value: String(visitedAt(journey, step))},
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

/** Pixels to cells, as on a map. */
export const scaleText = ({camera: {scale}}: State): string =>
	`${magnification(scale)}:${Math.max(1, scale)}`;

/** What takes the place of some of the footer's hints: progress, a notice or the result. */
export function message(state: State, cursor = ''): string | undefined {
	if (state.overlay?.kind === 'prompt') return `Go to (5000, 44%, line 12): ${state.overlay.text}${cursor}`;
	const {search, step, goal, journey} = state;
	const percent = (done: number, all: number): string => `${Math.floor((done / all) * 100)}%`;
	if (search) return `Searching at ${percent(search.from, lastStep(state))}; Esc stops`;
	if (step !== goal) return `Going to step ${goal}: ${percent(step, goal)}; Esc stops`;
	if (state.notice || state.driving || state.playing || state.overlay || step < lastStep(state))
		return state.notice;
	return `Done: ${trailOwner(journey)} visited ${plural(visitedAt(journey, step), 'cell')}`;
}
