// esbuild makes a file for each set of dynamic imports that shares some code, and Node takes a millisecond to
// load each. When every dynamic import also imports the commands, all that start-up needs is in one file.
import {resolve} from 'node:path';

export const sharedChunk = {
	name: 'shared-chunk',
	setup({onResolve, onLoad}) {
		onResolve({filter: /^\./}, ({kind, path, resolveDir}) =>
			kind === 'dynamic-import' && resolveDir.startsWith(resolve('source'))
				? {path: resolve(resolveDir, path), namespace: 'lazy'}
				: undefined,
		);
		onLoad({filter: /./, namespace: 'lazy'}, ({path}) => ({
			contents: `import './source/commands/index.js'; export * from ${JSON.stringify(path)};`,
			resolveDir: '.',
		}));
	},
};
