// Stands in for Intl.Segmenter in the bundle. Ink passes all text through one, and the real one is slow to load and to run.
import {narrow} from '../../source/terminal/narrow.ts';

export {narrow as narrowText};

let real;

export class QuickSegmenter {
	segment(text) {
		if (narrow.test(text)) {
			const segments = Array.from(text, (segment, index) => ({segment, index, input: text}));
			return Object.assign(segments, {containing: (index = 0) => segments[index]});
		}
		real ??= Reflect.construct(Reflect.get(Intl, 'Segmenter'), []);
		return real.segment(text);
	}
}
