import {constants} from 'node:os';
import {expect} from 'vitest';
import {example, play, unixTest} from '../support/run.js';

unixTest.each(['SIGQUIT', 'SIGUSR2', 'SIGALRM', 'SIGVTALRM', 'SIGXCPU'])(
	'the player leaves the alternate screen and exits normally after %s',
	async (signal) => {
		const player = play([example('generated')]);
		await player.until('playing');
		player.child.kill(signal);
		// A normal exit is what restores the terminal's modes. A process that the signal kills has status 0 here.
		expect((await player.exited).exitCode).toBe(128 + constants.signals[signal]);
		expect(player.text).not.toContain('playing');
	},
);
