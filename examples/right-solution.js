// A correct solution. It reads the file that it is given, or stdin.
import {readFileSync} from 'node:fs';

const moves = {R: [1, 0], L: [-1, 0], U: [0, 1], D: [0, -1]};
const lines = readFileSync(process.argv[2] ?? 0, 'utf8')
	.trim()
	.split('\n');

function visited(length) {
	const rope = Array.from({length}, () => ({x: 0, y: 0}));
	const cells = new Set(['0,0']);
	for (const line of lines) {
		const [direction, distance] = line.split(' ');
		for (let step = 0; step < Number(distance); step++) {
			rope[0].x += moves[direction][0];
			rope[0].y += moves[direction][1];
			for (let knot = 1; knot < length; knot++) follow(rope[knot], rope[knot - 1]);
			cells.add(`${rope.at(-1).x},${rope.at(-1).y}`);
		}
	}
	return cells.size;
}

function follow(knot, leader) {
	const [dx, dy] = [leader.x - knot.x, leader.y - knot.y];
	if (Math.abs(dx) > 1 || Math.abs(dy) > 1) {
		knot.x += Math.sign(dx);
		knot.y += Math.sign(dy);
	}
}

console.log(`Part 1: ${visited(2)}`);
console.log(`Part 2: ${visited(10)}`);
