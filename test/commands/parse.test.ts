import {expect, test} from 'vitest';
import {commands} from '../../source/commands/index.js';
import {parseArguments} from '../../source/commands/shared/parse.js';

function parse(line) {
	const {command, flags, file, rest} = parseArguments(line.split(' '), commands);
	return [command.name, flags, file, rest.join(' ')];
}

test.each([
	['-k2 solve 2022', 'solve', {knots: 2}, '2022'],
	['--knots 2 solve -', 'solve', {knots: 2}, '-'],
	[
		'solve -k=2 --every-knot --no-color',
		'solve',
		{knots: 2, 'every-knot': true, 'no-color': true},
		undefined,
	],
	['solve --ascii true', 'solve', {ascii: true}, './true'],
	['solve --knots=2 -- -x', 'solve', {knots: 2}, '-x'],
	['-- solve', '', {}, 'solve'],
	['map -o map.png 007', 'map', {output: 'map.png'}, '007'],
	['map -o -x.png', 'map', {output: '-x.png'}, undefined],
	['map --output - a', 'map', {output: '-'}, 'a'],
	['map --title "a" -o b', 'map', {title: '"a"', output: 'b'}, undefined],
	['-o solve map', 'map', {output: 'solve'}, undefined],
	['help map', 'map', {help: true}, undefined],
	['map --bad -k x -k y -h', 'map', {help: true}, undefined],
])('rope %s', (line, name, flags, file) => {
	expect(parse(line)).toEqual([name, flags, file, '']);
});

test.each([
	['-- python3 day9.py -h', {}, undefined, 'python3 day9.py -h'],
	['mine --json -- ./day9 -- {}', {json: true}, 'mine', './day9 -- {}'],
	['-k 2 python3 day9.py --their-flag -h', {knots: 2}, undefined, 'python3 day9.py --their-flag -h'],
	['--json true', {json: true}, undefined, 'true'],
	['cargo run -- input.txt', {}, undefined, 'cargo run -- input.txt'],
	['python3 -u -- day9.py', {}, undefined, 'python3 -u -- day9.py'],
	['./day9 --knots 2 input.txt', {}, undefined, './day9 --knots 2 input.txt'],
	['input.txt --knots 2 python3 day9.py -k 3', {knots: 2}, 'input.txt', 'python3 day9.py -k 3'],
	['input.txt npm start -- x', {}, 'input.txt', 'npm start -- x'],
])('rope check %s', (line, flags, file, rest) => {
	expect(parse(`check ${line}`)).toEqual(['check', flags, file, rest]);
});
