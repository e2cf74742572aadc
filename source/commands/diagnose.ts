import {UserError} from '../common/errors.js';
import {partKnots} from '../rope/rule.js';
import {withProgress} from '../terminal/progress.js';
import {command} from './shared/command.js';
import {toggle, whole} from './shared/flags.js';
import {exampleFlag, requiredInput} from './shared/input.js';
import {logFlag, logInput} from './shared/journeys.js';
import {print} from './shared/output.js';
import {jsonFlag, knotsFlag} from './shared/shared-flags.js';

export const diagnose = command({
	name: 'diagnose',
	usage: '[file] --answer N | --log FILE [flags]',
	summary: 'Find your mistake from your answer, or from your debug output',
	takes: 'file',
	flags: {
		answer: whole('N', 0, 999_999_999_999, 'The number that your program gave'),
		log: logFlag,
		knots: knotsFlag('The rope that it is for: 2 in part 1, 10 in part 2 (default: both)'),
		reveal: toggle('Show the correct answer too'),
		json: jsonFlag,
		example: exampleFlag,
	},
	examples: [
		'rope diagnose input.txt --answer 2578',
		'rope diagnose input.txt --answer 6298 --knots 2 --reveal',
		'rope diagnose input.txt --log my.log',
	],

	async run({file, flags}) {
		const {answer, log, knots, reveal = false, json} = flags;
		if (answer === undefined && log === undefined) {
			throw new UserError(
				'rope diagnose needs --answer, with the number that your program gave, or --log, with what it printed',
			);
		}
		const {diagnoseAnswer, diagnosisJson, diagnosisText, logJson, logText} = await import(
			'../debugger/index.js'
		);
		const input = await requiredInput(file, flags);
		const {motions, path, argument} = input;
		const finding = log === undefined ? undefined : await logInput(log, input, knots);
		const diagnosis =
			answer === undefined
				? undefined
				: await withProgress(
						'Trying known mistakes',
						diagnoseAnswer({motions, answer, lengths: knots ? [knots] : partKnots}),
					);

		const question = {motions, path, argument, answer: answer ?? 0, reveal};
		const correct = !finding?.firstWrong && (!diagnosis || diagnosis.correctFor !== undefined);
		if (json) {
			const aboutAnswer = diagnosis ? diagnosisJson(question, diagnosis) : {correct, matches: []};
			await print(`${JSON.stringify({...aboutAnswer, log: finding && logJson(finding)})}\n`);
		} else {
			const parts = [
				finding && logText(finding, argument, log, knots),
				diagnosis && diagnosisText(question, diagnosis),
			];
			await print(parts.filter(Boolean).join('\n'));
		}
		return correct ? 0 : 1;
	},
});
