import type {Size} from '../../common/geometry.js';

/** Steps a second. */
export const maxSpeed = 1_000_000;

/** In a smaller window, the player shows only a message that says so. */
export const smallestScreen: Size = {width: 32, height: 9};
