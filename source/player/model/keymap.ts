/** The action of every key and mouse gesture. The help is made from this table too. */
import type {Binding, Mode} from './bindings.js';
import {type HelpLine, helpPages} from './help.js';
import {insideOf, stageSize} from './layout.js';
import * as mouse from './mouse.js';
import {chooseRule, close, nextRule, openRules, previousRule, toggleHelp, turnHelpPage} from './overlay.js';
import * as playback from './playback.js';
import {eraseCharacter, openPrompt, submitPrompt} from './prompt.js';
import * as rope from './rope.js';
import {quit, savePicture} from './save.js';
import {findNext, findPrevious, goToFirstVisit} from './search.js';
import type {State, Update} from './state.js';
import {scrollKnotsDown, scrollKnotsUp} from './step-table.js';
import {nextStop, previousStop, startTour} from './tour.js';
import {cycleBoardStyle, fit, followHead, pan, toggleSidePanes, zoom} from './view-actions.js';

const zoomIn: Update = (state) => zoom(state, 'in');
const zoomOut: Update = (state) => zoom(state, 'out');
const lookLeft: Update = (state) => pan(state, [-1, 0]);
const lookRight: Update = (state) => pan(state, [1, 0]);
const lookUp: Update = (state) => pan(state, [0, 1]);
const lookDown: Update = (state) => pan(state, [0, -1]);
const interrupt: Update = (state) => ({...state, exit: 'interrupt'});

const previousHelpPage: Update = (state) => turnHelpPage(state, -1, helpPagesOf(state).length);
const nextHelpPage: Update = (state) => turnHelpPage(state, 1, helpPagesOf(state).length);

const knotKeys: Record<string, Update> = {};
for (let knots = 1; knots <= 10; knots++) knotKeys[knots % 10] = (state) => rope.setKnots(state, knots);

const board: Mode[] = ['play', 'drive'];
const everywhere: Mode[] = [...board, 'help', 'prompt', 'rules'];

// biome-ignore format: a table is easier to read when its rows are alike
export const keymap: readonly Binding[] = [
	{modes: ['play'], group: 'Play', help: 'play or pause', isMain: true,
		keys: {space: playback.togglePlay}},
	{modes: ['play'], group: 'Play', help: 'faster, slower', isMain: true,
		keys: {up: playback.speedUp, down: playback.slowDown},
		aliases: {'+': playback.speedUp, '-': playback.slowDown, '=': playback.speedUp}},
	{modes: ['play'], group: 'Play', help: 'reverse',
		keys: {r: playback.reverse}},
	{modes: ['play'], group: 'Play', help: 'go to the start, the end', isMain: true,
		keys: {home: playback.goToStart, end: playback.goToEnd},
		aliases: {g: playback.goToStart, G: playback.goToEnd}},
	{modes: ['play'], group: 'Play', help: 'jump a tenth of the way',
		keys: {pageup: playback.jumpBack, pagedown: playback.jumpForward}},
	{modes: ['play'], group: 'Play', help: 'type a step, line or cell',
		keys: {':': openPrompt}},

	{modes: ['play'], group: 'Step', help: 'previous, next step', isMain: true,
		keys: {left: playback.stepBack, right: playback.stepForward},
		aliases: {',': playback.stepBack, '.': playback.stepForward}},
	{modes: ['play'], group: 'Step', help: 'next knot (Shift: back)', isMain: true, label: 'Tab',
		keys: {tab: playback.nextKnot, 'shift+tab': playback.previousKnot}},
	{modes: ['play'], group: 'Step', help: 'previous, next motion',
		keys: {'shift+left': playback.previousMotion, 'shift+right': playback.nextMotion},
		aliases: {'<': playback.previousMotion, '>': playback.nextMotion}},
	{modes: board, group: 'Step', help: 'hide, show the side panes', isMain: true,
		keys: {e: toggleSidePanes}},
	{modes: board, group: 'Step', help: 'compare with a wrong rule', isMain: true,
		keys: {x: openRules}},
	{modes: ['play'], group: 'Step', help: 'next, earlier notable step',
		keys: {n: findNext, N: findPrevious}},
	{modes: ['play'], help: "go to the marked cell's first visit",
		keys: {enter: goToFirstVisit}},
	{modes: board, group: 'Step', help: 'scroll the list of knots',
		keys: {K: scrollKnotsUp, J: scrollKnotsDown}},
	{modes: ['play'], group: 'Step', help: 'take the tour of the rule', isMain: true,
		keys: {w: startTour}},

	{modes: ['drive'], group: 'Drive', help: 'move the head', isMain: true,
		keys: {left: rope.moveHead('L'), right: rope.moveHead('R'), up: rope.moveHead('U'), down: rope.moveHead('D')}},
	{modes: ['drive'], group: 'Drive', help: 'undo a step', isMain: true,
		keys: {backspace: rope.undoStep}},
	{modes: ['drive'], group: 'Drive', help: 'type a cell, or knots 50',
		keys: {':': openPrompt}},

	{modes: board, group: 'View', help: 'zoom in, out', isMain: true,
		keys: {i: zoomIn, o: zoomOut}},
	{modes: board, group: 'View', help: 'show the whole map', isMain: true,
		keys: {f: fit}},
	{modes: board, group: 'View', help: 'follow the head',
		keys: {c: followHead}},
	{modes: board, group: 'View', help: 'look left, down, up, right',
		keys: {h: lookLeft, j: lookDown, k: lookUp, l: lookRight}},
	{modes: board, group: 'View', help: "change the board's style", isMain: true,
		keys: {b: cycleBoardStyle}},

	{modes: board, group: 'Save', help: 'save the view as a PNG', isMain: true,
		keys: {s: savePicture}},
	{modes: board, group: 'Save', help: 'name a PNG, SVG or GIF', label: ':save',
		keys: {}},

	{modes: board, group: 'Rope', help: 'remove, add a knot', isMain: true,
		keys: {'[': rope.removeKnot, ']': rope.addKnot}},
	{modes: board, group: 'Rope', help: '1 to 9 knots, or 10', label: '1-9 0',
		keys: knotKeys},
	{modes: board, group: 'Rope', help: "show another knot's cells",
		keys: {t: rope.nextTrail, T: rope.previousTrail}},
	{modes: board, group: 'Rope', help: 'colour by number of visits',
		keys: {v: rope.toggleColouring}},

	{modes: board, group: 'Mouse', help: 'a cell, a line or the bar', label: 'Click',
		keys: {click: mouse.markAtPointer, 'press-bar': mouse.seekToPointer, 'press-overview': mouse.lookAtOverview, 'press-motions': mouse.goToMotion}},
	{modes: ['play'], group: 'Mouse', help: 'look around; wheel zooms', label: 'Drag',
		keys: {drag: mouse.dragBoard, 'wheel-up': mouse.zoomInAtPointer, 'wheel-down': mouse.zoomOutAtPointer}},
	{modes: ['drive'], group: 'Mouse', help: 'pull the head; wheel zooms', label: 'Drag',
		keys: {drag: mouse.dragHeadToPointer, 'wheel-up': mouse.zoomInAtPointer, 'wheel-down': mouse.zoomOutAtPointer}},
	{modes: board, group: 'Mouse', help: 'turn the mouse off or on',
		keys: {m: mouse.toggleMouse}},

	{modes: ['tour'], help: 'next, previous stop',
		keys: {enter: nextStop, backspace: previousStop}},
	{modes: ['rules'], help: 'previous, next rule',
		keys: {up: previousRule, down: nextRule},
		aliases: {k: previousRule, j: nextRule, 'wheel-up': previousRule, 'wheel-down': nextRule}},
	{modes: ['rules'], help: 'compare with this rule',
		keys: {enter: chooseRule}},
	{modes: ['help'], help: 'previous, next page',
		keys: {up: previousHelpPage, down: nextHelpPage},
		aliases: {pageup: previousHelpPage, pagedown: nextHelpPage, k: previousHelpPage, j: nextHelpPage, 'wheel-up': previousHelpPage, 'wheel-down': nextHelpPage}},
	{modes: ['prompt'], help: 'erase',
		keys: {backspace: eraseCharacter}},
	{modes: ['prompt'], help: 'confirm',
		keys: {enter: submitPrompt}},
	{modes: [...board, 'help', 'rules'], help: 'show or hide the help',
		keys: {'?': toggleHelp}},
	{modes: everywhere, help: 'close what is open',
		keys: {escape: close}},
	{modes: everywhere, help: 'quit, and print the map',
		keys: {q: quit}},
	{modes: everywhere, help: 'quit at once',
		keys: {'ctrl+c': interrupt}},
];

const boardMode = (state: State): Mode => (state.driving ? 'drive' : 'play');

export const helpPagesOf = (state: State): HelpLine[][][] =>
	helpPages(bindingsFor(boardMode(state)), insideOf(stageSize(state)));

export const modeOf = (state: State): Mode => state.overlay?.kind ?? (state.tour ? 'tour' : boardMode(state));

export const bindingsFor = (mode: Mode): Binding[] => keymap.filter(({modes}) => modes.includes(mode));

export function actionFor(mode: Mode, key: string): Update | undefined {
	for (const {keys, aliases} of bindingsFor(mode)) {
		const action = keys[key] ?? aliases?.[key];
		if (action) return action;
	}
	// The usual keys work during the tour.
	return mode === 'tour' ? actionFor('play', key) : undefined;
}
