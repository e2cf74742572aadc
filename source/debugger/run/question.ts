/** Recognises a program that asks a question, and so takes the motions on its stdin for a reply. */
import {join, relative} from 'node:path';
import {UserError} from '../../common/errors.js';
import {onWindows} from '../../common/files.js';
import {quote, shellQuote} from '../../common/text.js';
import {likelyOwnInput} from './candidates.js';
import {inShell} from './command.js';
import {extraFileName, type Launcher} from './launcher.js';
import {fileLocation, type Location} from './locations.js';
import {type Baseline, locationsChangedBy, runBaseline, secondInput} from './probe.js';

const prompt = /\?|^\W*(please )?(enter|choose|select|type|which)\b.*[:>]|^>+$/i;

/** Throws if a reply on stdin makes the program read its input from a file. The error has a command that replies. */
export async function rejectQuestion(launcher: Launcher, {setup, outcome}: Baseline): Promise<void> {
	if (!outcome.readStdin) return;
	const {project, stdin} = launcher;
	const question = outcome.stdout.slice(-5).findLast((line) => prompt.test(line));
	const error = (advice: string, reply: string): UserError => {
		// In cmd, a space before the pipe would be part of the reply.
		const line = `echo ${reply}${onWindows ? '' : ' '}| ${project.command.map(shellQuote).join(' ')}`;
		const asked = question ? quote(question) : 'it reads the name of a file from stdin.';
		return new UserError(`your program asks a question: ${asked}\n${advice}:\n  rope check ${inShell(line)}`);
	};

	async function readsAfter(reply: string, files: Location[]): Promise<boolean> {
		const baseline = await runBaseline(launcher, {
			...setup,
			locations: [stdin, ...files],
			reply: `${reply}\n`,
		});
		if (baseline.outcome.failure) return false;
		return (await locationsChangedBy(launcher, baseline, secondInput(baseline))).length > 0;
	}

	// People tend to offer the real input last, as in `small or real (s/r)?`.
	const choices = question?.match(/\w+(?=\/)|(?<=\/)\w+|\b\w(?=\))|\b\d\b/g)?.reverse() ?? [];
	for (const reply of question ? new Set([...choices.slice(0, 4), '9']) : [])
		if (await readsAfter(reply, setup.locations.slice(1))) throw error('This command replies to it', reply);

	if (await readsAfter(extraFileName, [fileLocation(project.copy, join(project.folder, extraFileName))])) {
		const own = likelyOwnInput(project)?.path;
		throw error('This command replies to it', own ? shellQuote(relative(project.folder, own)) : '{}');
	}
	if (question && outcome.failure && question === outcome.stdout.at(-1))
		throw error('Put your reply in place of REPLY in this command', 'REPLY');
}
