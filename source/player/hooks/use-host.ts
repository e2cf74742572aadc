import {createContext, useContext} from 'react';
import type {Appearance} from '../../board/appearance.js';
import {paint} from '../../board/palette.js';
import {escapeCharacter, escapeControls} from '../../common/text.js';
import type {Surface} from '../../terminal/screen.js';
import type {SaveFile} from '../model/save-request.js';
import type {Store} from '../runtime/store.js';

/** What the app is given from outside. Without a `surface`, each `<Canvas>` renders as Ink text. */
export type Host = {store: Store; appearance: Appearance; surface?: Surface; saveFile?: SaveFile};

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
	const host = useContext(HostContext);
	if (!host) throw new Error('A component of the player was rendered outside <App>');
	return host;
}

/** The palette's colours, as `<Text>` takes them. */
export function useColours(): Record<'accent' | 'rope' | 'wrong' | 'border', string> {
	const {appearance} = useHost();
	return {
		accent: appearance.inkColour(paint.accent),
		rope: appearance.inkColour(paint.rope),
		wrong: appearance.inkColour(paint.wrong),
		border: appearance.inkColour(paint.landmark),
	};
}

/** A function that makes a user's text safe to show: it spells out controls, and in ASCII all other characters too. */
export function useEscape(): (text: string) => string {
	const {ascii} = useHost().appearance;
	return (text) => (ascii ? escapeControls(text).replace(/[^ -~]/gu, escapeCharacter) : escapeControls(text));
}
