import {createContext, useContext} from 'react';
import type {Appearance} from '../../board/appearance.js';
import {paint} from '../../board/palette.js';
import type {Surface} from '../../terminal/screen.js';
import type {Store} from '../runtime/store.js';

/** What surrounds the app. Without a `surface`, canvases render as Ink text. */
export type Host = {store: Store; appearance: Appearance; surface?: Surface};

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
	const host = useContext(HostContext);
	if (!host) throw new Error('A component of the player was rendered outside <App>');
	return host;
}

/** The palette's colours, as `<Text>` takes them. */
export function useColours(): Record<'accent' | 'rope' | 'differs' | 'border', string> {
	const {appearance} = useHost();
	const [accent, rope, differs, border] = [paint.accent, paint.rope, paint.differs, paint.landmark].map(
		(value) => appearance.inkColour(value),
	);
	return {accent, rope, differs, border};
}
