// A wrong solution that prints its rope, as someone who is stuck might. `rope diagnose --log` finds the step.
import {readFileSync} from 'node:fs';

const moves = {R: [1, 0], L: [-1, 0], U: [0, -1], D: [0, 1]};
const rope = Array.from({length: 10}, () => ({x: 0, y: 0}));
const visited = new Set();

function follow(knot, leader) {
	const [dx, dy] = [leader.x - knot.x, leader.y - knot.y];
	if (Math.abs(dx) + Math.abs(dy) === 3) {
		knot.x += Math.sign(dx);
		knot.y += Math.sign(dy);
	} else if (Math.abs(dx) > 1) knot.x += Math.sign(dx);
	else if (Math.abs(dy) > 1) knot.y += Math.sign(dy);
}

for (const [line, direction, distance] of readFileSync(process.argv[2] ?? 0, 'utf8').matchAll(
	/(\w) (\d+)/g,
)) {
	console.log(`== ${line} ==`);
	for (let step = 0; step < Number(distance); step++) {
		rope[0].x += moves[direction][0];
		rope[0].y += moves[direction][1];
		for (let knot = 1; knot < rope.length; knot++) follow(rope[knot], rope[knot - 1]);
		visited.add(`${rope[9].x},${rope[9].y}`);
		console.log('rope', rope.map(({x, y}) => `${x},${y}`).join(' '));
	}
}

console.log(`Part 2: ${visited.size}`);
