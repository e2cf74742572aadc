/**
 * Records a Node program's variables after each statement, in the format that ../trace-format.ts describes. ../../run/hooks/restrict.ts
 * loads this file at start-up, and it adds probes to the user's modules as they are loaded.
 */
import {EventEmitter} from 'node:events';
import {appendFileSync} from 'node:fs';
import {join} from 'node:path';
import {isMainThread} from 'node:worker_threads';
import {type RecordedLine, settings} from '../trace-format.js';
import {installHooks} from './node-hooks.js';
import type {Probe} from './node-probes.js';

export {load} from './node-hooks.js';

type Getters = Record<string, () => unknown>;

const ids = new WeakMap<object, number>();
let lastId = 0;

/** Reading a getter would run the user's code. */
const propertiesOf = (value: object): [string, unknown][] =>
	Object.keys(value).map((name) => [name, Object.getOwnPropertyDescriptor(value, name)?.value]);

/** The parts of a value that may hold a position or a count, by name. */
function fieldsOf(value: object): [string | number, unknown][] {
	if (value instanceof EventEmitter) return [];
	const id = ids.get(value) ?? ++lastId;
	ids.set(value, id);
	const items = Array.isArray(value) || ArrayBuffer.isView(value) ? (value as unknown[]) : undefined;
	const {size = (items ?? Object.keys(value)).length} =
		value instanceof Map || value instanceof Set ? value : {};
	const fields =
		size > settings.items
			? []
			: [...(value instanceof Map ? value : (items?.entries() ?? propertiesOf(value)))];
	if (items && typeof items[0] !== 'number') fields.push(['-1', items.at(-1)]);
	fields.push(['#size', size], ['#id', id]);
	return fields;
}

/** A description as JSON. `seen` stops cycles. */
function describe(value: unknown, seen: Map<object, string | undefined>, depth = 0): string | undefined {
	if (typeof value === 'number') return Number.isFinite(value) ? String(value) : `"${value}"`;
	if (typeof value !== 'object' || value === null) return undefined;
	if (seen.has(value) || depth > settings.depth || seen.size > settings.objects) return seen.get(value);
	seen.set(value, undefined);
	let fields = '';
	for (const [name, item] of fieldsOf(value)) {
		const text = typeof name !== 'object' && describe(item, seen, depth + 1);
		if (text) fields += `,${typeof name === 'number' ? `"${name}"` : JSON.stringify(String(name))}:${text}`;
	}
	seen.set(value, `{${fields.slice(1)}}`);
	return seen.get(value);
}

const running = new Set<Call>();
const standardGlobals = new Set(Object.keys(globalThis));
const described = new Map<string, string>();

const shortText = (value: unknown): string | undefined =>
	typeof value === 'boolean' || (typeof value === 'string' && value.length <= settings.items)
		? JSON.stringify(JSON.stringify(value))
		: undefined;

function changes(assigned: string[]): string {
	// In sloppy code, a variable that was never declared is global.
	const globals = Object.keys(globalThis).filter((name) => !standardGlobals.has(name));
	const globalGetters = globals.map((name) => [name, () => Reflect.get(globalThis, name)]);
	const scopes = new Map<string, Getters>([['global', Object.fromEntries(globalGetters)]]);
	// A callback can use the variables of a function that has returned.
	for (const call of running) for (const scope of call.scopes) scopes.set(scope.name, scope.getters);
	const changed: string[] = [];
	const byValue = new Map<unknown, string | undefined>();
	const unseen = new Set(assigned);
	for (const [scope, getters] of [...scopes].reverse()) {
		for (const name in getters) {
			const value = getters[name]();
			const isAssigned = unseen.delete(name);
			if (!byValue.has(value)) byValue.set(value, describe(value, new Map()));
			const text = byValue.get(value) ?? (isAssigned ? shortText(value) : undefined);
			if (text === undefined || (!isAssigned && text === described.get(`${scope} ${name}`))) continue;
			described.set(`${scope} ${name}`, text);
			changed.push(`[${JSON.stringify(scope)},${JSON.stringify(name)},${text}]`);
		}
	}
	return changed.join();
}

const runsOfProbe = new Map<string, number>();
let trace = '';
let last: RecordedLine | undefined;
let isRecording = true;

/** Writes the statement that has just run, and goes on to the next. */
function advance(id: string, next: Probe | undefined, depth: number): void {
	if (!isRecording) return;
	const runs = (runsOfProbe.get(id) ?? 0) + 1;
	runsOfProbe.set(id, runs);
	const line = last;
	last = next && runs <= settings.runsOfLine ? {...next, depth} : undefined;
	if (!line || runs > settings.runsOfLine) return;
	// A getter of the user's has probes too, which must not record while it is being read.
	isRecording = false;
	try {
		// A statement that has got as far as a call has not assigned or decided anything yet.
		const isFinished = depth <= line.depth;
		if (!isFinished) line.kind = undefined;
		if (!isFinished || line.outcome === false) line.assigns = [];
		trace += `[${JSON.stringify({...line, id: undefined})},[${isFinished ? changes(line.assigns) : ''}]]\n`;
		isRecording = trace.length < settings.bytes;
	} catch {
		// Recording stays off, and the program runs on as it would have.
	}
}

/** One run of a function or of a module's top level. The probes call its methods. */
class Call {
	readonly getters: Getters = {};
	/** Outermost first. */
	readonly scopes: Call[];
	probe: Probe | undefined;

	constructor(
		readonly name: string,
		enclosing?: Call,
	) {
		this.scopes = [...(enclosing?.scopes ?? []), this];
		running.add(this);
	}

	declare(getters: Getters): void {
		Object.assign(this.getters, getters);
	}

	/** A variable of an inner block may have taken the name of one that is assigned later. */
	assign(getters: Getters): void {
		for (const name in getters) if (name in this.getters) this.getters[name] = getters[name];
	}

	reach(probe: Probe): void {
		this.probe = probe;
		advance(probe.id, probe, running.size);
	}

	decide(condition: unknown): unknown {
		if (last && isRecording) last.outcome = Boolean(condition);
		return condition;
	}

	/** After a call returns, the statement that made it goes on. */
	leave(): void {
		const caller = [...running].findLast((call) => call !== this);
		advance(this.name, caller?.probe, running.size - 1);
		running.delete(this);
	}
}

if (isMainThread) {
	Object.defineProperty(globalThis, '__RopeCall', {value: Call});
	process.on('exit', () => {
		if (!trace) return;
		advance('exit', undefined, 0);
		appendFileSync(join(JSON.parse(process.env.ROPE_WATCH ?? '').folder, `${process.pid}.trace`), trace);
	});
	installHooks(__filename);
}
