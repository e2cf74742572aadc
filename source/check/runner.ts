/** Runs someone's program on an input: without a shell, for a bounded time, and leaving nothing behind. */
import {spawn} from 'node:child_process';
import {closeSync, existsSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join, normalize, resolve} from 'node:path';
import {causeOf, UserError} from '../common/errors.js';
import {quoted} from '../common/words.js';
import {onExit} from '../terminal/exit.js';
import {Transcript} from './transcript.js';

export type Outcome = {
	/** How the program failed to finish, such as `exited with status 1`. */
	failure?: {kind: 'crash' | 'hang'; detail: string};
	stdout: string[];
	stderr: string[];
};

type Program = {
	command: string[];
	/** The name under which the program expects its input, in its working directory. */
	inputName?: string;
	seconds: number;
	/** Marks the lines of a long output that must be kept. */
	notable: RegExp;
};

/** How long output may still arrive after the program has ended, from a child that escaped its group. */
const lingerMilliseconds = 500;

/** From the scratch directory, words that name the user's files must be absolute to mean the same. */
function fromElsewhere(word: string, index: number, inputName: string): string {
	const [, flag = '', path] = /^(--?[\w-]+=)?(.*)$/s.exec(word) ?? [];
	const onPath = index === 0 && !word.includes('/');
	return path && !onPath && normalize(path) !== normalize(inputName) && existsSync(path)
		? flag + resolve(path)
		: word;
}

export class Runner {
	readonly #program: Program;
	readonly #scratch = mkdtempSync(join(tmpdir(), 'rope-check-'));
	readonly #inputPath: string;
	readonly #words: string[];
	#group: number | undefined;

	constructor(program: Program) {
		const {command, inputName} = program;
		this.#program = program;
		this.#inputPath = join(this.#scratch, inputName ?? 'input.txt');
		this.#words = command.map((word, index) =>
			(inputName ? fromElsewhere(word, index, inputName) : word).replaceAll('{}', () => this.#inputPath),
		);
		onExit(() => {
			this.#killGroup();
			rmSync(this.#scratch, {recursive: true, force: true, maxRetries: 3});
		});
	}

	run(input: string): Promise<Outcome> {
		const {command, inputName, seconds, notable} = this.#program;
		mkdirSync(dirname(this.#inputPath), {recursive: true});
		writeFileSync(this.#inputPath, input);
		// A file and not a pipe, so that opening /dev/stdin works too.
		const stdin = openSync(this.#inputPath, 'r');
		const [stdout, stderr] = [new Transcript(notable), new Transcript(/^$./)];

		return new Promise<Outcome>((settle, reject) => {
			const cwd = inputName ? this.#scratch : undefined;
			// Detached, it leads a process group, and its children can be ended with it.
			const child = spawn(this.#words[0], this.#words.slice(1), {
				cwd,
				stdio: [stdin, 'pipe', 'pipe'],
				detached: true,
			});
			this.#group = child.pid;
			child.stdout?.setEncoding('utf8').on('data', stdout.add);
			child.stderr?.setEncoding('utf8').on('data', stderr.add);

			let failure: Outcome['failure'];
			let timer = setTimeout(() => {
				failure = {kind: 'hang', detail: `did not finish in ${seconds} s`};
				this.#killGroup();
			}, seconds * 1000);
			child.on('error', (error) => {
				clearTimeout(timer);
				reject(error);
			});
			child.on('exit', (status, signal) => {
				clearTimeout(timer);
				this.#killGroup();
				if (status !== 0)
					failure ??= {
						kind: 'crash',
						detail: signal ? `was killed by ${signal}` : `exited with status ${status}`,
					};
				timer = setTimeout(() => [child.stdout?.destroy(), child.stderr?.destroy()], lingerMilliseconds);
			});
			child.on('close', () => {
				clearTimeout(timer);
				settle({failure, stdout: stdout.lines(), stderr: stderr.lines()});
			});
		})
			.catch((error) => {
				const here =
					!command[0].includes('/') && existsSync(command[0]) ? '; for the file here, put ./ before it' : '';
				const advice = /\s/.test(command[0])
					? '; there is no shell, so leave off the quotes around the command'
					: here;
				throw new UserError(`cannot start ${quoted(command[0])}: ${causeOf(error)}${advice}`);
			})
			.finally(() => closeSync(stdin));
	}

	#killGroup(): void {
		try {
			if (this.#group) process.kill(process.platform === 'win32' ? this.#group : -this.#group, 'SIGKILL');
		} catch {
			// The whole group has already ended.
		}
		this.#group = undefined;
	}
}
