/**
 * Everything that draws, which `rope solve` can do without. Node takes a millisecond or two to load each file, and
 * importing these from one place lets them build into one.
 */
export {helpText} from './help.js';
export {openPlayer} from './open-player.js';
export {printMap} from './print-map.js';
export {savePicture} from './save-picture.js';
export {saveRecording} from './save-recording.js';
