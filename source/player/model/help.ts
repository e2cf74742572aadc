/** Lays out the help's groups of keys in as many columns as fit. */
import type {Binding} from './bindings.js';
import {stageSize} from './layout.js';
import type {State} from './state.js';

export const helpColumnWidth = 38;

/** A group's heading, a key, or a blank line. */
export type HelpLine = string | Binding;

/** `rows` lines of each column are visible at a time, in a panel of `height` rows. */
export type HelpLayout = {columns: HelpLine[][]; rows: number; maxScroll: number; height: number};

/** Fills columns of a given height with whole groups. */
function fillColumns(groups: HelpLine[][], height: number, gap: HelpLine[]): HelpLine[][] {
	const columns: HelpLine[][] = [];
	for (const group of groups) {
		const last = columns.at(-1);
		if (last && last.length + gap.length + group.length <= height) last.push(...gap, ...group);
		else columns.push([...group]);
	}
	return columns;
}

export function helpLayout(state: State, bindings: Binding[]): HelpLayout {
	const stage = stageSize(state);
	const names = new Set(bindings.flatMap(({group}) => group ?? []));
	const groups = [...names].map((name) => [name, ...bindings.filter(({group}) => group === name)]);
	const maxColumns = Math.max(1, Math.floor((stage.width - 4) / helpColumnWidth));
	const gap = stage.height > 24 ? [''] : [];
	let columnHeight = Math.max(...groups.map(({length}) => length));
	while (fillColumns(groups, columnHeight, gap).length > maxColumns) columnHeight++;
	const borderAndLegend = 3 + gap.length;
	const rows = Math.min(columnHeight, stage.height - borderAndLegend);
	return {
		columns: fillColumns(groups, columnHeight, gap),
		rows,
		maxScroll: columnHeight - rows,
		height: rows + borderAndLegend,
	};
}
