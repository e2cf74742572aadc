/** The Ink app. Ink is slow to load, so this is imported only to play or to record. */
export {mount} from './runtime/mount.js';
export {recordCast} from './runtime/record-asciicast.js';
