/** All that needs Ink and React, in one module so that the other commands never load them. */
export {recordCast} from './cast.js';
export {mount} from './mount.js';
