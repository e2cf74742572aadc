import {expect, test} from 'vitest';
import {example, play, rope} from '../support/run.js';

async function mapOnTerminal(name, size) {
	const session = play(['map', example(name)], size);
	await session.until('cells visited');
	return session.text;
}

test('on a terminal, a map that would wrap is scaled to fit, and says how to get the full text', async () => {
	const text = await mapOnTerminal('generated', {columns: 100, rows: 24});
	expect(text).toMatch(/[▖-▟]/);
	expect(text).toMatch(/For the full text:\s+rope map \S+ > map.txt/);
});

test('a map that is only too high for the terminal stays exact', async () => {
	expect(await mapOnTerminal('larger', {columns: 26, rows: 12})).toContain('....#......s.........#....');
});

test('a pipe gets the exact map, however narrow the terminal', () => {
	const mapIn = (COLUMNS) => rope(['map', example('larger')], {env: {COLUMNS}}).stdout;
	expect(mapIn('10')).toBe(mapIn('200'));
});
