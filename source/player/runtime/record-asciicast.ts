/**
 * Ink renders in real time, and has no way to be stepped a frame at a time. To record an asciicast, this mounts
 * the real app on a display that collects its output, and dispatches each frame in place of the clock.
 */
import {PassThrough} from 'node:stream';
import type {Appearance} from '../../board/appearance.js';
import {hexOf, paint} from '../../board/palette.js';
import {clamp} from '../../common/geometry.js';
import {escapeControls} from '../../common/text.js';
import type {AnimationOptions} from '../../formats/animation.js';
import {answeredPart, otherPartOf} from '../../rope/journey.js';
import {startState} from '../model/reducer.js';
import {maxSpeed} from '../model/speeds.js';
import {mount} from './mount.js';
import {Store} from './store.js';

/** The colours in which the file asks to be played. Its palette is black, red, green, yellow, blue, magenta, cyan and white. */
function themeOf({palette}: Appearance): object {
	const {label, heat, start, extra, accent, faint} = paint;
	const hex = (value: number): string => hexOf(palette[value].rgb);
	const basic = [label, heat + 5, start, heat + 3, heat, extra, accent, faint].map(hex);
	return {fg: hex(paint.text), bg: hex(paint.floor), palette: basic.join(':')};
}

/** Writes version 2 of the format, and yields the fraction done. There is no timestamp, so that equal runs give equal files. */
export async function* recordCast(
	options: AnimationOptions,
	name: string,
	appearance: Appearance,
	write: (text: string) => void,
): AsyncGenerator<number, void> {
	const {scene, comparison, recording, size, cameraMode, background} = options;
	const {frames, duration} = recording;
	const store = new Store(
		startState({
			// This has the first difference. If that were left to the background, the file would depend on the machine's speed.
			...(comparison ?? {journey: scene.journey}),
			name: options.title ?? name,
			cameraMode,
			speed: clamp(Math.round(recording.speed), 1, maxSpeed),
			at: frames[0].step,
			computed: {ropes: frames[frames.length - 1].step, visits: 0},
			playing: true,
			hasPressedKey: true,
			otherPart: answeredPart(scene.journey) ? otherPartOf(scene.journey) : undefined,
		}),
	);
	let output = '\x1b[?25l';
	const display = {
		size,
		async write(text: string): Promise<void> {
			output += text;
		},
	};
	const app = mount({
		store,
		display,
		keys: new PassThrough(),
		settings: () => ({appearance}),
		recording: true,
	});

	const writeLine = (line: object): void => write(`${JSON.stringify(line)}\n`);
	const title = escapeControls(options.title ?? `rope ${name}`);
	writeLine({
		version: 2,
		...size,
		duration,
		title,
		env: {TERM: 'xterm-256color'},
		theme: background && themeOf(appearance),
	});
	for (const [index, frame] of frames.entries()) {
		const seconds = frame.seconds - (frames[index - 1]?.seconds ?? 0);
		store.dispatch({type: 'frame', frame, seconds, last: index === frames.length - 1}, seconds);
		await app.settled();
		if (output) writeLine([Number(frame.seconds.toFixed(3)), 'o', output]);
		output = '';
		yield index / frames.length;
	}
	writeLine([Number(duration.toFixed(3)), 'o', `\x1b[${size.height};${size.width}H\x1b[?25h`]);
	app.unmount();
}
