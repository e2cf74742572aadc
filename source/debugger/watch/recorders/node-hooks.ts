/** Adds probes to each module after any other tool, such as tsx or ts-node, has turned it into JavaScript. */
import Module, {type LoadFnOutput, type LoadHook} from 'node:module';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {addProbes} from './node-probes.js';

/** The parts of `node:module` that Node 20 lacks, or that have no published types. */
const loader = Module as unknown as {
	prototype: {_compile: (code: string, file: string, format?: string) => unknown};
	register?: (...options: unknown[]) => unknown;
	registerHooks?: (...options: unknown[]) => unknown;
	stripTypeScriptTypes: (code: string) => string;
};

/** Code that cannot be parsed is left as it is. */
function withProbes(code: string, file: string, format: string | null | undefined): string {
	if (/[\\/]node_modules[\\/]/.test(file) || code.includes('__RopeCall')) return code;
	try {
		return addProbes(format?.endsWith('typescript') ? loader.stripTypeScriptTypes(code) : code, file);
	} catch {
		return code;
	}
}

function moduleWithProbes(url: string, loaded: LoadFnOutput): LoadFnOutput {
	const {source, format} = loaded;
	if (!source || !url.startsWith('file:') || !/^(module|commonjs|typescript)/.test(format ?? ''))
		return loaded;
	const code = typeof source === 'string' ? source : new TextDecoder().decode(source);
	return {...loaded, source: withProbes(code, fileURLToPath(url), format)};
}

export const load: LoadHook = async (url, context, next) => moduleWithProbes(url, await next(url, context));

const loadSync = (url: string, context: object, next: (url: string, context: object) => LoadFnOutput) =>
	moduleWithProbes(url, next(url, context));

/** `hooksFile` exports `load`. */
export function installHooks(hooksFile: string): void {
	const compile = loader.prototype._compile;
	loader.prototype._compile = function (code, file, format) {
		return compile.call(this, withProbes(code, file, format), file, format);
	};

	// The hook that is registered last sees the others' output, so ours is registered again after each of them.
	const hooks = {register: pathToFileURL(hooksFile), registerHooks: {load: loadSync}};
	const preferred = loader.registerHooks ? 'registerHooks' : 'register';
	for (const name of ['register', 'registerHooks'] as const) {
		const register = loader[name];
		if (!register) continue;
		if (name === preferred) register(hooks[name]);
		loader[name] = (...options) => {
			const result = register(...options);
			register(hooks[name]);
			return result;
		};
	}
	Module.syncBuiltinESMExports();
}
