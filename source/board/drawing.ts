/** What is to be drawn, in pixels and paints. It becomes a bitmap, a terminal's characters or an SVG. */
import type {Point, Size} from '../common/geometry.js';
import type {Tiles} from './tiles.js';

export type Shape = {paint: number} & (
	| ({kind: 'box'; corner: Point} & Size)
	| {kind: 'disc'; centre: Point; radius: number}
	/** One that is `behind` leaves what is already there, so that every visited cell keeps its colour. */
	| {kind: 'ring'; centre: Point; radius: number; thickness: number; behind?: boolean}
	| {kind: 'line'; points: Point[]; thickness: number}
);

export type Label = {
	text: string;
	centre: Point;
	paint: number;
	/** The paint of what it names, which is the label's own where there are no backgrounds. */
	on?: number;
	/** Whether a knot hides it. */
	behind?: boolean;
	/** How many pixels a dot of the lettering is, in a picture. */
	size?: number;
};

/** Later things lie on top of earlier ones: the tiles, the parts, the shapes, the labels. */
export type Drawing = Size & {
	tiles?: Tiles;
	/** Whether the floor has its dots. */
	dotted?: boolean;
	/** Other drawings within this one. */
	parts?: {corner: Point; drawing: Drawing}[];
	shapes: Shape[];
	labels: Label[];
};

/** The room that a letter takes in a picture, at size 1. */
export const letter: Size = {width: 6, height: 10};
