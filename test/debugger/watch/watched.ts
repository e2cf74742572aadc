import {spawnSync} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {basename, join, resolve} from 'node:path';
import which from 'which';
import {cleanEnv} from '../../../scripts/pty.js';
import {watchedLines} from '../../../source/debugger/report/failure.js';
import {restrict} from '../../../source/debugger/run/restrictions.js';
import {watchProgram} from '../../../source/debugger/watch/index.js';
import {Motions, motionsText} from '../../../source/motions/motions.js';
import {shorthand} from '../../../source/motions/samples.js';
import {folder, node} from '../../support/run.js';

/** Another interpreter can be tried by setting one of these. */
export const python = process.env.ROPE_TEST_PYTHON ?? which.sync('python3', {nothrow: true});
export const nodeToWatch = process.env.ROPE_TEST_NODE ?? node;

const place = ({file, line}) => `${basename(file)}:${line}`;

/**
 * Watches a program that reads input.txt and prints its answer last. The first file is the one that is run.
 * `bugs` has the lines that are commented with "bug", `shown` those that are listed, and `said` the report on one line.
 */
export async function watch(files, input, knots, {flags = [], env = {}} = {}) {
	const cwd = folder(files);
	const [main] = Object.keys(files);
	const scratch = folder();
	const restrictions = await restrict(scratch, true);
	const outputs = [];
	async function answerOn(motions, options) {
		writeFileSync(join(cwd, 'input.txt'), motionsText(motions));
		const base = {...cleanEnv, TMPDIR: scratch, PYTHONDONTWRITEBYTECODE: '1', ...env};
		Object.assign(base, restrictions.variables(base));
		const {stdout, status} = spawnSync(main.endsWith('.py') ? python : nodeToWatch, [...flags, main], {
			cwd,
			env: {...base, ...options?.variables},
			encoding: 'utf8',
		});
		outputs.push(stdout);
		return status === 0 ? Number(stdout.trim().split('\n').at(-1)) : undefined;
	}
	const motions = shorthand(input);
	const program = {
		sourceFiles: [join(cwd, main)],
		scratchFolder: scratch,
		userSource(seen) {
			const path = resolve(cwd, seen);
			return path.startsWith(cwd) ? {path, text: readFileSync(path, 'utf8')} : undefined;
		},
	};
	const answer = await answerOn(motions);
	const watched = await watchProgram(program, {
		motions: Motions.of(motions),
		lengths: [knots].flat(),
		answer,
		answerOn,
	});
	const bugs = Object.entries(files).flatMap(([file, text]) =>
		text
			.split('\n')
			.flatMap((line, index) => (/(#|\/\/) bug/.test(line) ? [place({file, line: index + 1})] : [])),
	);
	const {where = [], ran = []} = watched ?? {};
	const report = watched
		? watchedLines({...watched, ran: ran.map((line) => ({...line, file: basename(line.file)}))}).join('\n')
		: '';
	return {
		watched,
		bugs,
		where: where.map(place),
		shown: ran.map(place),
		marked: ran.filter(({isMarked}) => isMarked).map(({text}) => text.trim()),
		outputs,
		report,
		said: report.replace(/\s+/g, ' '),
	};
}

/** `source` with each key replaced by its value. */
export const edited = (source, edits) =>
	Object.entries(edits).reduce((text, [from, to]) => {
		if (!text.includes(from)) throw new Error(`The program has no ${from}`);
		return text.replace(from, () => to);
	}, source);

export const inPython = `def sign(n):
    return (n > 0) - (n < 0)

def follow(head, tail):
    dx, dy = head[0] - tail[0], head[1] - tail[1]
    if abs(dx) < 2 and abs(dy) < 2:
        return tail
    if abs(dx) == 2:
        return (tail[0] + sign(dx), tail[1] + sign(dy))
    return (head[0], tail[1] + sign(dy))

def solve(lines, length):
    knots = [(0, 0)] * length
    seen = {(0, 0)}
    for line in lines:
        distance = int(line[2:])
        dx, dy = {"R": (1, 0), "L": (-1, 0), "U": (0, 1), "D": (0, -1)}[line[0]]
        for _ in range(distance):
            knots[0] = (knots[0][0] + dx, knots[0][1] + dy)
            for i in range(1, length):
                knots[i] = follow(knots[i - 1], knots[i])
            seen.add(knots[-1])
    return len(seen)

lines = open("input.txt").read().splitlines()
print(solve(lines, 2))
print(solve(lines, 10))
`;

export const inJavaScript = `const fs = require('node:fs');

function follow(head, tail) {
  const dx = head.x - tail.x;
  const dy = head.y - tail.y;
  if (Math.abs(dx) > 1) {
    tail.x += Math.sign(dx);
    tail.y += Math.sign(dy);
  } else if (Math.abs(dy) > 1) {
    tail.x = head.x;
    tail.y += Math.sign(dy);
  }
}

const knots = Array.from({length: 10}, () => ({x: 0, y: 0}));
const seen = new Set();
function pull(line) {
  for (let step = 0; step < Number(line.slice(2)); step++) {
    if (line[0] === 'R') knots[0].x++;
    if (line[0] === 'L') knots[0].x--;
    if (line[0] === 'U') knots[0].y--;
    if (line[0] === 'D') knots[0].y++;
    for (let i = 1; i < knots.length; i++) follow(knots[i - 1], knots[i]);
    const {x, y} = knots.at(-1);
    seen.add(x + ',' + y);
  }
}
fs.readFileSync('input.txt', 'utf8').trim().split('\\n').forEach(pull);
console.log(seen.size);
`;

/** On these edits a gap of two on both axes is closed wrongly, which `doubleGap` shows with 10 knots. */
export const pythonSnaps = {'tail[1] + sign(dy))': 'head[1])  # bug'};
export const javaScriptSnaps = {'tail.y += Math.sign(dy);': 'tail.y = head.y; // bug'};
export const doubleGap = 'R6 U9 R3';

export const pythonWith = (edits) => ({'day9.py': edited(inPython, edits)});
export const javaScriptWith = (edits) => ({'day9.js': edited(inJavaScript, edits)});
