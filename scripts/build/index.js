// Builds dist/: the executable, the library with its types, and the licences of what is bundled.
import {execFileSync} from 'node:child_process';
import {rmSync, writeFileSync} from 'node:fs';
import {build} from 'esbuild';
import {buildExecutable} from './executable.js';
import {noticesFor} from './notices.js';

rmSync('dist', {recursive: true, force: true});
const bundled = await buildExecutable({minify: !process.argv.includes('--readable')});

const library = 'dist/library';
await build({
	entryPoints: ['source/index.ts'],
	bundle: true,
	platform: 'node',
	format: 'esm',
	target: 'node20',
	outdir: library,
});
writeFileSync(`${library}/package.json`, '{"type": "module"}\n');
const typesOnly =
	'--ignoreConfig --declaration --emitDeclarationOnly --noCheck --module nodenext --target es2023';
execFileSync(
	process.execPath,
	['node_modules/typescript/bin/tsc', 'source/index.ts', ...typesOnly.split(' '), '--outDir', library],
	{
		stdio: ['ignore', 2, 2],
	},
);

writeFileSync('dist/third-party-notices.txt', noticesFor(bundled));
