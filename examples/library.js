// The library in use: node examples/library.js [file]
import {readFileSync} from 'node:fs';
import {parse, simulate, solve} from 'rope-bridge';

const input = readFileSync(process.argv[2] ?? new URL('small.txt', import.meta.url));
const {part1, part2} = solve(input);
console.log(`${parse(input).length} motions; part 1 is ${part1} and part 2 is ${part2}.`);

// A run can be asked about any step, in any order.
const run = simulate(input, {knots: 2});
const halfway = run.at(Math.floor(run.steps / 2));
console.log(
	`\nAt step ${halfway.step}, on line ${halfway.line}, the tail has visited ${halfway.visited} cells:\n`,
);
console.log(run.board(halfway.step));

// It can also be stepped through.
let farthest = 0;
for (const {knots} of run) {
	const [x, y] = knots.at(-1);
	farthest = Math.max(farthest, Math.abs(x) + Math.abs(y));
}
console.log(`\nThe tail gets at most ${farthest} cells from the start.`);

// A rule of your own, from a knot's gap to its move, can be held against the right one.
const mine = ([x, y]) => (Math.abs(x) > 1 ? [Math.sign(x), y] : Math.abs(y) > 1 ? [x, Math.sign(y)] : [0, 0]);
const motions = parse('R 5\nU 8');
const right = simulate(motions);
const firstWrong = [...simulate(motions, {rule: mine})].find(
	({step, knots}) => String(knots) !== String(right.at(step).knots),
);
console.log(`My own rule goes wrong at step ${firstWrong.step} of R 5, U 8.`);
