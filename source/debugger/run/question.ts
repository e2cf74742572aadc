/** Recognises a program that asks a question, and so takes the motions on its stdin for a reply. */
import {UserError} from '../../common/errors.js';
import {quote, shellQuote} from '../../common/text.js';
import {inShell} from './command.js';
import {onWindows} from './files.js';
import type {Experiment} from './find-input.js';
import type {Launcher} from './launcher.js';

const prompt = /\?|^\W*(please )?(enter|choose|select|type|which)\b.*[:>]|^>+$/i;

/** Throws if the program asked a question. The error has a command that replies, if a reply is seen to work. */
export async function rejectQuestion(launcher: Launcher, {outcome, readStdin}: Experiment): Promise<void> {
	const question = outcome.stdout.slice(-5).findLast((line) => prompt.test(line));
	if (!question || !readStdin) return;
	const error = (advice: string, reply: string): UserError => {
		// In cmd, a space before the pipe would be part of the reply.
		const line = `echo ${reply}${onWindows ? '' : ' '}| ${launcher.workspace.command.map(shellQuote).join(' ')}`;
		return new UserError(
			`your program asks a question: ${quote(question)}\n${advice}:\n  rope check ${inShell(line)}`,
		);
	};

	// People tend to offer the real input last, as in `small or real (s/r)?`.
	const choices = question.match(/\w+(?=\/)|(?<=\/)\w+|\b\w(?=\))|\b\d\b/g)?.reverse() ?? [];
	for (const reply of new Set([...choices.slice(0, 4), '9', 'input.txt'])) {
		const {failure, stdout} = await launcher.runWithStdin(`${reply}\n`);
		const printsMore = stdout.some((line) => !outcome.stdout.includes(line) && /\d\d/.test(line));
		if (!failure && printsMore) throw error('This command replies to it', reply);
		if (failure?.kind === 'hang') break;
	}
	if (outcome.failure && question === outcome.stdout.at(-1))
		throw error('Put your reply in place of REPLY in this command', 'REPLY');
}
