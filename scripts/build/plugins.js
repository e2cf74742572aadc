// Small changes to dependencies as they are bundled. None changes what the product does; each says what it buys.
import {readFileSync} from 'node:fs';
import {isBuiltin} from 'node:module';
import {resolve} from 'node:path';

const patches = [
	{
		// Ink's developer tools need a package that is not installed.
		file: /ink[\\/]build[\\/]reconciler\.js$/,
		replace: [["await import('./devtools.js');", '']],
	},
	{
		// Ink styles every column of every row and then trims the row. Trimming first skips the canvases' blank
		// rows, which are otherwise most of a commit's cost at 200 by 60.
		file: /ink[\\/]build[\\/]output\.js$/,
		replace: [
			[
				'line.filter(item => item !== undefined)',
				"line.slice(0, line.findLastIndex(item => item && (item.value !== ' ' || item.styles.length > 0)) + 1).filter(Boolean)",
			],
		],
	},
	{
		// meow readies its reader of package.json on import, which takes half as long as Node does to start. It is given `pkg`.
		file: /meow[\\/]build[\\/]dependencies\.js$/,
		replace: [
			['var normalizeExports = requireNormalize();', 'var normalizeExports = () => {};'],
			['var libExports = requireLib$1();', 'var libExports = {};'],
			["import { execFile } from 'node:child_process';", 'const execFile = () => {};'],
		],
	},
	{
		// Building the pattern for every emoji takes half as long as Node does to start, and narrow text has none.
		file: /(?<!wrap-ansi.node_modules.)string-width[\\/]index\.js$/,
		replace: [
			[String.raw`/^[\u0020-\u007E]*$/`, 'narrowText'],
			[String.raw`/^\p{RGI_Emoji}$/v`, String.raw`{test: text => /^\p{RGI_Emoji}$/v.test(text)}`],
		],
	},
	{
		// Yoga would fetch its own inlined WebAssembly, which loads Node's whole HTTP client before the first frame.
		file: /yoga-wasm-base64-esm\.js$/,
		replace: [['typeof fetch', 'typeof undefined']],
	},
];

export const patchDependencies = {
	name: 'patch-dependencies',
	setup({onLoad}) {
		for (const {file, replace} of patches) {
			onLoad({filter: /node_modules/}, ({path}) => {
				if (!file.test(path)) return undefined;
				let contents = readFileSync(path, 'utf8');
				for (const [from, to] of replace) {
					if (!contents.includes(from))
						throw new Error(`${path} has changed, and its patch no longer applies`);
					contents = contents.replaceAll(from, () => to);
				}
				return {contents};
			});
		}
	},
};

/** Importing a built-in module reads all of its lazy properties, which loads others. Requiring it does not. */
export const requireBuiltins = {
	name: 'require-builtins',
	setup({onResolve, onLoad}) {
		onResolve({filter: /^[\w:/]+$/}, ({path, kind}) =>
			kind === 'import-statement' && isBuiltin(path)
				? {path: path.replace(/^(node:)?/, 'node:'), namespace: 'builtin'}
				: undefined,
		);
		onLoad({filter: /./, namespace: 'builtin'}, ({path}) => ({
			contents: `module.exports = require('${path}');`,
		}));
	},
};

/**
 * esbuild makes a chunk for each combination of entries that shares code, and each file costs a millisecond to
 * load. When every lazy entry imports the commands, all that they share is in one.
 */
export const oneSharedChunk = {
	name: 'one-shared-chunk',
	setup({onLoad}) {
		const commands = JSON.stringify(resolve('source/commands/index.ts'));
		onLoad({filter: /(player.ink|formats.pictures|check.index)\.ts$|meow.build.index\.js$/}, ({path}) => ({
			contents: `import ${commands};\n${readFileSync(path, 'utf8')}`,
			loader: 'default',
		}));
	},
};
