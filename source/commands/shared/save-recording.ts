/** Saves a GIF or an asciicast, for `rope record`. */
import {Appearance} from '../../board/appearance.js';
import type {Size} from '../../common/geometry.js';
import {recordGif} from '../../formats/animation.js';
import {planFrames, type RecordingPlan} from '../../formats/frames.js';
import {prepareRopes} from '../../formats/image.js';
import type {Journey} from '../../rope/journey.js';
import {withProgress} from '../../terminal/progress.js';
import type {CommonValues} from './command.js';
import {shownName} from './input.js';
import {note} from './output.js';
import {OutputFile} from './output-file.js';
import type {PictureValues} from './shared-flags.js';

type Subject = {name: string; journey: Journey; compared?: Journey; plan: RecordingPlan; size: Size};

/** If the camera follows at more steps a frame than this, the rope seems to jump from place to place. */
const mostStepsAFrame = 2;

export async function saveRecording(
	subject: Subject,
	flags: CommonValues & PictureValues & {follow?: boolean},
): Promise<void> {
	const {name, journey, compared, plan, size} = subject;
	const {from, to, fps} = plan;
	const {output, title, theme: background} = flags;
	const file = new OutputFile(output, flags.force);
	const scene = {journey, compared, step: from};
	const comparison = await withProgress('Simulating', prepareRopes(scene, to));
	const recording = await withProgress('Comparing', planFrames(plan, comparison));
	const cameraMode = flags.follow ? 'follow' : 'fit';
	const shared = {scene, comparison, recording, size, cameraMode, title, background} as const;
	if (/\.gif$/i.test(output)) await withProgress('Recording', recordGif(shared, file.write));
	else {
		const {recordCast} = await import('../../player/index.js');
		// Only the flags decide the appearance, so that the file is the same wherever it is made.
		const appearance = new Appearance({
			colour: flags['no-color'] ? 0 : 3,
			ascii: Boolean(flags.ascii),
			background,
		});
		await withProgress('Recording', recordCast(shared, name, appearance, file.write));
	}
	file.commit();

	const seconds = Number(recording.duration.toFixed(2));
	note(`saved ${shownName(output)}, ${size.width}x${size.height}: steps ${from} to ${to} in ${seconds} s`);
	const stepsAFrame = recording.speed / fps;
	if (flags.follow && stepsAFrame > mostStepsAFrame) {
		note(
			`the rope moves ${Math.round(stepsAFrame)} steps a frame, so it jumps; to see it move smoothly, record fewer steps, as with --speed 10 --from ${from} --to ${Math.min(to, from + 120)}`,
		);
	}
}
