import {plural} from '../common/text.js';
import {countVisited} from '../rope/count.js';
import {defaultKnots, partKnots, standard} from '../rope/rule.js';
import {withProgress} from '../terminal/progress.js';
import {command} from './shared/command.js';
import {toggle} from './shared/flags.js';
import {exampleFlag, requiredInput} from './shared/input.js';
import {noteRule, print} from './shared/output.js';
import {jsonFlag, knotsFlag, ruleFlag} from './shared/shared-flags.js';

export const solve = command({
	name: 'solve',
	usage: '[file] [flags]',
	summary: 'Print how many cells the tail visits',
	takes: 'file',
	flags: {
		knots: knotsFlag('Count for this many knots, instead of parts 1 and 2'),
		'every-knot': toggle('Count for every knot, from the head to the tail'),
		rule: ruleFlag,
		json: jsonFlag,
		example: exampleFlag,
	},
	examples: [
		'rope solve input.txt',
		'rope solve input.txt --knots 3',
		'rope solve input.txt --every-knot --json',
	],

	async run({file, flags}) {
		const {knots, 'every-knot': everyKnot, rule = standard, json} = flags;
		const {motions} = await requiredInput(file, flags);
		noteRule(rule);
		// A knot is not affected by those behind it, so it moves like the tail of a shorter rope.
		const everyLength = Array.from({length: knots ?? defaultKnots}, (_, knot) => knot + 1);
		const lengths = everyKnot ? everyLength : knots ? [knots] : partKnots;
		const counts = await withProgress('Counting', countVisited(motions, lengths, rule));
		const ropes = lengths.map((length, index) => ({knots: length, visited: counts[index]}));

		if (json) {
			const named = rule === standard ? {} : {rule: rule.id};
			await print(`${JSON.stringify({motions: motions.length, steps: motions.steps, ...named, ropes})}\n`);
		} else {
			const label = (index: number): string =>
				everyKnot ? `${plural(lengths[index], 'knot')}: ` : knots ? '' : `Part ${index + 1}: `;
			await print(counts.map((count, index) => `${label(index)}${count}\n`).join(''));
		}
		return 0;
	},
});
