/**
 * Stops a program's side effects before they happen. Many solutions submit their answers or cache them, and a
 * check gives them made-up inputs. In any language, requests go to a proxy of ours that refuses them. In Python
 * and Node, the hooks in hooks/ also refuse connections, and writes outside the temporary folder.
 */
import {once} from 'node:events';
import {cpSync, existsSync, readFileSync, rmSync} from 'node:fs';
import {type AddressInfo, createServer} from 'node:net';
import {delimiter, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import type {Refusal} from './outcome.js';

/** The build puts this folder beside the bundle. */
const builtHooks = fileURLToPath(new URL('hooks', import.meta.url));

export type Restrictions = {
	/** The variables that restrict a program, given the ones that it would otherwise have. */
	variables: (current: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
	/** What has been refused since the last call. */
	takeRefusals: () => Refusal[];
};

/** Listens on a loopback port, which it returns, and closes each connection once it has read the host. */
async function startProxy(onRequest: (host: string) => void): Promise<number> {
	const server = createServer((socket) => {
		socket.on('error', () => {});
		socket.once('data', (request) => {
			onRequest(/^\w+ (?:\w+:\/\/)?(?:\S*@)?(\[.*?\]|[^\s/:]+)/.exec(String(request))?.[1] ?? 'the network');
			socket.destroy();
		});
	});
	await once(server.listen(0, '127.0.0.1').unref(), 'listening');
	return (server.address() as AddressInfo).port;
}

function proxyVariables(port: number, current: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
	const names = ['http_proxy', 'https_proxy', 'all_proxy'].flatMap((name) => [name, name.toUpperCase()]);
	const forJava = ['http', 'https'].map(
		(scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${port}`,
	);
	return {
		...Object.fromEntries(names.map((name) => [name, `http://127.0.0.1:${port}`])),
		...{no_proxy: undefined, NO_PROXY: undefined},
		JAVA_TOOL_OPTIONS: [current.JAVA_TOOL_OPTIONS ?? '', ...forJava, '-Dhttp.nonProxyHosts='].join(' '),
		// Build tools are to use what they have already fetched, and not wait to try again.
		UV_OFFLINE: '1',
		CARGO_NET_RETRY: '0',
		npm_config_fetch_retries: '0',
	};
}

export async function restrict(scratch: string, allowNetwork: boolean): Promise<Restrictions> {
	const [hooks, log] = [join(scratch, 'hooks'), join(scratch, 'refused.log')];
	cpSync(builtHooks, hooks, {recursive: true});
	const byProxy: Refusal[] = [];
	const port = allowNetwork ? undefined : await startProxy((name) => byProxy.push({kind: 'host', name}));
	return {
		variables: (current) => ({
			...(port ? proxyVariables(port, current) : {}),
			ROPE_SCRATCH: scratch,
			ROPE_PROXY: port ? `127.0.0.1:${port}` : '',
			PYTHONPATH: current.PYTHONPATH ? hooks + delimiter + current.PYTHONPATH : hooks,
			NODE_OPTIONS: `--require ${JSON.stringify(join(hooks, 'restrict.cjs'))} ${current.NODE_OPTIONS ?? ''}`,
		}),
		takeRefusals() {
			const lines = existsSync(log) ? readFileSync(log, 'utf8').matchAll(/^(host|file) (.*)/gm) : [];
			const byHooks = [...lines].map(([, kind, name]) => ({kind, name}) as Refusal);
			rmSync(log, {force: true});
			return [...byHooks, ...byProxy.splice(0)];
		},
	};
}
