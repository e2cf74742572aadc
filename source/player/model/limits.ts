import type {Size} from '../../common/geometry.js';

/** Steps a second. */
export const maxSpeed = 1_000_000;

export const smallestScreen: Size = {width: 32, height: 9};
