// This passes both of the puzzle's examples and is wrong on real inputs. Can you see why before `rope` tells you?
import {readFileSync} from 'node:fs';

const rope = Array.from({length: 10}, () => [0, 0]);
const trails = rope.map(() => new Set(['0,0']));

for (const [, direction, distance] of readFileSync(process.argv[2] ?? 0, 'utf8').matchAll(/(\w) (\d+)/g)) {
	for (let left = Number(distance); left > 0; left--) {
		rope[0]['RL'.includes(direction) ? 0 : 1] += 'RU'.includes(direction) ? 1 : -1;
		for (let index = 1; index < rope.length; index++) {
			const [[leaderX, leaderY], [x, y]] = [rope[index - 1], rope[index]];
			if (Math.abs(leaderY - y) > 1) rope[index] = [leaderX, y + Math.sign(leaderY - y)];
			else if (Math.abs(leaderX - x) > 1) rope[index] = [x + Math.sign(leaderX - x), leaderY];
			trails[index].add(String(rope[index]));
		}
	}
}

console.log(`Part 1: ${trails[1].size}`);
console.log(`Part 2: ${trails[9].size}`);
