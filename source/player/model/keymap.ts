/** The one table of keys and of the mouse's gestures. The handlers, the footer and the help all come from it. */
import {clamp} from '../../common/geometry.js';
import {directions, headingMoves} from '../../motions/motions.js';
import {focusOf} from './explanation.js';
import {helpLayout} from './help.js';
import {
	dragBoard,
	lookFromOverview,
	markPointed,
	pullToPointer,
	seekToPointer,
	zoomAtPointer,
} from './mouse.js';
import {close, confirm, editPrompt, move, open, openRules} from './overlay.js';
import {reverse, seek, stepBy, stepByKnot, stepByMotion, togglePlay} from './playback.js';
import {drive, setKnots, shiftTrail, undo} from './rope.js';
import {findNext, goToVisit, marksVisited} from './search.js';
import {faster, slower} from './speeds.js';
import {lastStep, type Overlay, type State} from './state.js';
import {fit, followHead, pan, zoom} from './view.js';

type Mode = 'play' | 'drive' | Overlay['kind'];

export type Binding = {
	/** Sets of keys, each an alias of the first. A key's place in its set is passed to `run`. */
	keys: string[][];
	modes: Mode[];
	/** Its heading in the help. One with none is told of where it is needed. */
	group?: 'Play' | 'Drive' | 'Step' | 'Rope' | 'View' | 'Mouse';
	help: string;
	/** What the footer says, if anything. When room runs out, the highest `rank` goes first. */
	hint?: {text: string | ((state: State) => string | undefined); rank: number};
	/** Stands for the keys where their names would not do. */
	label?: string;
	run: (state: State, place: number) => State;
};

const board: Mode[] = ['play', 'drive'];
const everywhere: Mode[] = [...board, 'help', 'prompt', 'rules'];

const [right, up, left, down] = headingMoves;

/** The way that a pair of keys goes: back and then on, or on and then back. */
const backOn = (place: number): 1 | -1 => (place === 0 ? -1 : 1);
const onBack = (place: number): 1 | -1 => (place === 0 ? 1 : -1);
const inOut = ['in', 'out'] as const;

function spaceHint(state: State): string {
	if (state.playing) return 'pause';
	if (state.direction < 0 && state.step > 0) return 'play back';
	return state.step === lastStep(state) ? 'replay' : 'play';
}

const findHint = (state: State): string | undefined => {
	if (state.mark) return marksVisited(state) ? 'visits' : undefined;
	return state.compared ? 'where they part' : state.explaining ? 'tricky step' : undefined;
};

const hiddenHelp = (state: State): number => helpLayout(state, bindingsFor(boardMode(state))).hidden;

// biome-ignore format: a table reads best with its rows alike
export const keymap: readonly Binding[] = [
	{keys: [['space']], modes: ['play'], group: 'Play', help: 'play or pause',
		hint: {text: spaceHint, rank: 2},
		run: togglePlay},
	{keys: [['up', 'down'], ['+', '-'], ['=']], modes: ['play'], group: 'Play', help: 'faster, slower',
		hint: {text: 'speed', rank: 6},
		run: (state, place) => ({...state, speed: [faster, slower][place](state.speed)})},
	{keys: [['r']], modes: ['play'], group: 'Play', help: 'play the other way',
		run: reverse},
	{keys: [['home', 'end'], ['g', 'G']], modes: ['play'], group: 'Play', help: 'go to the start, the end',
		run: (state, place) => seek(state, [0, lastStep(state)][place])},
	{keys: [['pageup', 'pagedown']], modes: ['play'], group: 'Play', help: 'jump a tenth of the way',
		run: (state, place) => seek(state, state.targetStep + backOn(place) * Math.max(1, Math.round(lastStep(state) / 10)))},
	{keys: [[':']], modes: ['play'], group: 'Play', help: 'type a step, line or cell',
		hint: {text: 'go to', rank: 13},
		run: (state) => open(state, {kind: 'prompt', text: ''})},

	{keys: [['right', 'up', 'left', 'down']], modes: ['drive'], group: 'Drive', help: 'move the head',
		hint: {text: 'move', rank: 2},
		run: (state, place) => drive(state, [directions[place]])},
	{keys: [['backspace']], modes: ['drive'], group: 'Drive', help: 'undo a step',
		hint: {text: 'undo', rank: 3},
		run: undo},
	{keys: [[':']], modes: ['drive'], group: 'Drive', help: 'type a cell, or knots 50',
		run: (state) => open(state, {kind: 'prompt', text: ''})},

	{keys: [['left', 'right'], [',', '.']], modes: ['play'], group: 'Step', help: 'one step back or on',
		hint: {text: 'step', rank: 3},
		run: (state, place) => stepBy(state, backOn(place))},
	{keys: [['tab', 'shift+tab']], label: 'Tab', modes: ['play'], group: 'Step', help: 'one knot on (Shift: back)',
		hint: {text: (state) => (state.playing ? undefined : 'one knot'), rank: 5},
		run: (state, place) => stepByKnot(state, onBack(place))},
	{keys: [['shift+left', 'shift+right'], ['<', '>']], modes: ['play'], group: 'Step', help: 'one motion back or on',
		run: (state, place) => stepByMotion(state, backOn(place))},
	{keys: [['e']], modes: board, group: 'Step', help: 'explain this step',
		hint: {text: 'explain', rank: 9},
		run: (state) => ({...state, explaining: !state.explaining})},
	{keys: [['x']], modes: board, group: 'Step', help: 'compare with a wrong rule',
		hint: {text: 'compare', rank: 11},
		run: openRules},
	{keys: [['n', 'N']], modes: ['play'], group: 'Step', help: 'next, previous tricky step',
		hint: {text: findHint, rank: 4},
		run: (state, place) => findNext(state, onBack(place))},
	{keys: [['enter']], modes: ['play'], help: "go to the marked cell's first visit",
		hint: {text: (state) => (marksVisited(state) ? 'first visit' : undefined), rank: 3.5},
		run: (state) => goToVisit(state, -1, 1)},
	{keys: [['K', 'J']], modes: board, help: 'scroll the explanation',
		run: (state, place) => ({...state, explainFocus: clamp(focusOf(state) + backOn(place) * 4, 0, state.journey.knots - 1)})},

	{keys: [['[', ']']], modes: board, group: 'Rope', help: 'a knot fewer or more',
		hint: {text: 'knots', rank: 7},
		run: (state, place) => setKnots(state, state.journey.knots + backOn(place))},
	{keys: [[...'1234567890']], label: '1-9 0', modes: board, group: 'Rope', help: '1 to 9 knots, or 10',
		run: (state, place) => setKnots(state, place + 1)},
	{keys: [['t', 'T']], modes: board, group: 'Rope', help: "show another knot's trail",
		run: (state, place) => shiftTrail(state, onBack(place))},
	{keys: [['v']], modes: board, group: 'Rope', help: 'colour by visits or by age',
		hint: {text: 'visits', rank: 12},
		run: (state) => ({...state, colouring: state.colouring === 'age' ? 'visits' : 'age'})},

	{keys: [['i', 'o']], modes: board, group: 'View', help: 'zoom in, out',
		hint: {text: 'zoom', rank: 10},
		run: (state, place) => zoom(state, inOut[place])},
	{keys: [['f']], modes: board, group: 'View', help: 'fit the whole map',
		hint: {text: (state) => (state.cameraMode === 'follow' ? 'fit' : undefined), rank: 8},
		run: fit},
	{keys: [['c']], modes: board, group: 'View', help: 'follow the head',
		hint: {text: (state) => (state.cameraMode === 'follow' ? undefined : 'follow'), rank: 4.5},
		run: followHead},
	{keys: [['h', 'j', 'k', 'l']], modes: board, group: 'View', help: 'look left, down, up, right',
		run: (state, place) => pan(state, [left, down, up, right][place])},

	{keys: [['click', 'bar', 'overview']], label: 'Click', modes: board, group: 'Mouse', help: "a cell's history, or seek",
		run: (state, place) => [markPointed, seekToPointer, lookFromOverview][place](state)},
	{keys: [['drag', 'wheel-up', 'wheel-down']], label: 'Drag', modes: ['play'], group: 'Mouse', help: 'look around; wheel zooms',
		run: (state, place) => (place === 0 ? dragBoard(state) : zoomAtPointer(state, inOut[place - 1]))},
	{keys: [['drag', 'wheel-up', 'wheel-down']], label: 'Drag', modes: ['drive'], group: 'Mouse', help: 'pull the head; wheel zooms',
		run: (state, place) => (place === 0 ? pullToPointer(state) : zoomAtPointer(state, inOut[place - 1]))},
	{keys: [['m']], modes: board, group: 'Mouse', help: 'let go of the mouse',
		run: (state) => ({...state, mouse: !state.mouse, mousePress: undefined, notice: state.mouse ? 'The mouse is free; m takes it again' : 'The player has the mouse'})},

	{keys: [['up', 'down'], ['k', 'j'], ['wheel-up', 'wheel-down']], modes: ['rules', 'help'], help: 'move in a list',
		hint: {text: (state) => (state.overlay?.kind === 'rules' ? 'choose' : hiddenHelp(state) > 0 ? 'scroll' : undefined), rank: 2},
		run: (state, place) => move(state, backOn(place), hiddenHelp(state))},
	{keys: [['backspace']], modes: ['prompt'], help: 'erase',
		run: (state) => editPrompt(state, (text) => text.slice(0, -1))},
	{keys: [['enter']], modes: ['prompt', 'rules'], help: 'confirm',
		hint: {text: ({overlay}) => (overlay?.kind === 'rules' ? 'compare' : undefined), rank: 2},
		run: confirm},
	{keys: [['?']], modes: [...board, 'help'], help: 'list the keys',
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
