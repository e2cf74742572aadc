import {useEffect} from 'react';
import {errorText} from '../../common/errors.js';
import type {SaveFile, SaveRequest} from '../model/save-request.js';
import type {Store} from '../runtime/store.js';

async function save(store: Store, saveFile: SaveFile, request: SaveRequest): Promise<void> {
	const isWanted = (): boolean => store.state.saves[0] === request && !store.state.exit;
	const saving = saveFile(request);
	try {
		while (isWanted()) {
			const {done, value} = await saving.next();
			if (done) return store.dispatch({type: 'saved', name: String(value)});
			// Whole percentages, so that there is not a render for every frame of a GIF.
			if (isWanted()) store.dispatch({type: 'saving', progress: Math.floor(value * 100) / 100});
		}
		await saving.return(undefined);
	} catch (error) {
		if (isWanted()) store.dispatch({type: 'save-failed', message: errorText(error)});
	}
}

/** Saves the file that the state asks for, and reports its progress and result. */
export function useSaving(store: Store, saveFile?: SaveFile, request?: SaveRequest): void {
	useEffect(() => {
		if (saveFile && request) void save(store, saveFile, request);
	}, [store, saveFile, request]);
}
