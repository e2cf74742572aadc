import {createContext, useContext} from 'react';
import type {Look} from '../board/look.js';
import type {Size} from '../common/geometry.js';
import type {Surface} from '../terminal/screen.js';
import type {Store} from './store.js';

/** What surrounds the app. Without a `surface`, canvases render as Ink text. */
export type Host = {store: Store; look: Look; size: Size; surface?: Surface};

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
	const host = useContext(HostContext);
	if (!host) throw new Error('A component of the player was rendered outside <App>');
	return host;
}
