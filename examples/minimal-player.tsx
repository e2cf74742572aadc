/** @jsxRuntime automatic */
// The smallest useful player: state, a timer, keys and a board, in plain Ink. docs/architecture.md starts here.
// Run it in a clone with: npm run minimal-player -- examples/larger.txt
import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {Box, render, Text, useApp, useInput} from 'ink';
import {useEffect, useMemo, useState} from 'react';
import {type Point, simulate} from 'rope-bridge';

const width = 31;
const height = 15;

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** The cells around the head, with y growing upwards. */
function Viewport({knots, visited}: {knots: Point[]; visited: Point[]}) {
	const symbols = new Map<string, string>();
	for (const [x, y] of visited) symbols.set(`${x},${y}`, '#');
	// From the tail to the head, so that a knot covers those behind it.
	for (let knot = knots.length - 1; knot >= 0; knot--) {
		symbols.set(knots[knot].join(','), knot === 0 ? 'H' : String(knot));
	}

	const [headX, headY] = knots[0];
	const left = headX - Math.floor(width / 2);
	const top = headY + Math.floor(height / 2);
	const rows = Array.from({length: height}, (_, row) =>
		Array.from({length: width}, (_, column) => symbols.get(`${left + column},${top - row}`) ?? '.'),
	);
	return (
		<Box flexDirection="column" borderStyle="round" paddingX={1} alignSelf="flex-start">
			{rows.map((cells, row) => (
				<Text key={row}>{cells.join(' ')}</Text>
			))}
		</Box>
	);
}

export function Player({input}: {input: string}) {
	const {exit} = useApp();
	const [step, setStep] = useState(0);
	const [playing, setPlaying] = useState(true);
	const [speed, setSpeed] = useState(8);
	const [knotCount, setKnotCount] = useState(10);

	// The library does the puzzle. The app only decides which step to show.
	const run = useMemo(() => simulate(input, {knots: knotCount}), [input, knotCount]);
	const finished = step === run.steps;

	// The timer exists only while the rope moves, and restarts when the speed changes.
	useEffect(() => {
		if (!playing || finished) return;
		const timer = setInterval(() => setStep((now) => Math.min(now + 1, run.steps)), 1000 / speed);
		return () => clearInterval(timer);
	}, [playing, finished, speed, run.steps]);

	function stepBy(steps: number) {
		setPlaying(false);
		setStep((now) => clamp(now + steps, 0, run.steps));
	}

	useInput((character, key) => {
		if (character === ' ') setPlaying((now) => !now);
		if (key.rightArrow) stepBy(1);
		if (key.leftArrow) stepBy(-1);
		if (key.upArrow) setSpeed((now) => Math.min(now * 2, 64));
		if (key.downArrow) setSpeed((now) => Math.max(now / 2, 1));
		if (character === ']') setKnotCount((now) => Math.min(now + 1, 10));
		if (character === '[') setKnotCount((now) => Math.max(now - 1, 1));
		if (character === 'q') exit();
	});

	const {knots, visited} = run.at(step);
	const mode = playing ? 'playing' : 'paused';
	return (
		<Box flexDirection="column">
			{finished ? (
				<Text color="cyan">{run.map()}</Text>
			) : (
				<Viewport knots={knots} visited={run.cells(step)} />
			)}
			<Text>
				<Text bold>{finished ? 'finished' : mode}</Text>
				{`  step ${step}/${run.steps}  visited ${visited}  knots ${knotCount}  speed ${speed}/s`}
			</Text>
			<Text dimColor>space pause · ← → step · ↑ ↓ speed · [ ] knots · q quit</Text>
		</Box>
	);
}

// Start only when this file is run, and not when a test imports it.
if (process.argv[1] === fileURLToPath(import.meta.url)) {
	const file = process.argv[2] ?? new URL('larger.txt', import.meta.url);
	render(<Player input={readFileSync(file, 'utf8')} />);
}
