import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Player} from '../../examples/minimal-player.js';
import {root} from '../../scripts/pty.js';
import {exampleText, keys, node, onTerminal} from '../support/run.js';

/** The player on the small example, with a timer that moves only when the test says so. */
function start() {
	vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
	const {stdin, lastFrame, unmount} = render(<Player input={exampleText('small')} />);
	onTestFinished(() => {
		unmount();
		vi.useRealTimers();
	});
	const screen = () => stripVTControlCharacters(lastFrame());
	// Not expect.poll, which would move the fake timer while it waits.
	const until = async (condition) => {
		while (!condition()) await new Promise(setImmediate);
	};
	const press = async (key, expected) => {
		await until(() => stdin.listenerCount('readable') > 0);
		stdin.write(key);
		await until(() => screen().includes(expected));
	};
	return {screen, until, press};
}

test('the arrow keys step, and the board stays centred on the head', async () => {
	const {screen, press} = start();
	for (const step of [1, 2, 3, 4]) await press(keys.right, `paused  step ${step}/24`);
	await press(keys.left, 'step 3/24');
	expect(screen().split('\n')[8]).toBe(`│ ${'. '.repeat(12)}3 2 1 H ${'. '.repeat(15)}│`);
});

test('the timer plays at the chosen speed, and stops while paused', async () => {
	const {screen, until, press} = start();
	await press(keys.down, 'speed 4/s');
	await press(' ', 'paused');
	await until(() => vi.getTimerCount() === 0);
	await press(' ', 'playing');
	await until(() => vi.getTimerCount() === 1);
	vi.advanceTimersByTime(1000);
	await until(() => !screen().includes('step 0/'));
	expect(screen()).toContain('playing  step 4/24');
});

test('the end shows the visited map for the chosen knots', async () => {
	const {screen, until, press} = start();
	for (let knots = 9; knots >= 2; knots--) await press('[', `knots ${knots}`);
	vi.advanceTimersByTime(3000);
	await until(() => screen().includes('finished'));
	expect(screen()).toContain('..##..\n...##.\n.####.\n....#.\ns###..\nfinished  step 24/24  visited 13');
});

test('it runs on a terminal', async () => {
	const player = onTerminal([node, '--import', 'tsx', 'examples/minimal-player.tsx'], {cwd: root});
	await player.until(/step [1-9]\d*\/96/);
	player.type('q');
	expect((await player.exited).exitCode).toBe(0);
});
