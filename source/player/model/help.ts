/** Divides the help into pages of columns. The first page has the keys that matter most, and the groups come after. */
import type {Size} from '../../common/geometry.js';
import type {Binding} from './bindings.js';

export const helpColumnWidth = 38;

/** The rows that the first page gives to the puzzle and the legend. */
export const introductionRows = 5;

/** A group's heading, a key, or a blank line. */
export type HelpLine = string | Binding;

const inChunks = <Item>(items: Item[], length: number): Item[][] =>
	Array.from({length: Math.ceil(items.length / length)}, (_, index) =>
		items.slice(index * length, (index + 1) * length),
	);

/** Fills columns with groups, and divides a group only if it is taller than a column. */
function fillColumns(groups: HelpLine[][], height: number): HelpLine[][] {
	const columns: HelpLine[][] = [];
	for (const group of groups.flatMap((each) => inChunks(each, height))) {
		const last = columns.at(-1);
		if (last && last.length + 1 + group.length <= height) last.push('', ...group);
		else columns.push(group);
	}
	return columns;
}

/** A window that is too low for the introduction has an empty first page for it. */
export function helpPages(bindings: Binding[], {width, height}: Size): HelpLine[][][] {
	const columns = Math.max(1, Math.floor(width / helpColumnWidth));
	const main = bindings.filter(({isMain}) => isMain);
	const others = bindings.filter(({isMain, group}) => !isMain && group);
	const groups = [...new Set(others.map(({group = ''}) => group))].map((name) => [
		name,
		...others.filter(({group}) => group === name),
	]);
	const onFirstPage = main.length <= (height - introductionRows) * columns;
	const firstPage = onFirstPage
		? inChunks<HelpLine>(main, Math.ceil(main.length / Math.min(2, columns)))
		: [];
	return [firstPage, ...inChunks(fillColumns(onFirstPage ? groups : [main, ...groups], height), columns)];
}
