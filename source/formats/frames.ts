/** When each frame of a recording is shown, and what it holds. */
import type {Glide} from '../board/scene.js';

/** `parting` is set while a comparison rests at the step where the ropes part. */
export type RecordingFrame = {seconds: number; step: number; glide?: Glide; parting?: boolean};

export type Plan = {from: number; to: number; fps: number; parting?: number} & (
	| {duration: number}
	| {speed: number}
);

/** Seconds for each part of a recording, and the steps a second that they come to. */
type Timing = {duration: number; hold: number; pause: number; speed: number};

const [longestHold, longestPause] = [2, 3.5];
const leastSeconds = 0.08;

/** The last frame is held for a fifth of the duration, and the parting for a third, each up to a limit. */
export function timingOf(plan: Plan): Timing {
	const steps = plan.to - plan.from;
	const pauses = Number(plan.parting !== undefined);
	if ('speed' in plan) {
		const playing = Math.max(leastSeconds, steps / plan.speed);
		const [hold, pause] = [Math.min(longestHold, playing / 4), pauses * longestPause];
		return {duration: playing + hold + pause, hold, pause, speed: plan.speed};
	}
	const {duration} = plan;
	const [hold, pause] = [
		Math.min(longestHold, duration / 5),
		duration < 1 ? 0 : pauses * Math.min(longestPause, duration / 3),
	];
	return {duration, hold, pause, speed: steps / (duration - hold - pause)};
}

/** With two frames or more to a step, the knots glide. */
function frameAt(seconds: number, position: number, {fps}: Plan, {speed}: Timing): RecordingFrame {
	const step = speed * 2 <= fps ? Math.ceil(position - 1e-9) : Math.round(position);
	if (speed * 2 > fps || step - position < 1e-9) return {seconds, step};
	return {seconds, step, glide: {from: {step: step - 1}, part: 1 - (step - position), seconds: 1 / speed}};
}

/** Frames are evenly spaced, and never closer than `fps` allows. */
export function framesOf(plan: Plan, timing: Timing): RecordingFrame[] {
	const {from, to, fps, parting} = plan;
	const playing = timing.duration - timing.hold - timing.pause;
	const last = Math.max(1, Math.floor(playing * fps + 1e-9));
	const frames = Array.from({length: last + 1}, (_, frame) =>
		frameAt((playing * frame) / last, from + ((to - from) * frame) / last, plan, timing),
	);
	if (parting === undefined || timing.pause === 0) return frames;

	const at = frames.findIndex(({step, glide}) => step - Number(Boolean(glide)) >= parting);
	const later = frames.slice(at).map((frame) => ({...frame, seconds: frame.seconds + timing.pause}));
	return [...frames.slice(0, at), {seconds: frames[at].seconds, step: parting, parting: true}, ...later];
}
