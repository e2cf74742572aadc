/**
 * The pace of the demonstration and of a recording: slow enough at first to follow each knot, and then faster and
 * faster, so that the whole run takes a given time.
 */
import type {Journey} from '../rope/journey.js';

/** Steps a second. */
const openingSpeed = 5;
const power = 4;

/** The step, with its fraction, that has been reached at some time. */
export function stepAt(time: number, steps: number, seconds: number): number {
	const steady = Math.min(steps, openingSpeed * seconds);
	return (steady * time) / seconds + (steps - steady) * (time / seconds) ** power;
}

/** The steps a second at some step. */
export function speedAt(step: number, steps: number, seconds: number): number {
	const tick = seconds / 200;
	let time = 0;
	while (stepAt(time + tick, steps, seconds) < step) time += tick;
	return (stepAt(time + tick, steps, seconds) - stepAt(time, steps, seconds)) / tick;
}

/** At the start every knot is in one cell, so a recording opens a little later, when the rope can be seen. */
export function openingStep(journey: Journey, lastStep: number): number {
	for (let step = 0; step <= Math.min(200, lastStep / 10); step++)
		if (new Set(journey.knotsAt(step).map(String)).size >= Math.min(6, journey.knots)) return step;
	return 0;
}
