import {PassThrough} from 'node:stream';
import type {Appearance} from '../../board/appearance.js';
import {hexOf, paint} from '../../board/palette.js';
import type {Size} from '../../common/geometry.js';
import {castHeader, castOutput} from '../../formats/asciicast.js';
import type {RecordingFrame} from '../../formats/frames.js';
import {startState} from '../model/reducer.js';
import type {PlayerOptions} from '../model/state.js';
import {mount} from './mount.js';
import {Store} from './store.js';

/** With `themed`, the file asks to be played in the look's own colours. */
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

/**
 * Plays the real app on a display that is a file, by the cues instead of a clock. The journeys must be
 * prepared up to the last cue. Yields the fraction done.
 */
export async function* recordCast(
	{options, frames, duration, size, appearance, title, themed}: Recording,
	write: (text: string) => void,
): AsyncGenerator<number, void> {
	const store = new Store(
		startState({...options, at: frames[0].step, preparedStep: frames[frames.length - 1].step, playing: true}),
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
