import {PassThrough} from 'node:stream';
import type {Look} from '../board/look.js';
import type {Size} from '../common/geometry.js';
import {castHeader, castOutput} from '../formats/asciicast.js';
import type {Cue} from '../formats/cues.js';
import type {State} from './model/state.js';
import {mount} from './mount.js';
import {Store} from './store.js';

type Recording = {state: State; cues: Cue[]; duration: number; size: Size; look: Look};

/**
 * Plays the real app on a display that is a file, by the cues instead of a clock. The state's timelines must
 * be prepared up to the last cue. Yields the fraction done.
 */
export async function* recordCast(
	{state, cues, duration, size, look}: Recording,
	write: (text: string) => void,
): AsyncGenerator<number, void> {
	const store = new Store(state);
	let output = '\x1b[?25l';
	const display = {
		size,
		async write(text: string): Promise<void> {
			output += text;
		},
	};
	const app = mount({store, display, keys: new PassThrough(), look: () => look, manualClock: true});
	write(castHeader(size, duration, `rope ${state.name}`));
	for (const [index, {seconds, step}] of cues.entries()) {
		const elapsed = seconds - (cues[index - 1]?.seconds ?? 0);
		store.dispatch({type: 'tick', steps: step - store.live.step, seconds: elapsed}, elapsed);
		if (index === cues.length - 1 && store.live.playing) store.dispatch({type: 'key', key: 'space'});
		await app.settled();
		if (output) write(castOutput(seconds, output));
		output = '';
		yield index / cues.length;
	}
	write(castOutput(duration, `\x1b[${size.height};${size.width}H\x1b[?25h`));
	app.unmount();
}
