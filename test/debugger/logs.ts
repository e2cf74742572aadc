import {exampleText} from '../support/run.js';
import {solve} from './fake-program.js';

/** What a solution prints, if it prints its rope at the end of each step. `bug` is as for `solve`. */
export function logOf({
	input = exampleText('larger'),
	knots = 10,
	bug = {},
	write = (rope) => rope.join(' '),
} = {}) {
	const lines = [];
	solve(input, knots, {...bug, each: (rope) => lines.push(`rope ${write(rope)}\n`)});
	return lines.join('');
}
