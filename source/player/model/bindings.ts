import type {Binding} from './keymap.js';

const arrows: Record<string, string> = {left: '←', right: '→', up: '↑', down: '↓'};
const names: Record<string, string> = {escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn', 'ctrl+c': 'Ctrl+C'};

const nameOf = (key: string): string =>
	key.length === 1 ? key : (names[key] ?? arrows[key] ?? key[0].toUpperCase() + key.slice(1));

/** A set of keys as people write it: `← →`, `Shift+← →`, `g G`. */
export function setLabel(keys: string[]): string {
	const shift = keys[0].startsWith('shift+') ? 'Shift+' : '';
	return shift + keys.map((key) => nameOf(key.replace('shift+', ''))).join(' ');
}

/** A binding's main keys. In ASCII, which has no arrows, their aliases stand in. */
export function keyLabel({keys, label}: Pick<Binding, 'keys' | 'label'>, ascii: boolean): string {
	const main = label ?? setLabel(keys[0]);
	return ascii && /[←↑]/.test(main) ? (keys[1]?.join(' ') ?? 'Arrows') : main;
}

/** The same, as quiet and short as the footer wants it. */
export const shortLabel = (binding: Pick<Binding, 'keys' | 'label'>, ascii: boolean): string =>
	keyLabel(binding, ascii)
		.replace(/^[A-Z][a-z]+$/, (name) => name.toLowerCase())
		.replace(/ (?=[←→↑↓])/g, '');
