/** Saves a GIF or a cast. */
import {Appearance} from '../../board/appearance.js';
import type {Rgb} from '../../board/palette.js';
import {UserError} from '../../common/errors.js';
import type {Size} from '../../common/geometry.js';
import {inSlices, type Work} from '../../common/work.js';
import {recordGif} from '../../formats/animation.js';
import {framesOf, type Plan, timingOf} from '../../formats/frames.js';
import {maxSpeed} from '../../player/model/limits.js';
import type {Journey} from '../../rope/journey.js';
import {notableSteps} from '../../rope/search.js';
import {stepsPerSlice} from '../../rope/walker.js';
import {withProgress} from '../../terminal/progress.js';
import type {CommonValues} from './command.js';
import {shownName} from './input.js';
import {note} from './output.js';
import {OutputFile} from './output-file.js';
import {coloursOf, letteredTitle} from './save-picture.js';

type Subject = {name: string; journey: Journey; compared?: Journey; plan: Plan; size: Size; gif: boolean};
type Values = CommonValues & {output: string; force?: boolean; follow?: boolean; theme?: Rgb; title?: string};

const longestSeconds = 600;
/** Followed at more steps a frame than this, the rope jumps from place to place. */
const mostStepsAFrame = 2;

function* firstParting(journey: Journey, compared: Journey, {from, to}: Plan): Work<number | undefined> {
	let [start, found] = [Math.max(1, from), undefined as number | undefined];
	const searchTo = (end: number): void => {
		[found] = notableSteps(journey, compared, start, end);
		start = end + 1;
	};
	for (const done of inSlices(start - 1, to, stepsPerSlice(journey.knots), searchTo)) {
		if (found !== undefined) break;
		yield done;
	}
	return found;
}

export async function saveRecording(
	{name, journey, compared, size, gif, ...subject}: Subject,
	flags: Values,
): Promise<void> {
	const {from, to, fps} = subject.plan;
	const file = new OutputFile(flags.output, flags.force);
	for (const each of compared ? [journey, compared] : [journey])
		await withProgress('Walking', each.prepare(to));
	const plan = {
		...subject.plan,
		parting: compared && (await withProgress('Comparing', firstParting(journey, compared, subject.plan))),
	};
	const timing = timingOf(plan);
	const {duration, speed} = timing;
	if (duration > longestSeconds) {
		throw new UserError(
			`at --speed ${speed} this would last ${Math.ceil(duration)} s, past the limit of ${longestSeconds}; raise --speed, or end sooner with --to`,
		);
	}

	const [frames, cameraMode] = [framesOf(plan, timing), flags.follow ? 'follow' : 'fit'] as const;
	if (gif) {
		const film = {
			journey,
			compared,
			frames,
			duration,
			size,
			cameraMode,
			title: letteredTitle(flags.title),
			colours: coloursOf(flags.theme),
		};
		await withProgress('Recording', recordGif(film, file.write));
	} else {
		const {recordCast} = await import('../../player/runtime/ink.js');
		// The flags alone decide the look, so that the file is the same wherever it is made.
		const appearance = new Appearance({
			colour: flags['no-color'] ? 0 : 3,
			ascii: Boolean(flags.ascii),
			background: flags.theme,
		});
		const options = {
			name: flags.title ?? name,
			journey,
			compared,
			cameraMode,
			speed: Math.min(maxSpeed, Math.max(1, Math.round(speed))),
		};
		const cast = {
			options,
			frames,
			duration,
			size,
			appearance,
			title: flags.title ?? `rope ${name}`,
			themed: flags.theme !== undefined,
		};
		await withProgress('Recording', recordCast(cast, file.write));
	}
	file.commit();
	note(
		`saved ${shownName(flags.output)}, ${size.width}x${size.height}: steps ${from} to ${to} in ${Number(duration.toFixed(2))} s`,
	);
	if (flags.follow && speed / fps > mostStepsAFrame) {
		note(
			`the rope moves ${Math.round(speed / fps)} steps a frame, so it jumps; to see it move, record a stretch with --speed 10 --from ${from} --to ${Math.min(to, from + 120)}`,
		);
	}
}
