import type {Binding} from './keymap.js';

const arrows: Record<string, string> = {left: '←', right: '→', up: '↑', down: '↓'};
const names: Record<string, string> = {escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn', 'ctrl+c': 'Ctrl+C'};

function nameOf(key: string, ascii: boolean): string {
	if (key.length === 1) return key;
	return names[key] ?? (ascii ? undefined : arrows[key]) ?? key[0].toUpperCase() + key.slice(1);
}

/** A set of keys as people write it: `← →`, `Shift+← →`, `g G`. */
function setLabel(keys: string[], ascii: boolean): string {
	const shift = keys[0].startsWith('shift+') ? 'Shift+' : '';
	return shift + keys.map((key) => nameOf(key.replace('shift+', ''), ascii)).join(' ');
}

/** The keys and their aliases, for the help. */
export const fullLabel = ({keys, label}: Binding, ascii: boolean): string =>
	label ?? keys.map((set) => setLabel(set, ascii)).join('  ');

/** The keys alone, for the footer. Where arrows would have to be spelled out, their aliases are shorter. */
export function shortLabel({keys}: Binding, ascii: boolean): string {
	if (!(keys[0][0] in arrows))
		return setLabel(keys[0], ascii).replace(/^[A-Z][a-z]+$/, (name) => name.toLowerCase());
	if (!ascii) return setLabel(keys[0], false).replaceAll(' ', '');
	return keys[1]?.join(' ') ?? 'arrows';
}
