/** The one table of keys. The handlers, the footer and the help all come from it. */
import {clamp} from '../../common/geometry.js';
import {directions, headingMoves} from '../../motions/motions.js';
import {focusOf} from './explanation.js';
import {close, confirm, editPrompt, move, open, openRules} from './overlay.js';
import {drive, setKnots, shiftTrail, undo} from './rope.js';
import {faster, slower} from './speeds.js';
import {lastStep, type Overlay, type State} from './state.js';
import {pauseAt, reverse, seek, startSearch, stepByMotion, togglePlay} from './time.js';
import {fit, followHead, pan, zoom} from './view.js';

export type Mode = 'play' | 'drive' | Overlay['kind'];

export type Binding = {
	/** Sets of keys, each an alias of the first. A key's place in its set is passed to `run`. */
	keys: string[][];
	modes: Mode[];
	help: string;
	/** What the footer says, if anything. When room runs out, the highest `rank` goes first. */
	hint?: {text: string | ((state: State) => string | undefined); rank: number};
	/** Stands for the keys where listing them would be too long. */
	label?: string;
	run: (state: State, place: number) => State;
};

const board: Mode[] = ['play', 'drive'];
const everywhere: Mode[] = [...board, 'help', 'prompt', 'rules'];

const [right, up, left, down] = headingMoves;

/** In a pair of keys, the first goes back and the second goes on. */
const way = (place: number): 1 | -1 => (place === 0 ? -1 : 1);

function spaceHint(state: State): string {
	if (state.playing) return 'pause';
	if (state.direction < 0 && state.step > 0) return 'play back';
	return state.step === lastStep(state) ? 'replay' : 'play';
}

// biome-ignore format: a table reads best with its rows alike
export const keymap: readonly Binding[] = [
	{keys: [['space']], modes: ['play'], help: 'play or pause',
		hint: {text: spaceHint, rank: 2},
		run: togglePlay},
	{keys: [['left', 'right'], [',', '.']], modes: ['play'], help: 'one step back or on',
		hint: {text: 'step', rank: 3},
		run: (state, place) => pauseAt(state, state.goal + way(place))},
	{keys: [['shift+left', 'shift+right'], ['<', '>']], modes: ['play'], help: 'one motion back or on',
		run: (state, place) => stepByMotion(state, way(place))},
	{keys: [['up', 'down'], ['+', '-'], ['=']], modes: ['play'], help: 'faster, slower',
		hint: {text: 'speed', rank: 5},
		run: (state, place) => ({...state, speed: [faster, slower][place](state.speed)})},
	{keys: [['home', 'end'], ['g', 'G']], modes: ['play'], help: 'start, end',
		run: (state, place) => seek(state, place * lastStep(state))},
	{keys: [['pageup', 'pagedown']], modes: ['play'], help: 'a tenth back or on',
		run: (state, place) => seek(state, state.goal + way(place) * Math.max(1, Math.round(lastStep(state) / 10)))},
	{keys: [[':']], modes: ['play'], help: 'go to step, % or line',
		hint: {text: 'go to', rank: 11},
		run: (state) => open(state, {kind: 'prompt', text: ''})},
	{keys: [['r']], modes: ['play'], help: 'play the other way',
		hint: {text: 'reverse', rank: 13},
		run: reverse},

	{keys: [['right', 'up', 'left', 'down']], modes: ['drive'], help: 'move the head',
		hint: {text: 'move', rank: 2},
		run: (state, place) => drive(state, directions[place])},
	{keys: [['backspace']], modes: ['drive'], help: 'undo a step',
		hint: {text: 'undo', rank: 3},
		run: undo},

	{keys: [['[', ']']], modes: board, help: 'a knot fewer or more',
		hint: {text: 'knots', rank: 6},
		run: (state, place) => setKnots(state, state.journey.knots + way(place))},
	{keys: [[...'1234567890']], label: '1-9 0', modes: board, help: '1 to 9 knots, or 10',
		run: (state, place) => setKnots(state, place + 1)},
	{keys: [['t', 'T']], modes: board, help: "another knot's trail",
		hint: {text: 'trail', rank: 12},
		run: (state, place) => shiftTrail(state, way(1 - place))},
	{keys: [['i', 'o']], modes: board, help: 'zoom in, out',
		hint: {text: 'zoom', rank: 9},
		run: (state, place) => zoom(state, place === 0 ? 'in' : 'out')},
	{keys: [['f']], modes: board, help: 'fit everything',
		hint: {text: (state) => (state.cameraMode === 'follow' ? 'fit' : undefined), rank: 7},
		run: fit},
	{keys: [['c']], modes: board, help: 'follow the head',
		hint: {text: (state) => (state.cameraMode === 'follow' ? undefined : 'follow'), rank: 4},
		run: followHead},
	{keys: [['h', 'j', 'k', 'l']], modes: board, help: 'pan',
		run: (state, place) => pan(state, [left, down, up, right][place])},
	{keys: [['e']], modes: board, help: 'explain this step',
		hint: {text: 'explain', rank: 8},
		run: (state) => ({...state, explaining: !state.explaining})},
	{keys: [['K', 'J']], modes: board, help: 'scroll the explanation',
		run: (state, place) => ({...state, explainFocus: clamp(focusOf(state) + way(place) * 4, 0, state.journey.knots - 1)})},
	{keys: [['x']], modes: board, help: 'compare a wrong rule',
		hint: {text: 'compare', rank: 10},
		run: openRules},
	{keys: [['n', 'N']], modes: ['play'], help: 'parting or double gap',
		hint: {text: ({rival, explaining}) => (rival ? 'find parting' : explaining ? 'find double gap' : undefined), rank: 4},
		run: (state, place) => startSearch(state, way(1 - place))},

	{keys: [['up', 'down'], ['k', 'j']], modes: ['rules', 'help'], help: 'move in a list',
		hint: {text: ({overlay}) => (overlay?.kind === 'rules' ? 'choose' : undefined), rank: 2},
		run: (state, place) => move(state, way(place), keymap.length)},
	{keys: [['backspace']], modes: ['prompt'], help: 'erase',
		run: (state) => editPrompt(state, (text) => text.slice(0, -1))},
	{keys: [['enter']], modes: ['prompt', 'rules'], help: 'confirm',
		hint: {text: ({overlay}) => (overlay?.kind === 'rules' ? 'compare' : 'go'), rank: 2},
		run: confirm},
	{keys: [['?']], modes: [...board, 'help'], help: 'this help',
		hint: {text: ({overlay}) => (overlay ? undefined : 'help'), rank: 0},
		run: (state) => open(state, state.overlay ? undefined : {kind: 'help', scroll: 0})},
	{keys: [['escape']], modes: everywhere, help: 'close what is open',
		hint: {text: ({overlay}) => overlay && 'close', rank: 0},
		run: close},
	{keys: [['q']], modes: everywhere, help: 'leave, with the map',
		hint: {text: ({overlay}) => (overlay?.kind === 'prompt' ? undefined : 'quit'), rank: 1},
		run: (state) => ({...state, exit: 'quit'})},
	{keys: [['ctrl+c']], modes: everywhere, help: 'leave at once',
		run: (state) => ({...state, exit: 'interrupt'})},
];

export const boardMode = (state: State): Mode => (state.driving ? 'drive' : 'play');

export const modeOf = (state: State): Mode => state.overlay?.kind ?? boardMode(state);

export const bindingsFor = (mode: Mode): Binding[] => keymap.filter(({modes}) => modes.includes(mode));
