/** When a frame of a recording is shown, and which step it holds. */
export type Cue = {seconds: number; step: number};

/** Evenly spaced frames from one step to another, leaving the end of the duration to hold the last. */
export function cuesOf(from: number, to: number, duration: number, fps: number): Cue[] {
	const hold = Math.min(2, duration / 5);
	const last = Math.max(1, Math.round((duration - hold) * fps));
	return Array.from({length: last + 1}, (_, frame) => ({
		seconds: Math.min(frame / fps, duration - hold),
		step: from + Math.round(((to - from) * frame) / last),
	}));
}
