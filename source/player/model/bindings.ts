/** What a row of the keymap is, and how its keys are written on screen. */
import type {Overlay, Update} from './state.js';

/** Which keys apply: those of the open overlay, or else those of the board. */
export type Mode = 'play' | 'drive' | 'tour' | Overlay['kind'];

export type Binding = {
	modes: Mode[];
	/** Its heading in the help. A binding without one is mentioned on screen when it applies. */
	group?: string;
	help: string;
	/** Whether it is on the help's first page. */
	isMain?: true;
	/** The action of each key. A gesture of the mouse is named like a key. */
	keys: Record<string, Update>;
	/** Other keys for the same actions, which work in every terminal. */
	aliases?: Record<string, Update>;
	/** Shown in place of the names of the keys. */
	label?: string;
};

const keyNames: Record<string, string> = {
	left: '←',
	right: '→',
	up: '↑',
	down: '↓',
	escape: 'Esc',
	pageup: 'PgUp',
	pagedown: 'PgDn',
	'ctrl+c': 'Ctrl+C',
};

const keyName = (key: string): string =>
	key.length === 1 ? key : (keyNames[key] ?? key[0].toUpperCase() + key.slice(1));

/** Some keys as people write them: `← →`, `Shift+← →`, `g G`. */
export function keysLabel(keys: Record<string, Update>): string {
	const names = Object.keys(keys);
	const shift = names[0].startsWith('shift+') ? 'Shift+' : '';
	return shift + names.map((key) => keyName(key.replace('shift+', ''))).join(' ');
}

/** A binding's main keys. ASCII has no arrows, so there it gives the aliases. */
export function bindingLabel({keys, aliases, label = keysLabel(keys)}: Binding, ascii: boolean): string {
	if (!ascii || !/[←↑]/.test(label)) return label;
	return aliases ? keysLabel(aliases).replace(' =', '') : 'Arrows';
}
