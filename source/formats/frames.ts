/** When each frame of a recording is shown, and which step it has. */
import {stepAt} from '../board/pacing.js';
import type {Glide} from '../board/scene.js';
import {UserError} from '../common/errors.js';
import type {Work} from '../common/work.js';
import type {Comparison} from '../rope/comparison.js';
import {findFirstDifference} from '../rope/search.js';

/** `atDifference` marks the frame on which a comparison pauses, at the first difference. */
export type RecordingFrame = {seconds: number; step: number; glide?: Glide; atDifference?: boolean};

/** The steps to record, and either the length in seconds or the steps a second. The speed is even, unless it `gathersSpeed`. */
export type RecordingPlan = {from: number; to: number; fps: number; gathersSpeed?: boolean} & (
	| {duration: number}
	| {speed: number}
);

export type Recording = {frames: RecordingFrame[]; duration: number; speed: number; pauseStep?: number};

/** The seconds spent on moving, on the pause at a difference, and on the last frame. */
type Timing = {playing: number; pause: number; hold: number};

const longestRecording = 600;
const [longestHold, longestPause] = [2, 3.5];
const leastPlaying = 0.08;

/** The last frame is held for a fifth of the duration, and a pause takes a third, each up to a limit. */
function timingOf(plan: RecordingPlan, hasPause: boolean): Timing {
	if ('speed' in plan) {
		const playing = Math.max(leastPlaying, (plan.to - plan.from) / plan.speed);
		return {playing, pause: hasPause ? longestPause : 0, hold: Math.min(longestHold, playing / 4)};
	}
	const hold = Math.min(longestHold, plan.duration / 5);
	const pause = hasPause && plan.duration >= 1 ? Math.min(longestPause, plan.duration / 3) : 0;
	return {playing: plan.duration - hold - pause, pause, hold};
}

const roundingError = 1e-9;

/** `position` is in steps, and may be between two. The knots glide if a step lasts two frames or more. */
function frameAt(seconds: number, position: number, speed: number, fps: number): RecordingFrame {
	if (speed * 2 > fps) return {seconds, step: Math.round(position)};
	const step = Math.ceil(position - roundingError);
	if (step - position < roundingError) return {seconds, step};
	const glide = {from: {step: step - 1}, progress: 1 - (step - position), seconds: 1 / speed};
	return {seconds, step, glide};
}

/** Inserts a frame at a step, and delays those after it. */
function withPause(frames: RecordingFrame[], pauseStep: number, pause: number): RecordingFrame[] {
	const index = frames.findIndex(({step, glide}) => (glide ? step - 1 : step) >= pauseStep);
	const later = frames.slice(index).map((frame) => ({...frame, seconds: frame.seconds + pause}));
	const paused = {seconds: frames[index].seconds, step: pauseStep, atDifference: true};
	return [...frames.slice(0, index), paused, ...later];
}

/** Frames are evenly spaced, and never closer than `fps` allows. */
export function* planFrames(plan: RecordingPlan, comparison: Comparison | undefined): Work<Recording> {
	const {from, to, fps} = plan;
	const difference = comparison
		? yield* findFirstDifference(comparison.journey, comparison.compared, from, to)
		: 'none';
	const pauseStep = difference === 'none' ? undefined : difference;
	const {playing, pause, hold} = timingOf(plan, pauseStep !== undefined);
	const speed = 'speed' in plan ? plan.speed : (to - from) / playing;
	const duration = 'duration' in plan ? plan.duration : playing + hold + pause;
	if (duration > longestRecording) {
		throw new UserError(
			`at --speed ${speed} this would last ${Math.ceil(duration)} s, past the limit of ${longestRecording}; raise --speed, or end sooner with --to`,
		);
	}

	const last = Math.max(1, Math.floor(playing * fps + roundingError));
	const positionOf = (frame: number): number =>
		from +
		(plan.gathersSpeed ? stepAt((playing * frame) / last, to - from, playing) : ((to - from) * frame) / last);
	const frames = Array.from({length: last + 1}, (_, frame) => {
		const speedNow = plan.gathersSpeed ? (positionOf(frame + 1) - positionOf(frame)) * fps : speed;
		return frameAt((playing * frame) / last, positionOf(frame), speedNow, fps);
	});
	return {
		frames: pauseStep && pause > 0 ? withPause(frames, pauseStep, pause) : frames,
		duration,
		speed,
		pauseStep,
	};
}
