// Builds dist/: the executable, the library with its types, and the licences of what is bundled.
import {execFileSync} from 'node:child_process';
import {cpSync, rmSync, writeFileSync} from 'node:fs';
import {build} from 'esbuild';
import {noticesFor} from './notices.js';

rmSync('dist', {recursive: true, force: true});
const forNode = {bundle: true, platform: 'node', format: 'esm', target: 'node20'};

const {metafile} = await build({
	...forNode,
	entryPoints: ['source/cli.ts'],
	outdir: 'dist',
	// Each dynamic import becomes a file of its own, which is how Ink is loaded only to play.
	splitting: true,
	minify: !process.argv.includes('--readable'),
	mainFields: ['module', 'main'],
	loader: {'.woff2': 'dataurl'},
	// Given `fetch`, Ink's layout engine would load Node's whole HTTP client, to read a data URL.
	define: {'process.env.NODE_ENV': '"production"', fetch: 'undefined'},
	// The canvas is native code, which npm installs for each platform. Ink loads its developer tools only on
	// request, and they need a package that is not installed.
	external: ['@napi-rs/canvas', './devtools.js'],
	// React and other CommonJS packages need `require`, which an ES module lacks.
	banner: {
		js: "import {createRequire as makeRequire} from 'node:module';const require = makeRequire(import.meta.url);",
	},
	legalComments: 'none',
	metafile: true,
});
const bundled = Object.keys(metafile.inputs);

// These run inside the user's program, so each is a file of its own.
const [hooks, recorders] = ['source/debugger/run/hooks', 'source/debugger/watch/recorders'];
const nodeHooks = await build({
	...forNode,
	format: 'cjs',
	entryPoints: {restrict: `${hooks}/restrict.ts`, node: `${recorders}/node.ts`},
	outdir: 'dist/hooks',
	outExtension: {'.js': '.cjs'},
	metafile: true,
});
cpSync(`${hooks}/sitecustomize.py`, 'dist/hooks/sitecustomize.py');
cpSync(`${recorders}/rope_recorder.py`, 'dist/hooks/rope_recorder.py');

await build({...forNode, entryPoints: ['source/index.ts'], outdir: 'dist/library'});
// Before 20.10, Node cannot run TypeScript's bin/tsc, which has no extension.
const typesOnly =
	'--ignoreConfig --declaration --emitDeclarationOnly --noCheck --module nodenext --target es2023 --outDir dist/library';
execFileSync(
	process.execPath,
	['node_modules/typescript/lib/tsc.js', 'source/index.ts', ...typesOnly.split(' ')],
	{
		stdio: ['ignore', 2, 2],
	},
);

writeFileSync(
	'dist/third-party-notices.txt',
	noticesFor([...bundled, ...Object.keys(nodeHooks.metafile.inputs)]),
);
