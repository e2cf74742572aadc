import {command} from '../command-line/command.js';
import {toggle, whole} from '../command-line/flags.js';
import {requiredInput} from '../command-line/input.js';
import {print} from '../command-line/output.js';
import {jsonFlag, knotsFlag} from '../command-line/shared-flags.js';
import {UserError} from '../common/errors.js';
import {diagnoseAnswer} from '../mistakes/diagnose.js';
import {partKnots} from '../rope/rule.js';
import {withProgress} from '../terminal/progress.js';

export const diagnose = command({
	name: 'diagnose',
	usage: '[file] --answer N [flags]',
	summary: 'Say which known mistake gives your wrong answer',
	takes: 'file',
	flags: {
		answer: whole('N', 0, 999_999_999_999, 'The number that your program gave'),
		knots: knotsFlag('The rope that it is for: 2 in part 1, 10 in part 2 (default: both)'),
		reveal: toggle('Show the right answer too'),
		json: jsonFlag,
	},
	examples: [
		'rope diagnose input.txt --answer 2578',
		'rope diagnose input.txt --answer 6298 --knots 2 --reveal',
	],

	async run({file, flags: {answer, knots, reveal = false, json}}) {
		if (answer === undefined)
			throw new UserError('rope diagnose needs --answer, with the number that your program gave');
		const {motions, path} = await requiredInput(file);
		const diagnosis = await withProgress(
			'Trying known mistakes',
			diagnoseAnswer(motions, answer, knots ? [knots] : partKnots),
		);
		const {diagnosisJson, diagnosisText} = await import('../reports/diagnosis.js');
		await print((json ? diagnosisJson : diagnosisText)({motions, path, answer, reveal}, diagnosis));
		return diagnosis.rightFor === undefined ? 1 : 0;
	},
});
