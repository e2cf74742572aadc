// The rope in the plainest terms, sharing nothing with the source.
import fc from 'fast-check';

const moves = {R: [1, 0], L: [-1, 0], U: [0, 1], D: [0, -1]};

/** The rope after every step, from step 0. */
export function history(motions, knots) {
	const ropes = [Array.from({length: knots}, () => [0, 0])];
	for (const {direction, distance} of motions) {
		for (let step = 0; step < distance; step++) {
			const rope = ropes.at(-1).map((knot) => [...knot]);
			rope[0] = [rope[0][0] + moves[direction][0], rope[0][1] + moves[direction][1]];
			for (let knot = 1; knot < knots; knot++) {
				const [dx, dy] = [rope[knot - 1][0] - rope[knot][0], rope[knot - 1][1] - rope[knot][1]];
				if (Math.abs(dx) > 1 || Math.abs(dy) > 1)
					rope[knot] = [rope[knot][0] + Math.sign(dx), rope[knot][1] + Math.sign(dy)];
			}
			ropes.push(rope);
		}
	}
	return ropes;
}

/** The tail's cells as `x,y`, in order of first visit. */
export const visited = (ropes) => [...new Set(ropes.map((rope) => String(rope.at(-1))))];

export const motionsIn = (text) =>
	[...text.matchAll(/(\w) (\d+)/g)].map(([, direction, distance]) => ({
		direction,
		distance: Number(distance),
	}));

export const countFor = (text, knots) => visited(history(motionsIn(text), knots)).length;

export const anyMotions = (longest = 30, maxLength = 40) =>
	fc.array(fc.record({direction: fc.constantFrom(...'RULD'), distance: fc.integer({min: 1, max: longest})}), {
		minLength: 1,
		maxLength,
		size: 'max',
	});
