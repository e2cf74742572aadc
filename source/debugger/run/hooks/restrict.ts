/**
 * Refuses a Node program's connections, and its writes outside the temporary folder. See ../restrictions.ts.
 * Node loads this file first, through NODE_OPTIONS.
 */
import fs from 'node:fs';
import {createRequire, syncBuiltinESMExports} from 'node:module';
import {Socket} from 'node:net';
import {basename, dirname, join, resolve} from 'node:path';
import {fileURLToPath} from 'node:url';
import {isWithin, realPath} from '../../../common/files.js';

type AnyFunction = (...args: unknown[]) => unknown;

const {ROPE_SCRATCH: scratch = '', ROPE_PROXY: proxy} = process.env;

function refusal(kind: 'host' | 'file', name: string, code: string): Error {
	fs.appendFileSync(join(scratch, 'refused.log'), `${kind} ${name}\n`);
	return Object.assign(new Error(`${code}: refused by rope check, ${name}`), {code});
}

function refuseConnections(): void {
	const connect = Socket.prototype.connect as AnyFunction;
	Socket.prototype.connect = function (this: Socket, ...args: unknown[]): Socket {
		const [first, second] = args.flat();
		const given = typeof first === 'object' ? first : {port: first, host: second};
		const {path, port, host} = given as {path?: string; port?: unknown; host?: unknown};
		// A path is a local pipe, which tsx uses. The proxy refuses too, and knows which host the request was for.
		if (path || Number.isNaN(Number(port)) || `${host}:${port}` === proxy)
			return connect.apply(this, args) as Socket;
		const error = refusal('host', typeof host === 'string' ? host : 'localhost', 'ECONNREFUSED');
		// Until the error comes, this makes writes wait as they would for a real connection.
		Object.assign(this, {connecting: true});
		setImmediate(() => this.destroy(error));
		return this;
	};
}

/** The arguments that name the files which a function of `fs` changes. */
function changedPaths(name: string, [first, second]: unknown[]): unknown[] {
	const {O_WRONLY, O_RDWR, O_CREAT, O_TRUNC} = fs.constants;
	const opensToWrite =
		typeof second === 'number'
			? second & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC)
			: /^[wa]|\+/.test(`${second}`);
	if (name === 'open') return opensToWrite ? [first] : [];
	if (name === 'mkdir' && fs.existsSync(first as string)) return [];
	if (name === 'rename') return [first, second];
	return ['copyFile', 'cp', 'link', 'symlink'].includes(name) ? [second] : [first];
}

/** Follows links, even for a file that does not exist yet. */
const realTarget = (path: string): string =>
	fs.existsSync(path) || path === dirname(path)
		? realPath(path)
		: join(realTarget(dirname(path)), basename(path));

function refusalOfWrite(target: unknown): Error | undefined {
	const name = target instanceof URL ? fileURLToPath(target) : target;
	// Anything else is a file that is already open.
	if (typeof name !== 'string' && !Buffer.isBuffer(name)) return undefined;
	const path = realTarget(resolve(String(name)));
	const isDevice = /^(\/dev\/|\/proc\/|\\\\\.\\)|\\nul$/i.test(path);
	return isDevice || isWithin(scratch, path) ? undefined : refusal('file', path, 'EACCES');
}

function refuseWrites(): void {
	const wrap = (owner: object, key: string, fail: (error: Error, args: unknown[]) => unknown): void => {
		const original: AnyFunction = Reflect.get(owner, key);
		Reflect.set(owner, key, (...args: unknown[]) => {
			const error = changedPaths(key.replace('Sync', ''), args).map(refusalOfWrite).find(Boolean);
			return error ? fail(error, args) : original(...args);
		});
	};
	const names =
		'open writeFile appendFile truncate rm rmdir unlink mkdir mkdtemp rename copyFile cp link symlink chmod chown utimes';
	for (const name of names.split(' ')) {
		wrap(fs, name, (error, args) => process.nextTick(args.at(-1) as AnyFunction, error));
		wrap(fs.promises, name, (error) => Promise.reject(error));
		wrap(fs, `${name}Sync`, (error) => {
			throw error;
		});
	}
	syncBuiltinESMExports();
}

if (proxy) refuseConnections();
// A package manager keeps its own cache, and then starts the user's program in a new process.
if (!/^(p?np[mx]|yarn|corepack)\b/.test(basename(process.argv[1] ?? ''))) refuseWrites();
// In a watched run, the recorder is loaded too.
if (process.env.ROPE_WATCH) createRequire(__filename)('./node.cjs');
