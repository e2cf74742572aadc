/** The prompt that `:` opens: editing its text, and carrying it out. */
import {quote} from '../../common/text.js';
import {maxKnots} from '../../rope/rule.js';
import {pauseAt} from './playback.js';
import {setKnots} from './rope.js';
import {defaultGifSteps, saveAs} from './save.js';
import {markCell} from './search.js';
import {lastStep, type State, type Update} from './state.js';

const maxLength = 255;
const saveCommand = /^\s*save(\s+|$)/i;

const promptText = ({overlay}: State): string => (overlay?.kind === 'prompt' ? overlay.text : '');

const setText = (state: State, text: string): State => ({...state, overlay: {kind: 'prompt', text}});

export const isTypingFileName = (state: State): boolean => saveCommand.test(promptText(state));

/** Examples of what can be typed. */
export function promptHelp(state: State): string {
	const {from, to} = defaultGifSteps(state);
	if (isTypingFileName(state)) return `Type NAME.png, NAME.svg, or with steps, NAME.gif ${from}-${to}`;
	return `Type ${state.driving ? '' : 'a step (5000), 44%, line 12, '}a cell (12,-7), knots 50 or save`;
}

export const openPrompt: Update = (state) => setText(state, '');

export function typeKey(state: State, key: string): State {
	const character = key === 'space' ? ' ' : key;
	const isTypeable = [...character].length === 1 && promptText(state).length < maxLength;
	return isTypeable ? setText(state, promptText(state) + character) : state;
}

export const eraseCharacter: Update = (state) => setText(state, [...promptText(state)].slice(0, -1).join(''));

function goToLine(state: State, line: number): State {
	const step = state.journey.motions.stepOfLine(line);
	if (step === undefined) return {...state, notice: `No motion on line ${line} or after it`};
	return pauseAt(state, step);
}

/** `5,120` could be a step or a cell. It is the step if the run has one, and `5, 120` is always the cell. */
function goToStepOrCell(state: State, thousands: string, rest: string): State {
	const step = Number(thousands + rest);
	const couldBeCell = !rest.startsWith('0');
	if (state.driving || (couldBeCell && step > lastStep(state)))
		return markCell(state, [Number(thousands), Number(rest)]);
	const notice = couldBeCell ? `For the cell, type ${thousands}, ${rest} with a space` : undefined;
	return {...pauseAt(state, step), notice};
}

function changeKnots(state: State, knots: number): State {
	if (knots < 1 || knots > maxKnots) return {...state, notice: `A rope has 1 to ${maxKnots} knots`};
	return setKnots(state, knots);
}

function runCommand(state: State, text: string): State {
	if (saveCommand.test(text)) return saveAs(state, text.replace(saveCommand, ''));

	const [, thousands, rest] = /^([1-9]\d{0,2}),(\d{3})$/.exec(text) ?? [];
	if (thousands) return goToStepOrCell(state, thousands, rest);
	const [, x, y] = /^\(?\s*(-?\d{1,8})\s*,\s*(-?\d{1,8})\s*\)?$/.exec(text) ?? [];
	// `|| 0` turns -0 into 0.
	if (x) return markCell(state, [Number(x) || 0, Number(y) || 0]);

	const compact = text.toLowerCase().replace(/[\s,_]/g, '');
	if (compact === '') return state;
	const number = Number(compact.replace(/[a-z%]/g, ''));
	if (/^k(nots?)?\d+$/.test(compact)) return changeKnots(state, number);
	if (!state.driving) {
		if (/^(step)?\d+$/.test(compact)) return pauseAt(state, number);
		if (/^\d+\.?\d*%$/.test(compact)) return pauseAt(state, Math.round((lastStep(state) * number) / 100));
		if (/^l(ine)?\d+$/.test(compact)) return goToLine(state, number);
	}
	const expected = `${state.driving ? 'a' : 'a step, line or'} cell, knots N, or save NAME`;
	return {...state, notice: `${quote(text)} is not ${expected}`};
}

export const submitPrompt: Update = (state) =>
	runCommand({...state, overlay: undefined}, promptText(state).trim());
