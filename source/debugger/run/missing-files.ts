/** Gives a program what it looks for and does not find. Inputs are often kept out of a repository. */
import {existsSync} from 'node:fs';
import {homedir} from 'node:os';
import {basename, dirname, isAbsolute, resolve} from 'node:path';
import {motionsText} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import {isSource} from './command.js';
import {isPlain} from './locations.js';
import {attempt, textOf} from './project.js';
import type {Outcome} from './runner.js';
import type {Stage} from './workspace.js';

const noFile =
	/no ?such ?file|ENOENT|FileNotFound|(?:not|n't|unable to) (?:find|open|read(?! propert))|does(?: not|n't) exist/i;
/** How languages name the file: after the error, before it, or in quotes. */
const namings = [
	/(?:Exception:|sysopen -) (?!.*['"])(.+?)(?: \(|$)/,
	/(?:open |\(|^|: )([^:()'"`]+?)\)?: (?:no such file|failed to open|the system cannot)/i,
	/['"`]([^'"`]+)['"`](?!.*['"`])/,
	/([\w./\\-]+\.(?:txt|in|dat))\b/,
];
const inputName =
	/^(?!.*(?:session|cookie|token|out(?!\w*in)))(?:.*(?:input|data|day|puzzle|test|example|sample|9)[^.]*|.*\.(?:txt|in|dat|input|data|csv)|in)$/i;
const isInputName = (name: string): boolean => inputName.test(basename(name)) && !isSource(name);
const exampleName = /test|example|sample|demo|small|(?<![a-z])ex(?![a-z])/i;

/** The file that a line of output says is missing, if it could be an input. */
function missingIn(line: string): string | undefined {
	if (!noFile.test(line)) return undefined;
	const names = namings.flatMap((naming) => naming.exec(line)?.[1] ?? []);
	const isBareName = (name: string): boolean =>
		/^(?!undefined|null)[a-z]+$/.test(basename(name)) && !/module|class|package|session|sh:/i.test(line);
	return names.find(isInputName) ?? names.find(isBareName);
}

/** An error that says the program could not get going, whatever its input. */
export const setUpTrouble = new RegExp(
	`${noFile.source}|not ?found|not recognized|no module named|cannot load such|could not (?:compile|find)|ImportError|SyntaxError|IndentationError|^usage|error(?:\\[E\\d+\\]| TS\\d+)|:\\d+: (?:fatal )?error|permission denied|missing script|no rule to make`,
	'im',
);

export class Supplier {
	/** The input files that the user does not have. */
	readonly invented: string[] = [];
	/** Whether the program wanted a file of the user's from a folder that could not be copied. */
	refused = false;

	constructor(readonly stage: Stage) {}

	/** Supplies what a run complained of. Returns whether there is reason to try again. */
	mend({stdout, stderr, failure}: Outcome): boolean {
		const lines = [...stderr, ...stdout];
		const names = lines.flatMap((line) => missingIn(line) ?? []);
		if (this.#supplyAll(names.slice(0, 4), this.stage.bases)) return true;
		return (
			failure !== undefined && setUpTrouble.test(lines.join('\n')) && this.stage.copy.addLeftOut(() => true)
		);
	}

	/** Supplies the files that the sources name, for a program that does not say what it lacks. */
	guess(): boolean {
		const {copy, named, folder} = this.stage;
		const all = [...copy.texts.keys()].filter(isSource);
		const likely = [
			named.filter(isSource),
			all.filter((path) => /(?<!\d)0?9(?!\d)/.test(path.replace(folder, ''))),
			all,
		];
		const sources = likely.find((paths) => paths.length > 0)?.slice(0, 10) ?? [];
		const supplied = sources.filter((source) => {
			const literals = [...(copy.texts.get(source) ?? '').matchAll(/(["'`])([\w .~:/\\-]{2,200})\1/g)];
			// The longest go first, since `input` may be the folder of `input/9.txt`.
			const names = literals
				.map(([, , name]) => name)
				.filter((name) => isInputName(name) && !/^\S+ [^.]*$|:$/.test(name));
			return this.#supplyAll(names.sort((a, b) => b.length - a.length).slice(0, 100), [
				folder,
				dirname(source),
			]);
		});
		// A template leaves an input file empty, or with a few words in it.
		const blanks = [...copy.texts].filter(([path, text]) => isInputName(path) && /^\D{0,80}$/.test(text));
		const unknown = blanks.map(([path]) => path).filter((path) => !this.invented.includes(path));
		this.invented.push(...unknown.filter((path) => !exampleName.test(basename(path))));
		return supplied.length + unknown.length > 0;
	}

	#supplyAll(names: string[], bases: string[]): boolean {
		const paths = names
			.map((name) => name.replaceAll('\\\\', '\\'))
			.flatMap((name) =>
				bases.map((base) => ({name, path: resolve(base, name.replace(/^~(?=\/)/, homedir()))})),
			);
		return paths.filter(({name, path}) => this.#supply(path, isAbsolute(name))).length > 0;
	}

	#supply(path: string, inFull: boolean): boolean {
		const {copy, refusal} = this.stage;
		if (existsSync(copy.at(path)) || this.invented.includes(path)) return false;
		if (existsSync(path)) {
			this.refused ||= refusal !== undefined;
			return !refusal && isPlain(textOf(path) ?? '') && copy.add(path);
		}
		// `__dirname + '/input.txt'` only looks like a full path.
		if (inFull && dirname(path) !== dirname(dirname(path))) copy.claim(path);
		const isExample =
			exampleName.test(basename(path)) || exampleName.test(basename(dirname(path)).replace(/.{12,}/, ''));
		const example = motionsText(
			examples[/2|large|big/i.test(basename(path).replace(/20\d\d/, '')) ? 1 : 0].motions,
		);
		// A file may stand where the path needs a folder.
		return (
			attempt(() => {
				copy.replace(path, isExample ? example : '');
				if (!isExample) this.invented.push(path);
				return true;
			}) ?? false
		);
	}
}
