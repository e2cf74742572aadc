import {expect, vi} from 'vitest';
import {runProcess} from '../../../source/debugger/run/process.js';
import {countdown} from '../../../source/debugger/run/time-limit.js';
import {folder, unixTest} from '../../support/run.js';

vi.mock('../../../source/debugger/run/time-limit.js', {spy: true});

/** How many seconds were allowed for a script's output after it ended. */
async function secondsAllowed(script) {
	await runProcess({
		words: ['sh', '-c', script],
		cwd: folder(),
		env: process.env,
		stdin: 'ignore',
		seconds: 60,
		onOutput: {stdout() {}, stderr() {}},
		onGroup() {},
	});
	return countdown.mock.lastCall[0];
}

unixTest('a child that is left running is waited for in full only once', async () => {
	expect(await secondsAllowed('sleep 30 &')).toBe(1);
	expect(await secondsAllowed('sleep 30 &')).toBe(0.05);
});
