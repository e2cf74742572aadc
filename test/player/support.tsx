import chalk from 'chalk';
import {Box} from 'ink';
import {render} from 'ink-testing-library';
import {expect, onTestFinished} from 'vitest';
import {Appearance} from '../../source/board/appearance.js';
import {App} from '../../source/player/components/app.js';
import {messageOf} from '../../source/player/model/messages.js';
import {reduce, startState} from '../../source/player/model/reducer.js';
import {hasAnswer, isBusy} from '../../source/player/model/state.js';
import {Store} from '../../source/player/runtime/store.js';
import {Timeline} from '../../source/rope/timeline.js';
import {rules} from '../../source/rope/wrong-rules.js';
import {exampleText, motionsOf} from '../support/run.js';

export const plainAppearance = new Appearance({colour: 0, ascii: false, graphics: 'braille'});

export const ropeUnder = (id, motions, knots = 10) =>
	new Timeline(
		motions,
		knots,
		rules.find((rule) => rule.id === id),
	);

export function stateFor({
	input = 'small',
	motions = motionsOf(exampleText(input)),
	knots = 10,
	compare = undefined,
	appearance = plainAppearance,
	...options
} = {}) {
	return startState({
		name: `${input}.txt`,
		journey: ropeUnder('standard', motions, knots),
		compared: compare && ropeUnder(compare, motions, knots),
		resolution: appearance.resolution,
		mouse: true,
		...options,
	});
}

/** The options that `rope` gives the player when it has no input. */
export const demonstration = {
	input: 'demo',
	name: 'Advent of Code 2022, day 9',
	isDemonstration: true,
	gathersSpeed: true,
	playing: true,
	cameraMode: 'fit',
};

export const press = (state, keys) =>
	keys.split(' ').reduce((last, key) => reduce(last, {type: 'key', key}), state);

/** Types a line at the prompt, and Enter. */
export const command = (state, text) =>
	press(state, [':', ...[...text].map((key) => (key === ' ' ? 'space' : key)), 'enter'].join(' '));

/** What the message line says. */
export const message = (state) => messageOf(state)?.text;

/** Lets some seconds pass. */
export const wait = (state, seconds) => reduce(state, {type: 'tick', seconds});

/** Finishes any long seek or search. */
export function settle(state) {
	let last = state;
	while (isBusy(last))
		last = reduce(
			last,
			last.search ? {type: 'search'} : {type: 'prepared', step: last.computed.ropes + 5000},
		);
	return last;
}

/** Lets React render, and run its effects. */
export async function turn() {
	for (let count = 0; count < 4; count++) await new Promise(setImmediate);
}

/** The whole app under ink-testing-library. With `clock: false`, time passes only by a `tick` from the test. */
export function show({appearance = plainAppearance, saveFile = undefined, clock = true, ...options} = {}) {
	chalk.level = appearance.colour;
	const store = new Store(stateFor({appearance, ...options}));
	const {stdin, stdout, lastFrame, rerender, unmount} = render(<Box />);
	// The library's own terminal always has 100 columns.
	Object.defineProperty(stdout, 'columns', {get: () => store.state.screen.width});
	rerender(<App host={{store, appearance, saveFile}} recording={!clock} />);
	onTestFinished(unmount);
	const frame = () => appearance.asciiIfNeeded(lastFrame());
	const shows = (text) => expect.poll(frame).toMatch(text);
	const isSettled = (state) =>
		!(state.glide || state.transition || isBusy(state)) && (!hasAnswer(state) || Boolean(state.otherPart));
	/** The frame once nothing moves any more. */
	async function still() {
		await expect.poll(() => isSettled(store.state)).toBe(true);
		for (let last = ''; last !== frame(); await turn()) last = frame();
		return `${frame().replace(/ +$/gm, '')}\n`;
	}
	/** The rows of a part of the screen, such as the `board`. */
	function rowsOf(name) {
		const {left, top, width, height} = store.state.areas[name];
		return frame()
			.split('\n')
			.slice(top, top + height)
			.map((line) => line.slice(left, left + width));
	}
	/** The column and row of some text in a part of the screen. */
	function find(text, name = 'board') {
		const rows = rowsOf(name);
		const {left, top} = store.state.areas[name];
		const row = rows.findIndex((line) => line.includes(text));
		return row < 0 ? undefined : [left + rows[row].indexOf(text), top + row];
	}
	return {type: stdin.write, frame, shows, still, rowsOf, find, store};
}

/** The text of the pane with some title, with its lines joined as if they had not been wrapped. */
export function paneText(screen, title) {
	const lines = screen.split('\n');
	const top = lines.findIndex((line) => line.includes(`╭─ ${title}`));
	const left = lines[top].indexOf(`╭─ ${title}`);
	const right = lines[top].indexOf('╮', left);
	const bottom = lines.findIndex((line, row) => row > top && line[left] === '╰');
	return lines
		.slice(top + 1, bottom)
		.map((line) => line.slice(left + 1, right))
		.join(' ')
		.replace(/\s+/g, ' ')
		.trim();
}

/** A mouse report, at a column and a row from 0. */
export function mouse(kind, [column, row]) {
	const code = {press: 0, release: 0, drag: 32, up: 64, down: 65}[kind];
	return `\x1b[<${code};${column + 1};${row + 1}${kind === 'release' ? 'm' : 'M'}`;
}

export const click = (at) => mouse('press', at) + mouse('release', at);
