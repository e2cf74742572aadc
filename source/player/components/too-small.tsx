import {Text} from 'ink';
import type {ReactElement} from 'react';
import {smallestScreen} from '../model/layout.js';

const needed = `${smallestScreen.width}x${smallestScreen.height}`;

const messages = [
	`Window too small: needs ${needed}. q quits`,
	`Too small: needs ${needed}`,
	'Too small',
	'small',
];

export function TooSmall({width}: {width: number}): ReactElement {
	return <Text>{messages.find((text) => text.length <= width) ?? '!'}</Text>;
}
