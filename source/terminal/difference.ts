import {type Grid, resetStyle} from '../common/grid.js';

/** Rewriting this many unchanged columns is no longer than jumping over them. */
const shortestJump = 3;

const overhangs = (glyph: string): boolean => glyph >= '▀' && glyph <= '█';

/** The output that turns one grid on a terminal into another of the same size. */
export function difference(before: Grid, after: Grid): string {
	const {width, height, characters} = after;
	let output = '';
	let open = '';
	for (let row = 0; row < height; row++) {
		const start = row * width;
		let cursor = Number.NEGATIVE_INFINITY;
		let sliver = false;
		for (let column = 0; column < width; column++) {
			const was = before.characters[start + column];
			const now = characters[start + column];
			const changed = was !== now && (was.glyph !== now.glyph || was.style !== now.style);
			// In xterm a block glyph spills into the next column, which must be painted again when it goes.
			const stale = changed || sliver;
			sliver = changed && overhangs(was.glyph);
			if (!stale || column < cursor) continue;

			const from = column - cursor <= shortestJump ? cursor : now.glyph === '' ? column - 1 : column;
			if (from !== cursor) output += `\x1b[${row + 1};${from + 1}H`;
			cursor = column + (column + 1 < width && characters[start + column + 1].glyph === '' ? 2 : 1);
			for (let next = from; next < cursor; next++) {
				const {glyph, style} = characters[start + next];
				if (style !== open) output += (open && resetStyle) + style;
				open = style;
				output += glyph;
			}
		}
	}
	return output + (open && resetStyle);
}
