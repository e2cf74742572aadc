/** What the player says about a state, in words shared by the screen and the screen reader. */

import {magnification} from '../board/camera.js';
import {pointText} from '../common/geometry.js';
import {grouped, plural} from '../common/words.js';
import {placeOfStep} from '../motions/motions.js';
import {type Explanation, explainStep, trailOwner} from '../rope/explain.js';
import {visitedAt} from '../rope/journey.js';
import type {Timeline} from '../rope/timeline.js';
import {isBusy, lastStep, type State} from './state.js';

export type Fact = {name: string; value: string};

export function activity(state: State): string {
	if (isBusy(state)) return 'working';
	if (state.driving) return 'driving';
	return state.playing ? (state.direction > 0 ? 'playing' : 'reverse') : 'paused';
}

export function facts(state: State, number: (value: number) => string = grouped): Fact[] {
	const {timeline, step, speed} = state;
	return [
		{name: 'step', value: `${number(step)}/${number(lastStep(state))}`},
		// This is the answer, so it is written as the site wants it typed.
		{name: 'visited', value: String(visitedAt(timeline, step))},
		{name: 'knots', value: String(timeline.knots)},
		...(state.driving ? [] : [{name: 'speed', value: `${number(speed)}/s`}]),
	];
}

/** The current motion, then where the head is. */
export const whereabouts = ({timeline, step}: State): string[] => [
	...placeOfStep(timeline.motions, step),
	`head ${pointText(timeline.knotsAt(step)[0])}`,
];

/** Pixels to cells, as on a map. */
export const scaleText = ({camera: {scale}}: State): string =>
	`${magnification(scale)}:${Math.max(1, scale)}`;

/** What takes the place of some of the footer's hints: progress, a notice or the result. */
export function message(state: State): string | undefined {
	const {search, step, goal, timeline} = state;
	const percent = (done: number, all: number): string => `${Math.floor((done / all) * 100)}%`;
	if (search) return `Searching at ${percent(search.from, lastStep(state))}; Esc stops`;
	if (step !== goal) return `Going to step ${grouped(goal)}: ${percent(step, goal)}; Esc stops`;
	if (state.notice || state.driving || state.playing || state.overlay || step < lastStep(state))
		return state.notice;
	return `Done: ${trailOwner(timeline)} visited ${plural(visitedAt(timeline, step), 'cell')}`;
}

export const explanationsAt = (timeline: Timeline, step: number): Explanation[] =>
	explainStep(timeline.knotsAt(Math.max(0, step - 1)), timeline.knotsAt(step));
