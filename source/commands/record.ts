import {basename} from 'node:path';
import {Look} from '../board/look.js';
import {command} from '../command-line/command.js';
import {decimal, size, toggle, whole} from '../command-line/flags.js';
import {requiredInput, shownName} from '../command-line/input.js';
import {note} from '../command-line/output.js';
import {extensionOf, OutputFile} from '../command-line/output-file.js';
import {
	compareFlag,
	knotsFlag,
	outputFlags,
	rangeWithin,
	refuseBoth,
	ruleFlag,
	stepFlag,
} from '../command-line/shared-flags.js';
import {UserError} from '../common/errors.js';
import {clamp, type Size} from '../common/geometry.js';
import {cuesOf} from '../formats/cues.js';
import {maxSpeed, smallestScreen} from '../player/model/limits.js';
import {initialState} from '../player/model/state.js';
import {defaultKnots} from '../rope/rule.js';
import {withProgress} from '../terminal/progress.js';

const sizes = {
	'.gif': {
		unit: 'pixels',
		usual: {width: 720, height: 540},
		least: {width: 64, height: 64},
		most: {width: 2048, height: 2048},
	},
	'.cast': {
		unit: 'characters',
		usual: {width: 100, height: 30},
		least: smallestScreen,
		most: {width: 400, height: 200},
	},
};

function sizeFor(extension: keyof typeof sizes, asked: Size | undefined): Size {
	const {unit, usual, least, most} = sizes[extension];
	const {width, height} = asked ?? usual;
	if (width >= least.width && height >= least.height && width <= most.width && height <= most.height)
		return {width, height};
	throw new UserError(
		`--size ${width}x${height} is outside the limits for ${extension}: ${least.width}x${least.height} to ${most.width}x${most.height} ${unit}`,
	);
}

export const record = command({
	name: 'record',
	usage: '[file] --output FILE [flags]',
	summary: 'Save the animation as a GIF or an asciicast',
	takes: 'file',
	flags: {
		...outputFlags('Where to save, .gif or .cast'),
		knots: knotsFlag(),
		duration: decimal('SECONDS', 0.1, 600, 'The length, with the hold on the last frame (default 15)'),
		fps: whole('N', 1, 50, 'Frames a second, 1 to 50 (default 20)'),
		size: size(99_999, 'Pixels for a GIF (default 720x540), characters for a cast (default 100x30)'),
		from: stepFlag('The first step'),
		to: stepFlag('The last step'),
		fit: toggle('Keep everything in view (default)'),
		follow: toggle('Follow the head closely'),
		rule: ruleFlag,
		compare: compareFlag,
	},
	examples: [
		'rope record input.txt --output rope.gif',
		'rope record input.txt --output close.gif --follow --to 20 --compare snap-y',
		'rope record input.txt --output rope.cast --duration 30',
	],

	async run({file, flags}) {
		refuseBoth(flags, 'fit', 'follow');
		const {output: path, knots = defaultKnots, duration = 15, fps = 20, rule, compare} = flags;
		if (!path) throw new UserError('rope record needs --output, with a name that ends in .gif or .cast');
		const extension = extensionOf(path, ['.gif', '.cast'], 'rope map for a still picture');
		const screen = sizeFor(extension, flags.size);
		const {name, motions} = await requiredInput(file);
		const [from, to] = rangeWithin(motions, flags);
		const output = new OutputFile(path, flags.force);

		const cues = cuesOf(from, to, duration, fps);
		const speed = clamp(Math.round((to - from) / cues[cues.length - 1].seconds), 1, maxSpeed);
		const cameraMode = flags.follow ? 'follow' : 'fit';
		const state = initialState({
			name: basename(name),
			motions,
			knots,
			rule,
			compare,
			at: from,
			playing: true,
			speed,
			cameraMode,
		});
		const {journey, rival} = state;
		for (const each of rival ? [journey, rival] : [journey]) await withProgress('Walking', each.prepare(to));

		if (extension === '.gif') {
			const {recordGif} = await import('../formats/pictures.js');
			await withProgress(
				'Recording',
				recordGif(
					{journey, rival, cues, duration, size: screen, following: Boolean(flags.follow)},
					output.write,
				),
			);
		} else {
			const {recordCast} = await import('../player/ink.js');
			// The flags alone decide the look, so that the file is the same wherever it is made.
			const look = new Look({colour: flags['no-color'] ? 0 : 3, ascii: Boolean(flags.ascii)});
			await withProgress('Recording', recordCast({state, cues, duration, size: screen, look}, output.write));
		}
		output.commit();
		note(
			`saved ${shownName(path)}, ${screen.width}x${screen.height}: steps ${from} to ${to} in ${duration} s`,
		);
		return 0;
	},
});
