/** Saves a GIF or an asciicast, for `rope record`. */
import {Appearance} from '../../board/appearance.js';
import type {Rgb} from '../../board/palette.js';
import {clamp, type Size} from '../../common/geometry.js';
import {recordGif} from '../../formats/animation.js';
import {planFrames, type Recording, type RecordingPlan} from '../../formats/frames.js';
import {prepareRopes} from '../../formats/image.js';
import {maxSpeed} from '../../player/model/speeds.js';
import type {Journey} from '../../rope/journey.js';
import {withProgress} from '../../terminal/progress.js';
import type {CommonValues} from './command.js';
import {shownName} from './input.js';
import {note} from './output.js';
import {OutputFile} from './output-file.js';

type Subject = {
	name: string;
	journey: Journey;
	compared?: Journey;
	plan: RecordingPlan;
	size: Size;
	gif: boolean;
};
type Flags = CommonValues & {output: string; force?: boolean; follow?: boolean; theme?: Rgb; title?: string};

/** If the camera follows at more steps a frame than this, the rope seems to jump from place to place. */
const mostStepsAFrame = 2;

async function saveCast(
	{name, journey, compared, size}: Subject,
	recording: Recording,
	flags: Flags,
	file: OutputFile,
): Promise<void> {
	const {recordCast} = await import('../../player/index.js');
	const cast = {
		options: {
			name: flags.title ?? name,
			journey,
			compared,
			cameraMode: flags.follow ? 'follow' : 'fit',
			speed: clamp(Math.round(recording.speed), 1, maxSpeed),
		} as const,
		frames: recording.frames,
		duration: recording.duration,
		size,
		// Only the flags decide the appearance, so that the file is the same wherever it is made.
		appearance: new Appearance({
			colour: flags['no-color'] ? 0 : 3,
			ascii: Boolean(flags.ascii),
			background: flags.theme,
		}),
		title: flags.title ?? `rope ${name}`,
		themed: flags.theme !== undefined,
	};
	await withProgress('Recording', recordCast(cast, file.write));
}

export async function saveRecording(subject: Subject, flags: Flags): Promise<void> {
	const {journey, compared, plan, size} = subject;
	const {from, to, fps} = plan;
	const file = new OutputFile(flags.output, flags.force);
	const scene = {journey, compared, step: from};
	const comparison = await withProgress('Simulating', prepareRopes(scene, to));
	const recording = await withProgress('Comparing', planFrames(plan, comparison));
	if (subject.gif) {
		const cameraMode = flags.follow ? 'follow' : 'fit';
		const gif = {
			scene,
			comparison,
			recording,
			size,
			cameraMode,
			title: flags.title,
			background: flags.theme,
		} as const;
		await withProgress('Recording', recordGif(gif, file.write));
	} else await saveCast(subject, recording, flags, file);
	file.commit();

	const seconds = Number(recording.duration.toFixed(2));
	note(
		`saved ${shownName(flags.output)}, ${size.width}x${size.height}: steps ${from} to ${to} in ${seconds} s`,
	);
	const stepsAFrame = recording.speed / fps;
	if (flags.follow && stepsAFrame > mostStepsAFrame) {
		note(
			`the rope moves ${Math.round(stepsAFrame)} steps a frame, so it jumps; to see it move smoothly, record fewer steps, as with --speed 10 --from ${from} --to ${Math.min(to, from + 120)}`,
		);
	}
}
