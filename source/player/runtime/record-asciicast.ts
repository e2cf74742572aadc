import {PassThrough} from 'node:stream';
import type {Look} from '../../board/appearance.js';
import {hexOf, paint} from '../../board/palette.js';
import type {Size} from '../../common/geometry.js';
import {castHeader, castOutput} from '../../formats/asciicast.js';
import type {Cue} from '../../formats/frames.js';
import {startState} from '../model/reducer.js';
import type {Options} from '../model/state.js';
import {mount} from './mount.js';
import {Store} from './store.js';

/** With `themed`, the file asks to be played in the look's own colours. */
type Recording = {
	options: Options;
	cues: Cue[];
	duration: number;
	size: Size;
	look: Look;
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
	paint.stray,
	paint.accent,
	paint.faint,
];

/**
 * Plays the real app on a display that is a file, by the cues instead of a clock. The journeys must be
 * prepared up to the last cue. Yields the fraction done.
 */
export async function* recordCast(
	{options, cues, duration, size, look, title, themed}: Recording,
	write: (text: string) => void,
): AsyncGenerator<number, void> {
	const store = new Store(
		startState({...options, at: cues[0].step, ready: cues[cues.length - 1].step, playing: true}),
	);
	let output = '\x1b[?25l';
	const display = {
		size,
		async write(text: string): Promise<void> {
			output += text;
		},
	};
	const app = mount({store, display, keys: new PassThrough(), appearance: () => ({look}), recording: true});
	const hex = (value: number): string => hexOf(look.palette[value].rgb);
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
	for (const [index, cue] of cues.entries()) {
		const seconds = cue.seconds - (cues[index - 1]?.seconds ?? 0);
		store.dispatch({type: 'cue', cue, seconds, last: index === cues.length - 1}, seconds);
		await app.settled();
		if (output) write(castOutput(cue.seconds, output));
		output = '';
		yield index / cues.length;
	}
	write(castOutput(duration, `\x1b[${size.height};${size.width}H\x1b[?25h`));
	app.unmount();
}
