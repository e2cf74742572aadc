/**
 * Records a Node program's variables after each statement, in the format that ../trace.ts describes. Node loads
 * this file first, through NODE_OPTIONS, and it adds probes to the user's modules as they are loaded.
 */
import {EventEmitter} from 'node:events';
import {openSync, writeSync} from 'node:fs';
import {join} from 'node:path';
import {isMainThread} from 'node:worker_threads';
import type {Description, Limits, Place} from '../trace.js';
import {installHooks} from './node-hooks.js';

export {load} from './node-hooks.js';

const limits: Limits = JSON.parse(process.env.ROPE_WATCH_LIMITS ?? '');

const identities = new WeakMap<object, number>();
const distinctCounts = new WeakMap<object, {length: number; count: number}>();
let lastIdentity = 0;

function countDistinct(items: unknown[]): number {
	let known = distinctCounts.get(items);
	if (known?.length !== items.length) {
		const texts = items.map((item) => (typeof item === 'object' ? Object.values(item ?? {}).join() : item));
		known = {length: items.length, count: new Set(texts).size};
		distinctCounts.set(items, known);
	}
	return known.count;
}

/** The parts of a value that may hold a position or a count, by name. */
function fieldsOf(value: object): Record<string, unknown> {
	if (value instanceof EventEmitter) return {};
	if (value instanceof Set) return {'#size': value.size};
	if (value instanceof Map) {
		const entries = value.size <= limits.items ? [...value].filter(([key]) => typeof key !== 'object') : [];
		return {...Object.fromEntries(entries), '#size': value.size};
	}
	if (Array.isArray(value) || ArrayBuffer.isView(value)) {
		const items = value as unknown[];
		return {
			...(items.length <= limits.items ? items : {}),
			'-1': typeof items[0] === 'object' ? items.at(-1) : undefined,
			'#size': items.length,
			'#distinct': items.length <= limits.distinctItems ? countDistinct(items) : undefined,
		};
	}
	const size = Object.keys(value).length;
	return {...(size <= limits.items ? value : {}), '#size': size};
}

/** `seen` stops cycles. */
function describe(
	value: unknown,
	seen: Map<object, Description | undefined>,
	depth = 0,
): Description | undefined {
	if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
	if (typeof value !== 'object' || value === null) return undefined;
	if (seen.has(value) || depth > limits.depth || seen.size > limits.objects) return seen.get(value);
	seen.set(value, undefined);
	if (!identities.has(value)) identities.set(value, ++lastIdentity);
	const description: Description = {'#id': identities.get(value)};
	for (const [name, item] of Object.entries(fieldsOf(value)))
		description[name] = describe(item, seen, depth + 1);
	seen.set(value, description);
	return description;
}

const running = new Set<Call>();
const standardGlobals = new Set(Object.keys(globalThis));
const described = new Map<string, string | undefined>();
const runsOfLine = new Map<string, number>();
let output: {file: number; bytes: number; deadline: number} | undefined;
let lastPlace: Place | undefined;
let hasStopped = false;

function variables(): Map<string, () => unknown> {
	const getters = new Map<string, () => unknown>();
	for (const name of Object.keys(globalThis)) {
		if (!standardGlobals.has(name)) getters.set(`global ${name}`, () => Reflect.get(globalThis, name));
	}
	for (const call of running) {
		// A callback can use the variables of a function that has returned.
		for (let scope: Call | undefined = call; scope; scope = scope.enclosing) {
			for (const [name, get] of Object.entries(scope.getters)) getters.set(`${scope.name} ${name}`, get);
		}
	}
	return getters;
}

/** Writes the line that has just run. */
function record(): void {
	output ??= {
		file: openSync(join(__dirname, `${process.pid}.trace`), 'a'),
		bytes: 0,
		deadline: performance.now() + limits.seconds * 1000,
	};
	const changes: string[] = [];
	for (const [name, get] of variables()) {
		const text: string | undefined = JSON.stringify(describe(get(), new Map()));
		if (text === undefined || text === described.get(name)) continue;
		described.set(name, text);
		changes.push(`${JSON.stringify(name)}:${text}`);
	}
	output.bytes += writeSync(output.file, `[${JSON.stringify(lastPlace ?? null)},{${changes}}]\n`);
	hasStopped = output.bytes > limits.bytes || performance.now() > output.deadline;
}

/** Records the last line and goes on to the next, unless the probe has run so often that it is skipped. */
function advance(probe: string, next: Place | undefined): void {
	if (hasStopped) return;
	const runs = (runsOfLine.get(probe) ?? 0) + 1;
	runsOfLine.set(probe, runs);
	const isSkipped = runs > limits.runsOfLine;
	// A getter of the user's has probes too, which must not record while it is being read.
	hasStopped = true;
	try {
		if (isSkipped) hasStopped = false;
		else record();
	} catch {
		// The program must run on as it would have.
	}
	lastPlace = isSkipped ? undefined : next;
}

/** One run of a function or of a module's top level. The probes call its methods. */
class Call {
	readonly getters: Record<string, () => unknown> = {};
	place: Place | undefined;

	constructor(
		readonly name: string,
		readonly enclosing?: Call,
	) {
		running.add(this);
	}

	declare(getters: Record<string, () => unknown>): void {
		Object.assign(this.getters, getters);
	}

	reach(file: string, line: number, probe: string): void {
		this.place = [file, line, running.size];
		advance(probe, this.place);
	}

	/** After a call returns, the line that made it goes on. */
	leave(): void {
		const caller = [...running].findLast((call) => call !== this);
		advance(this.name, caller?.place);
		running.delete(this);
	}
}

if (isMainThread) {
	Object.defineProperty(globalThis, '__RopeCall', {value: Call});
	process.on('exit', () => output && advance('exit', undefined));
	installHooks(__filename);
}
