import {mkdirSync, writeFileSync} from 'node:fs';
import {basename} from 'node:path';
import {build, transform} from 'esbuild';
import {oneSharedChunk, patchDependencies, requireBuiltins} from './plugins.js';

const requireInModule =
	"import {createRequire as makeRequire} from 'node:module';const require = makeRequire(import.meta.url);";

/** Bundles `dist/cli.js` and the chunks that it loads. Returns the paths of the files that went in. */
export async function buildExecutable({minify}) {
	const target = {platform: 'node', target: 'node20'};
	// V8 builds a literal's Unicode tables as it parses the file; as `new RegExp` they wait until they are used.
	const supported = {'regexp-unicode-property-escapes': false, 'regexp-set-notation': false};
	const {outputFiles, metafile} = await build({
		...target,
		supported,
		minify,
		entryPoints: ['source/cli.ts'],
		bundle: true,
		// Each dynamic import becomes a file of its own, which is how Ink is loaded only to play.
		splitting: true,
		format: 'esm',
		outdir: 'dist',
		mainFields: ['module', 'main'],
		legalComments: 'none',
		define: {'process.env.NODE_ENV': '"production"', 'Intl.Segmenter': 'QuickSegmenter'},
		inject: ['scripts/build/quick-segmenter.js'],
		plugins: [oneSharedChunk, patchDependencies, requireBuiltins],
		metafile: true,
		write: false,
	});

	// esbuild splits only ES modules, but Node starts 10 ms sooner with CommonJS. So every file is converted
	// except Ink's, whose layout engine needs top-level await.
	mkdirSync('dist', {recursive: true});
	writeFileSync('dist/package.json', '{"type": "commonjs"}\n');
	for (const {path, text} of outputFiles) {
		if (basename(path).startsWith('ink-')) {
			writeFileSync(path.replace(/\.js$/, '.mjs'), requireInModule + text);
			continue;
		}
		const {code} = await transform(
			text
				.replace(/("\.\/ink-\w+)\.js"/g, '$1.mjs"')
				.replace(/import\(("[^"]+\.js")\)/g, 'Promise.resolve(require($1))'),
			{
				...target,
				supported,
				format: 'cjs',
				minifySyntax: minify,
				define: {'import.meta.url': '__filename'},
			},
		);
		writeFileSync(path, code, {mode: basename(path) === 'cli.js' ? 0o755 : 0o644});
	}
	return Object.keys(metafile.inputs);
}
