import {symlinkSync} from 'node:fs';
import {expect, onTestFinished, test, vi} from 'vitest';
import {withInterpreter} from '../../../source/debugger/run/command.js';
import {runProcess} from '../../../source/debugger/run/process.js';
import {folder, node, unixTest} from '../../support/run.js';

// This is how an App Execution Alias looks on Windows: it can be read and started, but `which` does not find it,
// and cross-spawn reports its exit status of 1 as a missing file.
vi.mock('../../../source/common/files.js', async (original) => ({
	...(await original()),
	onWindows: true,
}));
vi.mock('which', () => ({default: {sync: () => null}}));
vi.mock('cross-spawn', () => ({
	default() {
		throw Object.assign(new Error('spawn ENOENT'), {code: 'ENOENT'});
	},
}));

function withOnPath(files) {
	const tools = folder(files);
	vi.stubEnv('PATH', tools);
	onTestFinished(() => void vi.unstubAllEnvs());
	return tools;
}

test('Python from the Store is chosen when there is no other', () => {
	const file = `${withOnPath({'python.exe': '', 'day9.py': ''})}/day9.py`;
	expect(withInterpreter([file])).toEqual(['python', file]);
});

unixTest('its exit status of 1 is a crash', async () => {
	const cwd = withOnPath({'python.exe': ''});
	symlinkSync(node, `${cwd}/python`);
	const ignore = () => {};
	const launch = {cwd, env: {PATH: cwd}, stdin: 'ignore', seconds: 60, onGroup: ignore};
	const words = ['python', '-e', 'process.exit(1)'];
	const {failure} = await runProcess({...launch, words, onOutput: {stdout: ignore, stderr: ignore}});
	expect(failure).toMatchObject({kind: 'crash', detail: 'exited with status 1'});
});
