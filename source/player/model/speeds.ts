/** Speeds, in steps a second. */

export const maxSpeed = 1_000_000;

const speeds = [1, 2, 3, 5, 10, 20, 30, 60, 120, 300, 600, 1000, 3000, 10_000, 30_000, 100_000, 300_000];

export const faster = (speed: number): number => speeds.find((each) => each > speed) ?? maxSpeed;

export const slower = (speed: number): number => speeds.findLast((each) => each < speed) ?? 1;

/** 3 and 5 for the puzzle's examples, 60 for a real input, and enough that no run takes much over three minutes. */
export const defaultSpeed = (steps: number): number => faster(Math.max(2, Math.sqrt(steps) / 2, steps / 200));

/** Up to this speed a step lasts three frames or more, and the knots glide. */
export const maxGlideSpeed = 20;
