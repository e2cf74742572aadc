/** The tour: a table of stops, each of which is an ordinary state of the player with a few sentences under the board. */
import {Motions} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import {Timeline} from '../../rope/timeline.js';
import {wrongRules} from '../../rope/wrong-rules.js';
import {pauseAt, seek} from './playback.js';
import {compareWith} from './rope.js';
import {initialState, nothingComputed, type State, type Update} from './state.js';
import {reframe} from './view.js';
import {fit, zoom} from './view-actions.js';

/** A stop pauses at a `step` of one of the puzzle's examples, or within it at one `knot`'s turn. */
type Stop = {
	title: string;
	text: string;
	knots: number;
	step: number;
	knot?: number;
	larger?: true;
	rule?: string;
	view?: Update;
};

// biome-ignore format: a table is easier to read when its rows are alike
export const stops: readonly Stop[] = [
	{title: 'touching', knots: 2, step: 1,
		text: 'The head H follows a list of motions, one cell at a time. The tail T stays where it is while the two touch: side by side, corner to corner, or on the same cell.'},
	{title: 'a straight pull', knots: 2, step: 2, knot: 1,
		text: 'Now the head is two cells away, and they no longer touch. So the tail moves one cell towards the head, its leader. Press → and ← to step, here and at any stop.'},
	{title: 'a diagonal pull', knots: 2, step: 6, knot: 1,
		text: 'The head got 1 right of the tail and 2 above it. The tail moves one cell towards it on both axes at once, which is a diagonal move.'},
	{title: 'the visited cells', knots: 2, step: 24,
		text: 'The answer is how many cells the tail has been on, counting the start s. After all 24 steps of this example, that is 13. This is part 1.'},
	{title: 'ten knots', knots: 10, step: 6, knot: 0,
		text: 'Part 2 has ten knots, and each follows its leader, the knot before it. The head has just moved up. Press Tab four times: knots 1 to 4 each move diagonally in turn.'},
	{title: 'the rule', knots: 10, step: 6, knot: 2,
		text: "dx and dy are the leader's x and y minus the knot's. If either is 2 or -2, add sign(dx) to x and sign(dy) to y, where sign gives -1, 0 or 1. Knot 2 had dx 2 and dy 1, so it added 1 to both."},
	{title: 'a common mistake', knots: 10, step: 6, rule: 'previous-cell', view: fit,
		text: "In the second rope, a knot jumps to its leader's last cell. That passes part 1, where the leader is the head and only moves straight. But knot 1 moved diagonally, so knot 2 lands in the wrong row."},
	{title: 'two on both axes', knots: 10, step: 9, knot: 6, larger: true, view: (state) => zoom(state, 'in'),
		text: 'A diagonal move can also leave a gap of 2 on both axes, as knot 6 had here. Part 1 never has one. The rule needs no new case: the knot moves 1 on each axis.'},
	{title: 'your own input', knots: 10, step: 96, larger: true, view: fit,
		text: 'Here the last knot visits 36 cells. To play your own input, run rope input.txt. To find a bug in your solution, put rope check before its command, as in rope check python3 day9.py.'},
];

/** These parts of the state belong to the terminal and not to what is being played, so the tour never changes them. */
function surroundings({screen, resolution, areas, mouse, boardStyle, saves, saveProgress}: State) {
	return {screen, resolution, areas, mouse, boardStyle, saves, saveProgress};
}

function goToStop(state: State, index: number): State {
	const {knots, step, knot, larger, rule, view = reframe} = stops[index];
	const {name, motions} = examples[larger ? 1 : 0];
	const journey = new Timeline(Motions.of(motions), knots);
	const tour = {stop: index, before: state.tour?.before ?? state};
	const start = initialState({...surroundings(state), name, journey, tour, hasPressedKey: true});
	const wrongRule = wrongRules.find(({id}) => id === rule);
	return view(reframe({...pauseAt(compareWith(start, wrongRule), step), knot}));
}

export const startTour: Update = (state) => goToStop(state, 0);

export const endTour: Update = (state) => {
	if (!state.tour) return state;
	// The ropes have freed what they had computed.
	const before = {...state.tour.before, ...surroundings(state), computed: nothingComputed};
	return reframe({...seek(before, before.targetStep), knot: before.knot, hasPressedKey: true});
};

export const nextStop: Update = (state) => {
	const next = (state.tour?.stop ?? 0) + 1;
	return next < stops.length ? goToStop(state, next) : endTour(state);
};

export const previousStop: Update = (state) => goToStop(state, Math.max(0, (state.tour?.stop ?? 0) - 1));
