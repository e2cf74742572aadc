/** The help's groups of keys, in as many columns as fit. */
import type {Binding} from './keymap.js';
import {stageSize} from './layout.js';
import type {State} from './state.js';

export const helpColumnWidth = 38;
/** The board keeps this many rows above the help, unless that would leave the help fewer. */
const leastBoardRows = 4;

/** A group's heading, a key, or a blank line. */
export type HelpLine = string | Binding;

/** Fills columns of a height with whole groups. */
function packed(groups: HelpLine[][], height: number, gap: HelpLine[]): HelpLine[][] {
	const columns: HelpLine[][] = [];
	for (const group of groups) {
		const last = columns.at(-1);
		if (last && last.length + gap.length + group.length <= height) last.push(...gap, ...group);
		else columns.push([...group]);
	}
	return columns;
}

/** `rows` are in sight at a time, and `hidden` more are reached by scrolling. */
export function helpLayout(
	state: State,
	bindings: Binding[],
): {columns: HelpLine[][]; rows: number; hidden: number} {
	const {width, height} = stageSize(state);
	const names = [...new Set(bindings.flatMap(({group}) => group ?? []))];
	const groups = names.map((name) => [name, ...bindings.filter(({group}) => group === name)]);
	const count = Math.max(1, Math.floor((width - 4) / helpColumnWidth));
	const room = height - 2 - (height > leastBoardRows * 2 + 2 ? leastBoardRows : 0);
	const gap = height > 24 ? [''] : [];
	let tallest = Math.max(...groups.map(({length}) => length));
	while (packed(groups, tallest, gap).length > count) tallest++;
	return {
		columns: packed(groups, tallest, gap),
		rows: Math.min(room, tallest),
		hidden: Math.max(0, tallest - room),
	};
}
