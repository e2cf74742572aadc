// A terminal's picture is partly written directly. It must be what the canvas gives for all of the same shapes.
import {expect, test} from 'vitest';
import {paletteFor} from '../../source/board/palette.js';
import {boardShapes} from '../../source/board/pixels/board.js';
import {drawPicture, toPicture} from '../../source/board/pixels/canvas.js';
import {comparedScene, sceneOf} from '../../source/board/scene.js';
import {Timeline} from '../../source/rope/timeline.js';
import {wrongRules} from '../../source/rope/wrong-rules.js';
import {exampleText, motionsOf} from '../support/run.js';

const motions = motionsOf(exampleText('larger'));
const journey = new Timeline(motions, 10);
const compared = new Timeline(motions, 10, wrongRules[0]);
const glide = {from: {step: 69}, progress: 0.4, seconds: 0.3};

const scenes = {
	'a glide': sceneOf({journey, step: 70, glide}),
	"one knot's turn, with its gap and arrows": sceneOf({journey, step: 9, knot: 6, showMoves: true}),
	'a difference, with its captions': comparedScene({journey, compared, step: 7, showMoves: true}, compared),
	'a marked cell away from the rope': sceneOf({journey, step: 70, mark: [2, 1]}),
};

/** The pixels whose colours differ by more than a smoothed edge explains, and how many differ at all. */
function differences(one, other) {
	const distances = [...one.indices].map((index, at) =>
		Math.max(
			...one.colours[index].map((value, channel) =>
				Math.abs(value - other.colours[other.indices[at]][channel]),
			),
		),
	);
	return {large: distances.filter((each) => each > 100).length, any: distances.filter(Boolean).length};
}

test.each(Object.keys(scenes).flatMap((name) => [3, 5, 18, 50].map((cellSize) => [name, cellSize])))(
	'%s at %i pixels a cell',
	(name, cellSize) => {
		const [scene, palette] = [scenes[name], paletteFor()];
		const view = {width: 420, height: 380, centre: scene.rope[5].at, cellSize};
		const whole = toPicture({...view, shapes: boardShapes(scene, view)}, palette);
		const {large, any} = differences(drawPicture(scene, view, palette), whole);
		expect(large).toBe(0);
		expect(any).toBeLessThan(whole.indices.filter(Boolean).length / 8);
	},
);
