/** One moment of a journey, as the player and every picture show it. */
import {type Bounds, boundsAt, include, origin, type Point, union} from '../common/geometry.js';
import {type Journey, known} from '../rope/journey.js';
import {differs} from '../rope/search.js';

/** A knot as it is drawn. `at` need not be a whole cell. */
export type Bead = {knot: number; at: Point; from: Point | undefined; differs: boolean};

export type Scene = {
	journey: Journey;
	step: number;
	/** The compared rope. Whatever is not the same there is marked. */
	rival?: Journey;
	/** The knots are a layer of their own, above the trail. */
	rope: Bead[];
	/** Marks the cells that knots left in this step. */
	showMoves?: boolean;
	/** Spreads the trail's shades evenly over time, instead of spending most on what is recent. */
	evenShades?: boolean;
};

export function sceneAt(journey: Journey, step: number, rival?: Journey): Scene {
	const [before, now] = [journey.knotsAt(Math.max(0, step - 1)), journey.knotsAt(step)];
	const theirs = rival?.knotsAt(step) ?? [];
	const rope = now.flatMap((at, knot) =>
		at ? {knot, at, from: before[knot], differs: differs(now, theirs, knot)} : [],
	);
	return {journey, step, rival, rope};
}

/** The same moment from the compared rope's side. */
export const rivalScene = (scene: Scene): Scene =>
	scene.rival ? {...scene, ...sceneAt(scene.rival, scene.step, scene.journey)} : scene;

/** The bounds of all that has been drawn by a step: the start, the trails and the ropes. */
export function drawnBounds({journey, rival, step}: Scene): Bounds {
	let bounds = boundsAt(origin);
	for (const each of rival ? [journey, rival] : [journey]) {
		for (const [x, y] of known(each.knotsAt(step))) include(bounds, x, y);
		bounds = union(bounds, each.trailTo(step).boundsAt(step));
	}
	return bounds;
}
