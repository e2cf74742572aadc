/**
 * Ink renders in real time, and has no way to be stepped a frame at a time. To record an asciicast, this mounts
 * the real app on a display that collects its output, and dispatches each frame in place of the clock.
 */
import {PassThrough} from 'node:stream';
import type {Appearance} from '../../board/appearance.js';
import {hexOf, paint} from '../../board/palette.js';
import type {Size} from '../../common/geometry.js';
import {runToEnd} from '../../common/work.js';
import {castHeader, castOutput} from '../../formats/asciicast.js';
import type {RecordingFrame} from '../../formats/frames.js';
import {answeredPart, otherPartOf} from '../../rope/journey.js';
import {findFirstDifference} from '../../rope/search.js';
import {startState} from '../model/reducer.js';
import type {PlayerOptions} from '../model/state.js';
import {mount} from './mount.js';
import {Store} from './store.js';

/** With `themed`, the file asks to be played in the palette's colours instead of the viewer's. */
type Recording = {
	options: PlayerOptions;
	frames: RecordingFrame[];
	duration: number;
	size: Size;
	appearance: Appearance;
	title: string;
	themed: boolean;
};

/** Black, red, green, yellow, blue, magenta, cyan and white, from the palette. */
const basicPaints = [
	paint.label,
	paint.heat + 5,
	paint.start,
	paint.heat + 3,
	paint.heat,
	paint.extra,
	paint.accent,
	paint.faint,
];

/** Yields the fraction done. The journeys must already be prepared up to the last frame. */
export async function* recordCast(
	{options, frames, duration, size, appearance, title, themed}: Recording,
	write: (text: string) => void,
): AsyncGenerator<number, void> {
	// If this were left to the background, the file would depend on how fast the machine is.
	const firstDifference =
		options.compared && runToEnd(findFirstDifference(options.journey, options.compared));
	const {journey} = options;
	const store = new Store(
		startState({
			...options,
			firstDifference,
			at: frames[0].step,
			computed: {ropes: frames[frames.length - 1].step, visits: 0},
			playing: true,
			hasPressedKey: true,
			otherPart: answeredPart(journey) ? otherPartOf(journey) : undefined,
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
	const hex = (value: number): string => hexOf(appearance.palette[value].rgb);
	write(
		castHeader(
			size,
			duration,
			title,
			themed
				? {fg: hex(paint.text), bg: hex(paint.floor), palette: basicPaints.map(hex).join(':')}
				: undefined,
		),
	);
	for (const [index, frame] of frames.entries()) {
		const seconds = frame.seconds - (frames[index - 1]?.seconds ?? 0);
		store.dispatch({type: 'frame', frame, seconds, last: index === frames.length - 1}, seconds);
		await app.settled();
		if (output) write(castOutput(frame.seconds, output));
		output = '';
		yield index / frames.length;
	}
	write(castOutput(duration, `\x1b[${size.height};${size.width}H\x1b[?25h`));
	app.unmount();
}
