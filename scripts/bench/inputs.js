const maxSteps = 10_000_000;

function* randomMotions(longest) {
	for (let state = 9, index = 0; ; index++) {
		const below = (limit) => {
			state = (state * 48_271) % 2_147_483_647;
			return state % limit;
		};
		yield ['RULD'[below(4)], 1 + below(longest(index))];
	}
}

/** Distances grow from 2 to 19 over every 2,000 lines, as a real input's do. */
const realistic = () => randomMotions((index) => 2 + Math.floor(((index % 2000) / 2000) * 18));

/** A source's motions as text, up to a number of steps or of lines. */
function textOf(source, {steps = maxSteps, lines = maxSteps}) {
	const parts = [];
	let left = steps;
	for (const [direction, distance] of source) {
		if (left === 0 || parts.length === lines) break;
		parts.push(`${direction} ${Math.min(distance, left)}\n`);
		left -= Math.min(distance, left);
	}
	return parts.join('');
}

function* endless(motionAt) {
	for (let index = 0; ; index++) yield motionAt(index);
}

export const realisticInput = (limit) => textOf(realistic(), limit);

/** The shapes that are hardest on memory, each as a function of its number of steps. */
export const shapes = {
	'random walk': (steps) =>
		textOf(
			randomMotions(() => 1),
			{steps},
		),
	'straight line': (steps) => `R ${steps}\n`,
	'line, a step a motion': (steps) => 'R 1\n'.repeat(steps),
	corner: (steps) => `R ${steps / 2}\nU ${steps / 2}\n`,
	spiral: (steps) =>
		textOf(
			endless((index) => ['RULD'[index % 4], 1 + (index >> 1)]),
			{steps},
		),
	'back and forth': (steps) =>
		textOf(
			endless((index) => ['RL'[index % 2], 20]),
			{steps},
		),
};
