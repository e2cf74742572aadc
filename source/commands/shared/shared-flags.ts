import type {Capabilities, Graphics} from '../../board/appearance.js';
import {themes} from '../../board/palette.js';
import {axesByName} from '../../common/axes.js';
import {UserError} from '../../common/errors.js';
import {withCommas} from '../../common/text.js';
import {type Motions, maxSteps} from '../../motions/motions.js';
import {defaultKnots, maxKnots, type Rule} from '../../rope/rule.js';
import {rules} from '../../rope/wrong-rules.js';
import {claimsLightBackground, colourLevel, speaksUnicode} from '../../terminal/capabilities.js';
import type {CommonValues} from './command.js';
import {choice, type Flag, text, toggle, type Values, whole} from './flags.js';

const knotsHelp = `Knots in the rope, 1 to ${maxKnots} (default ${defaultKnots})`;

export const knotsFlag = (help = knotsHelp): Flag<number> => ({...whole('N', 1, maxKnots, help), short: 'k'});

export const stepFlag = (help: string): Flag<number> => whole('STEP', 0, maxSteps, help);

const ruleChoice = (help: string): Flag<Rule> =>
	choice('ID', Object.fromEntries(rules.map((rule) => [rule.id, rule])), help);

export const ruleFlag = ruleChoice(
	'Move the knots by a wrong rule, such as previous-cell (x in the player lists them)',
);
export const compareFlag = {
	...ruleChoice("Show a wrong rule's rope beside the correct one"),
	conflicts: ['log'],
};
export const axesFlag = choice('AXES', axesByName, 'Count coordinates as y-up (default), y-down or row-col');
export const jsonFlag = toggle('Print JSON');

export const graphicsFlag = choice<Graphics | 'auto'>(
	'KIND',
	{auto: 'auto', kitty: 'kitty', sixel: 'sixel', braille: 'braille', blocks: 'blocks'},
	'auto (default); kitty or sixel (pixels); braille or blocks (characters)',
);

export const playerFlags = {
	graphics: graphicsFlag,
	'no-mouse': toggle('Turn the mouse off, so that you can select text'),
};

export type DisplayFlags = CommonValues & Values<typeof playerFlags>;

export const displayCapabilities = (
	flags: DisplayFlags,
	output: NodeJS.WriteStream = process.stdout,
): Capabilities => ({
	colour: flags['no-color'] ? 0 : colourLevel(output),
	ascii: flags.ascii ?? !speaksUnicode(),
	background: claimsLightBackground() ? themes.light : undefined,
	graphics: flags.graphics === 'auto' ? undefined : flags.graphics,
});

export const pictureFlags = {
	theme: {...choice('NAME', themes, "A picture's colours: dark (default) or light"), needs: 'output'},
	title: {...text('TEXT', 'some text', 'A title for the picture'), needs: 'output'},
};

export type PictureValues = Values<typeof pictureFlags> & {output: string; force?: boolean};

export const outputFlags = (help: string): {output: Flag<string>; force: Flag<true>} => ({
	output: {...text('FILE', 'a file name', help), short: 'o'},
	force: {...toggle('Replace the output file if it exists'), needs: 'output'},
});

/** A step from a flag, which can be checked only once the input has been read. */
export function stepWithin(motions: Motions, name: string, step: number): number {
	if (step <= motions.steps) return step;
	throw new UserError(`--${name} ${step} is past the end: the last step is ${withCommas(motions.steps)}`);
}

export function rangeWithin(
	motions: Motions,
	{from = 0, to = motions.steps}: {from?: number; to?: number},
): [number, number] {
	if (stepWithin(motions, 'from', from) > stepWithin(motions, 'to', to)) {
		throw new UserError(`--from ${from} is after --to ${to}`);
	}
	return [from, to];
}
