// This passes both of the puzzle's examples and is wrong on real inputs. Can you see why before `rope` tells you?
import {readFileSync} from 'node:fs';

const rope = Array.from({length: 10}, () => [0, 0]);
const trails = rope.map(() => new Set(['0,0']));

function follow([x, y], [leaderX, leaderY]) {
	if (Math.abs(leaderY - y) > 1) {
		return [leaderX, y + Math.sign(leaderY - y)];
	}
	if (Math.abs(leaderX - x) > 1) {
		return [x + Math.sign(leaderX - x), leaderY];
	}
	return [x, y];
}

const input = readFileSync(process.argv[2] ?? 0, 'utf8');
for (const [, direction, distance] of input.matchAll(/(\w) (\d+)/g)) {
	for (let left = Number(distance); left > 0; left--) {
		rope[0]['RL'.includes(direction) ? 0 : 1] += 'RU'.includes(direction) ? 1 : -1;
		for (let index = 1; index < rope.length; index++) {
			rope[index] = follow(rope[index], rope[index - 1]);
			trails[index].add(String(rope[index]));
		}
	}
}

console.log(`Part 1: ${trails[1].size}`);
console.log(`Part 2: ${trails[9].size}`);
