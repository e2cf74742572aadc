// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import {spawnSync} from 'node:child_process';
import {existsSync, readdirSync, statSync} from 'node:fs';
import {fileURLToPath} from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const changedAt = (path) => statSync(path, {throwIfNoEntry: false})?.mtimeMs ?? 0;

if (!existsSync('node_modules/esbuild') || !existsSync('node_modules/ink')) {
	console.error('Installing the build tools...');
	// `npm install --global` passes its settings down to this script, and leaves out dev dependencies.
	const flags = '--include=dev --ignore-scripts --global=false --location=project --dry-run=false --prefix=.';
	const {status} = spawnSync(`npm ci ${flags} --no-audit --no-fund`, {shell: true, stdio: ['ignore', 2, 2]});
	if (status !== 0) process.exit(status ?? 1);
}

const inside = (path) => [
	path,
	...(statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => inside(`${path}/${name}`)) : []),
];
const inputs = [
	...inside('source'),
	...inside('scripts/build'),
	'examples/demo.txt',
	'package.json',
	'package-lock.json',
];
// The build writes the notices last, so an interrupted one is stale.
const builtAt = changedAt('dist/third-party-notices.txt');
if (process.argv.includes('--force') || inputs.some((path) => changedAt(path) >= builtAt))
	await import('./build/index.js');
