import {expect, test} from 'vitest';
import {firstConfirmed} from '../../../source/debugger/explain/confirm.js';

/** Whether a hypothesis is confirmed, where an input is a word and only the word `bad` refutes it. */
async function confirms({before = [], testInputs = ['a', 'b'], runsLeft = 9, isSpecific = true}) {
	const all = before.map((text) => ({text}));
	const context = {timeUsed: 0, showProgress() {}};
	const trials = {
		all,
		context,
		async try(text) {
			context.timeUsed = Number(--runsLeft === 0);
			all.push({text});
			return {text};
		},
	};
	const hypothesis = {
		isRefutedBy: ({text}) => text === 'bad',
		testInputs: () => testInputs,
		isTestedBy: ({text}) => text !== 'irrelevant',
		testsNeeded: 2,
		isSpecific: () => isSpecific,
		describe: () => ({id: 'clue'}),
	};
	return (await firstConfirmed([hypothesis], trials)) !== undefined;
}

test.each([
	['it passes enough tests', {}, true],
	['an earlier run contradicts it', {before: ['bad']}, false],
	['a test contradicts it', {testInputs: ['a', 'b', 'bad']}, false],
	['too few runs could have contradicted it', {testInputs: ['a', 'irrelevant']}, false],
	['the time runs out first', {runsLeft: 1}, false],
	['it does not single out a cause', {isSpecific: false}, false],
])('a hypothesis where %s', async (_name, setting, isConfirmed) => {
	expect(await confirms(setting)).toBe(isConfirmed);
});
