/** Adds to the copy what a program looks for and does not find. Inputs are often kept out of a repository. */
import {existsSync} from 'node:fs';
import {homedir} from 'node:os';
import {basename, dirname, isAbsolute, resolve} from 'node:path';
import {attempt, textOf} from '../../common/files.js';
import {motionsText} from '../../motions/motions.js';
import {plainMotions} from '../../motions/plain-text.js';
import {examples} from '../../motions/samples.js';
import {isSource} from './command.js';
import type {Outcome} from './outcome.js';
import type {Project} from './project.js';

const noSuchFile =
	/no ?such ?file|ENOENT|FileNotFound|(?:not|n't|unable to) (?:find|open|read(?! propert))|does(?: not|n't) exist/i;
/** Where languages put the file's name: after the error, before it, in quotes, or anywhere. */
const fileInError = [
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
function missingFileIn(line: string): string | undefined {
	if (!noSuchFile.test(line)) return undefined;
	const names = fileInError.flatMap((pattern) => pattern.exec(line)?.[1] ?? []);
	const isBareName = (name: string): boolean =>
		/^(?!undefined|null)[a-z]+$/.test(basename(name)) && !/module|class|package|session|sh:/i.test(line);
	return names.find(isInputName) ?? names.find(isBareName);
}

const setUpError = new RegExp(
	`${noSuchFile.source}|not ?found|not recognized|no module named|cannot load such|could not (?:compile|find)|ImportError|SyntaxError|IndentationError|^usage|error(?:\\[E\\d+\\]| TS\\d+)|:\\d+: (?:fatal )?error|permission denied|missing script|no rule to make`,
	'im',
);

/** Whether a run failed for a reason that has nothing to do with its input, such as a missing module. */
export const failedToSetUp = ({failure, stdout, stderr}: Outcome): boolean =>
	failure !== undefined && setUpError.test([...stderr, ...stdout].join('\n'));

export class MissingFiles {
	/** The input files that the program wants and the user does not have. */
	readonly supplied: string[] = [];

	/** `inputName` is the value of `--as`. */
	constructor(
		readonly project: Project,
		readonly inputName: string | undefined,
	) {}

	/** Adds what a run reported missing. Returns whether anything was added. */
	addReported(outcome: Outcome): boolean {
		const {copy, lookupFolders} = this.project;
		const lines = [...outcome.stderr, ...outcome.stdout];
		const names = lines.flatMap((line) => missingFileIn(line) ?? []);
		if (this.#addAll(names.slice(0, 4), lookupFolders)) return true;
		return failedToSetUp(outcome) && (copy.addLeftOut(() => true) || this.project.addFoldersAbove());
	}

	/** Adds the files that the sources name, for a program that does not report what is missing. */
	addGuessed(): boolean {
		const {copy, folder} = this.project;
		const addedAbove = this.project.addFoldersAbove();
		const [sources = []] = this.project.sourceGroups();
		const sourcesThatNameOne = sources.slice(0, 10).filter((source) => {
			const literals = [...(copy.texts.get(source) ?? '').matchAll(/(["'`])([\w .~:/\\-]{2,200})\1/g)];
			const names = literals
				.map(([, , name]) => name)
				.filter((name) => isInputName(name) && !/^\S+ [^.]*$|:$/.test(name));
			// The longest go first, since `input` may be the folder of `input/9.txt`.
			names.sort((a, b) => b.length - a.length);
			return this.#addAll(names.slice(0, 100), [folder, dirname(source)]);
		});
		// A project template leaves an input file empty, or with a few words in it.
		const placeholders = [...copy.texts]
			.filter(([path, text]) => isInputName(path) && /^\D{0,80}$/.test(text) && !this.supplied.includes(path))
			.map(([path]) => path);
		this.supplied.push(...placeholders.filter((path) => !exampleName.test(basename(path))));
		return addedAbove || sourcesThatNameOne.length + placeholders.length > 0;
	}

	#addAll(names: string[], lookupFolders: string[]): boolean {
		const results = names.flatMap((name) => {
			const unescaped = name.replaceAll('\\\\', '\\').replace(/^~(?=\/)/, homedir());
			return lookupFolders.map((base) => this.#add(resolve(base, unescaped), isAbsolute(name)));
		});
		return results.includes(true);
	}

	#add(path: string, isFullPath: boolean): boolean {
		const {copy} = this.project;
		if (existsSync(copy.at(path)) || this.supplied.includes(path)) return false;
		if (existsSync(path)) return plainMotions(textOf(path)) !== undefined && copy.add(path);
		// The string in `__dirname + '/input.txt'` only looks like a full path.
		if (isFullPath && dirname(path) !== dirname(dirname(path))) copy.addRoot(path);
		const folderName = basename(dirname(path));
		const isExample =
			exampleName.test(basename(path)) || (folderName.length < 12 && exampleName.test(folderName));
		const isLarger = /2|large|big/i.test(basename(path).replace(/20\d\d/, ''));
		// This fails if a file stands where the path needs a folder.
		attempt(() => copy.setText(path, isExample ? motionsText(examples[isLarger ? 1 : 0].motions) : ''));
		if (!copy.texts.has(path)) return false;
		if (!isExample) this.supplied.push(path);
		return true;
	}
}
