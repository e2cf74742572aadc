/** A scene as shapes, from the floor up. The terminal, PNG, SVG and GIF all show this. */
import {annotationsOf} from '../annotations.js';
import type {Scene} from '../scene.js';
import {captionShapes} from './captions.js';
import {arrowShapes, gapShapes, outlineShape, verdictShapes} from './marks.js';
import {ropeShapes} from './rope.js';
import type {Shape} from './shapes.js';
import {floorShapes, startShapes, trailShapes} from './trail.js';
import type {PixelView} from './view.js';

export function boardShapes(scene: Scene, view: PixelView, withTrail = true): Shape[] {
	const annotations = annotationsOf(scene);
	return [
		...floorShapes(scene, view),
		...(withTrail ? trailShapes(scene, view) : []),
		...startShapes(scene, view),
		...gapShapes(scene, view),
		...ropeShapes(scene, view),
		...annotations.map((annotation) => outlineShape(annotation, view)),
		...arrowShapes(scene, view),
		...verdictShapes(scene, view),
		...captionShapes(annotations, scene, view),
	];
}
