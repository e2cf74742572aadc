/** All that shows a rope, in one module: commands import it only when they run, and it loads as few files. */
export {runSession} from '../../player/runtime/session.js';
export {openPlayer} from './open-player.js';
export {fittedMap, mapCommand, printMap} from './print-map.js';
