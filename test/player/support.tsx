import chalk from 'chalk';
import {render} from 'ink-testing-library';
import {expect, onTestFinished} from 'vitest';
import {Appearance} from '../../source/board/appearance.js';
import {App} from '../../source/player/components/app.js';
import {messagesOf} from '../../source/player/model/messages.js';
import {reduce, startState} from '../../source/player/model/reducer.js';
import {isBusy} from '../../source/player/model/state.js';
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

export const press = (state, keys) =>
	keys.split(' ').reduce((last, key) => reduce(last, {type: 'key', key}), state);

/** Types a line at the prompt, and Enter. */
export const command = (state, text) =>
	press(state, [':', ...[...text].map((key) => (key === ' ' ? 'space' : key)), 'enter'].join(' '));

/** What the info line says, if it is not the legend. */
export const message = (state) => messagesOf(state)[0]?.text;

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

/** The whole app under ink-testing-library. */
export function show({appearance = plainAppearance, saveFile = undefined, ...options} = {}) {
	chalk.level = appearance.colour;
	const store = new Store(stateFor({appearance, ...options}));
	const {stdin, lastFrame, unmount} = render(<App host={{store, appearance, saveFile}} />);
	onTestFinished(unmount);
	const frame = () => appearance.asciiIfNeeded(lastFrame());
	const shows = (text) => expect.poll(frame).toMatch(text);
	/** The frame once nothing moves any more. */
	async function still() {
		await expect
			.poll(() => store.state.areas.board && !store.state.glide && !store.state.transition)
			.toBe(true);
		for (let last = ''; last !== frame(); await new Promise((resolve) => setTimeout(resolve, 10)))
			last = frame();
		return `\n${frame().replace(/ +$/gm, '')}`;
	}
	return {type: stdin.write, frame, shows, still, store};
}

/** A mouse report, at a column and a row from 0. */
export function mouse(kind, [column, row]) {
	const code = {press: 0, release: 0, drag: 32, up: 64, down: 65}[kind];
	return `\x1b[<${code};${column + 1};${row + 1}${kind === 'release' ? 'm' : 'M'}`;
}

export const click = (at) => mouse('press', at) + mouse('release', at);

/** The column and row of some text on the board. */
export function placeOf(lines, text) {
	const row = lines.findIndex((line, index) => index > 0 && index < lines.length - 4 && line.includes(text));
	return row < 0 ? undefined : [lines[row].indexOf(text), row];
}
