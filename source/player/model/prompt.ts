/** What is typed after `:`. */
import {maxKnots} from '../../rope/rule.js';
import {pauseAt} from './playback.js';
import {setKnots} from './rope.js';
import {markCell} from './search.js';
import {lastStep, type State} from './state.js';

export const promptExamples = ({driving}: State): string =>
	`${driving ? '' : '5000, 44%, line 12, '}knots 50 or 12,-7`;

function goToLine(state: State, line: number): State {
	const step = state.journey.motions.stepOfLine(line);
	return step === undefined
		? {...state, notice: `No motion on line ${line} or after it`}
		: pauseAt(state, step);
}

/** `5,120` could be a step or a cell. It is the step if the run has one, and `5, 120` is always the cell. */
function goToGrouped(state: State, thousands: string, rest: string): State {
	const step = Number(thousands + rest);
	if (state.driving || (step > lastStep(state) && !rest.startsWith('0')))
		return markCell(state, [Number(thousands), Number(rest)]);
	const notice = rest.startsWith('0') ? undefined : `For the cell, type ${thousands}, ${rest} with a space`;
	return {...pauseAt(state, step), notice};
}

export function obey(state: State, text: string): State {
	const typed = text.trim().toLowerCase();
	const words = typed.replace(/[\s,_]/g, '');
	const [, thousands, rest] = /^([1-9]\d{0,2}),(\d{3})$/.exec(typed) ?? [];
	const [, x, y] = /^\(?\s*(-?\d{1,8})\s*,\s*(-?\d{1,8})\s*\)?$/.exec(typed) ?? [];
	const [, knots] = /^k(?:nots?)?(\d+)$/.exec(words) ?? [];
	if (thousands) return goToGrouped(state, thousands, rest);
	if (x) return markCell(state, [Number(x) || 0, Number(y) || 0]);
	if (knots)
		return Number(knots) >= 1 && Number(knots) <= maxKnots
			? setKnots(state, Number(knots))
			: {...state, notice: `A rope has 1 to ${maxKnots} knots`};

	const [, step, percent, line] =
		(!state.driving && /^(?:(?:step)?(\d+)|(\d+\.?\d*)%|l(?:ine)?(\d+))$/.exec(words)) || [];
	if (step) return pauseAt(state, Number(step));
	if (percent) return pauseAt(state, Math.round((lastStep(state) * Number(percent)) / 100));
	if (line) return goToLine(state, Number(line));
	return words === '' ? state : {...state, notice: `Cannot go to "${text}": try ${promptExamples(state)}`};
}
