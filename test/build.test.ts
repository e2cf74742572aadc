import {expect, test} from 'vitest';
import Output from '../node_modules/ink/build/output.js';
import {withTrimmedRows} from '../scripts/build/trim-rows.js';
import {folder} from './support/run.js';

test('the tests run on Ink as it is bundled', () => {
	expect(String(Output)).toContain('findLastIndex');
});

test('the patch refuses an Ink that it no longer fits', () => {
	expect(() => withTrimmedRows(`${folder({'output.js': ''})}/output.js`)).toThrow('no longer applies');
});
