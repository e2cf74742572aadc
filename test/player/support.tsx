import chalk from 'chalk';
import {render} from 'ink-testing-library';
import {expect, onTestFinished} from 'vitest';
import {Look} from '../../source/board/look.js';
import {App} from '../../source/player/components/app.js';
import {startStore} from '../../source/player/session.js';
import {exampleText, motionsOf} from '../support/run.js';

export const storeFor = ({input = 'small', ...options}) =>
	startStore({name: `${input}.txt`, motions: motionsOf(exampleText(input)), knots: 10, ...options});

/** The whole app under ink-testing-library. */
export function show({
	size = {width: 80, height: 24},
	look = new Look({colour: 0, ascii: false}),
	...options
} = {}) {
	chalk.level = look.colour;
	const store = storeFor(options);
	const {stdin, lastFrame, unmount} = render(<App host={{store, look, size}} />);
	onTestFinished(unmount);
	const shows = (text) => expect.poll(lastFrame).toMatch(text);
	return {type: stdin.write, frame: lastFrame, shows, store};
}
