/** Results go to stdout; notes and errors go to stderr. */
import type {Abilities} from '../board/look.js';
import {lightBackground} from '../board/palette.js';
import {type Rule, standard} from '../rope/rule.js';
import {claimsLightBackground, colourLevel, speaksUnicode} from '../terminal/abilities.js';
import type {CommonValues} from './command.js';

export function note(text: string): void {
	process.stderr.write(`rope: ${text}\n`);
}

/** Says so when results come from a wrong rule, without changing what a script would read. */
export function noteRule(rule: Rule): void {
	if (rule !== standard) note(`under the wrong rule ${rule.id}. ${rule.description}`);
}

export function abilitiesOf(flags: CommonValues, output: NodeJS.WriteStream = process.stdout): Abilities {
	return {
		colour: flags['no-color'] ? 0 : colourLevel(output),
		ascii: flags.ascii ?? !speaksUnicode(),
		background: claimsLightBackground() ? lightBackground : undefined,
	};
}

/** Settles once the text has been taken, which is what holds a fast writer to a slow reader's pace. */
export const print = (text: string): Promise<void> =>
	new Promise((resolve) => process.stdout.write(text, () => resolve()));
