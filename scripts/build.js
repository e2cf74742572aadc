// Bundles the executable and the library into dist/, with types and the licences of what is bundled.
import {execFileSync} from 'node:child_process';
import {chmodSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {build} from 'esbuild';
import {patchDependencies, requireBuiltins} from './bundle-patches.js';

rmSync('dist', {recursive: true, force: true});

const shared = {
	bundle: true,
	platform: 'node',
	format: 'esm',
	target: 'node20',
	outdir: 'dist',
	logLevel: 'warning',
};

const {metafile} = await build({
	...shared,
	entryPoints: ['source/cli.ts'],
	// Each dynamic import becomes a file of its own, which is how Ink is loaded only to play.
	splitting: true,
	chunkNames: 'chunks/[name]-[hash]',
	minify: !process.argv.includes('--readable'),
	mainFields: ['module', 'main'],
	legalComments: 'none',
	metafile: true,
	define: {'process.env.NODE_ENV': '"production"', 'Intl.Segmenter': 'QuickSegmenter'},
	inject: ['scripts/quick-segmenter.js'],
	// V8 builds a literal's Unicode tables as it parses the file; as `new RegExp` they wait until they are used.
	supported: {'regexp-unicode-property-escapes': false, 'regexp-set-notation': false},
	banner: {
		js: "import {createRequire as makeRequire} from 'node:module';const require = makeRequire(import.meta.url);",
	},
	plugins: [patchDependencies, requireBuiltins],
});
chmodSync('dist/cli.js', 0o755);

await build({...shared, entryPoints: ['source/index.ts']});
const typeFlags =
	'--ignoreConfig --declaration --emitDeclarationOnly --noCheck --module nodenext --target es2023';
execFileSync(
	process.execPath,
	['node_modules/typescript/bin/tsc', 'source/index.ts', ...typeFlags.split(' '), '--outDir', 'dist/types'],
	{
		stdio: ['ignore', 2, 2],
	},
);

function noticeOf(folder) {
	const {name, version, license, author, homepage} = JSON.parse(
		readFileSync(`${folder}/package.json`, 'utf8'),
	);
	const files = readdirSync(folder, {recursive: true}).filter((file) =>
		/^(build.)?(licen[cs]es?|notice)\b/i.test(file),
	);
	const texts = files.sort().map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
	if (texts.length === 0) {
		// Some packages keep their licence in a comment at the top of the code.
		const code = Object.keys(metafile.inputs)
			.filter((path) => path.startsWith(`${folder}/`))
			.map((path) => readFileSync(path, 'utf8'));
		const comments = code.map(
			(text) => /^\s*(?:(?:\/\/.*\n)+|\/\*[\s\S]*?\*\/)/.exec(text)?.[0].trim() ?? '',
		);
		texts.push(
			comments.find((comment) => /copyright|\(c\)/i.test(comment)) ??
				`By ${author?.name ?? author}; ${homepage}`,
		);
	}
	return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

const folders = Object.keys(metafile.inputs).flatMap(
	(path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
);
const notices = [...new Set(folders)].sort().map(noticeOf);
writeFileSync(
	'dist/third-party-notices.txt',
	`${['The executable bundles these packages.', ...notices].join(`\n\n${'='.repeat(78)}\n`)}\n`,
);
