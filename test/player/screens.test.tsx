// Whole screens without colour. They are in the folder screens/, and `vitest -u` writes them again.
import {describe, expect, test} from 'vitest';
import {demonstration, show} from './support.js';

describe.each([
	[80, 24],
	[120, 36],
])('at %i by %i', (width, height) => {
	test.each([
		['two-knots', {knots: 2, at: 6}, ''],
		['ten-knots-tab', {at: 5}, '\t\t\t'],
		['comparison', {}, 'x\r'],
		['finish', {input: 'larger'}, 'G'],
		['finish-small', {}, 'G'],
		['demonstration', {...demonstration, clock: false}, ''],
		['tour', {}, 'w\r\r\r\r\r'],
		['help', {}, '?'],
		['large-input', {input: 'generated', at: 7000}, ''],
	])('%s', async (name, options, typed) => {
		const {type, still} = show({screen: {width, height}, ...options});
		await still();
		type(typed);
		await expect(await still()).toMatchFileSnapshot(`screens/${name}-${width}x${height}.txt`);
	});
});
