// A terminal that loses replies. Its clock is the test's, and moves only while the code under test waits.
import {PassThrough} from 'node:stream';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Terminal} from '../../source/terminal/terminal.js';

const clock = vi.hoisted(() => ({now: 0, onWait: () => {}}));

vi.mock('node:timers/promises', () => ({
	async setTimeout(milliseconds) {
		clock.now += milliseconds;
		clock.onWait();
	},
}));

/** A terminal that has answered its first question, and answers no other unless the test does. */
function answeredOnce() {
	const now = vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
	clock.onWait = () => {};
	let written = '';
	const output = {
		write(text, done) {
			written += text;
			done?.();
		},
	};
	const keyboard = Object.assign(new PassThrough(), {setRawMode: () => keyboard});
	const terminal = new Terminal(output, keyboard, {fullScreen: true});
	onTestFinished(async () => {
		await terminal.close();
		now.mockRestore();
	});
	const reply = () => keyboard.emit('data', '\x1b[?62;c');
	terminal.setMouse(true);
	terminal.ask('');
	reply();
	return {terminal, reply, questions: () => written.split('\x1b[c').length - 1};
}

/** How long each of some calls waits, by the test's clock. */
async function waitsOf(call, count = 1) {
	const waits = [];
	while (waits.length < count) {
		const started = clock.now;
		await call();
		waits.push(clock.now - started);
	}
	return waits;
}

test('after one wait in vain, no frame waits or asks again, and neither does leaving', async () => {
	const {terminal, questions} = answeredOnce();
	expect(await waitsOf(() => terminal.caughtUp(), 9)).toEqual([0, 0, 5000, 0, 0, 0, 0, 0, 0]);
	expect(await waitsOf(() => terminal.close())).toEqual([0]);
	expect(questions()).toBe(4);
});

test('a terminal that is only slow is waited for at every frame', async () => {
	const {terminal, reply} = answeredOnce();
	clock.onWait = () => clock.now % 2000 === 0 && reply();
	clock.now = 0;
	expect(await waitsOf(() => terminal.caughtUp(), 6)).toEqual([0, 0, 2000, 2000, 2000, 2000]);
});

test('leaving waits a second for a lost reply, if the terminal has kept up until then', async () => {
	const {terminal} = answeredOnce();
	await terminal.caughtUp();
	expect(await waitsOf(() => terminal.close())).toEqual([1000]);
});

test('leaving waits for the replies of a terminal that has been slow', async () => {
	const {terminal, reply} = answeredOnce();
	clock.onWait = () => clock.now % 800 === 0 && reply();
	clock.now = 0;
	await waitsOf(() => terminal.caughtUp(), 3);
	expect(await waitsOf(() => terminal.close())).toEqual([3 * 800]);
});

test('replies that come after the wait was given up are still not keys', async () => {
	const {terminal, reply} = answeredOnce();
	await waitsOf(() => terminal.caughtUp(), 3);
	reply();
	expect(terminal.keys.read()).toBeNull();
});
