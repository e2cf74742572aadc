/** The picture formats, in one module so that their encoders load together and only when needed. */
export {recordGif} from './film.js';
export {pngOf} from './png.js';
export {svgOf} from './svg.js';
