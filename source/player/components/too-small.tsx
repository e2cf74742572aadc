import {Text} from 'ink';
import type {ReactElement} from 'react';
import type {Size} from '../../common/geometry.js';
import {smallestScreen} from '../model/limits.js';

const needed = `${smallestScreen.width}x${smallestScreen.height}`;

const messages = [
	`Window too small: needs ${needed}. q quits`,
	`Too small: needs ${needed}`,
	'Too small',
	'small',
];

export function TooSmall({size}: {size: Size}): ReactElement {
	return <Text>{messages.find((text) => text.length <= size.width) ?? '!'}</Text>;
}
