/** A scene as shapes, from the floor up. The terminal, PNG, SVG and GIF all show this. */
import {annotationsOf} from '../annotations.js';
import type {Scene} from '../scene.js';
import {captionShapes} from './captions.js';
import {arrowShapes, gapShapes, outlineShape, verdictShapes} from './marks.js';
import {ropeShapes} from './rope.js';
import {boxPath, fill, type Shape} from './shapes.js';
import {type Box, floorBoxes, startShapes, trailBoxes} from './trail.js';
import type {PixelView} from './view.js';

/** One path for each paint, as there may be thousands of boxes. */
function boxShapes(boxes: Box[]): Shape[] {
	const paths: string[] = [];
	for (const box of boxes) paths[box.paint] = (paths[box.paint] ?? '') + boxPath(box, box.radius);
	return paths.flatMap((path, paint) => ({...fill(path, paint), hardEdges: boxes[0].radius === 0}));
}

/** The rope, and all that explains its step. */
export function shapesOnTop(scene: Scene, view: PixelView): Shape[] {
	const annotations = annotationsOf(scene);
	return [
		...gapShapes(scene, view),
		...ropeShapes(scene, view),
		...annotations.map((annotation) => outlineShape(annotation, view)),
		...arrowShapes(scene, view),
		...verdictShapes(scene, view),
		...captionShapes(annotations, scene, view),
	];
}

export const boardShapes = (scene: Scene, view: PixelView): Shape[] => [
	...[floorBoxes(scene, view), trailBoxes(scene, view)].flatMap(boxShapes),
	...startShapes(scene, view),
	...shapesOnTop(scene, view),
];
