/** All that needs Ink and React, in one module so that the other commands never load them. */

export {mount} from './mount.js';
export {recordCast} from './record-asciicast.js';
