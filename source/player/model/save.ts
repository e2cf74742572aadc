/** Updates for saving the view, and for quitting, which waits for a save to finish. */
import {regionOf} from '../../board/pixels/view.js';
import {drawnBounds} from '../../board/scene.js';
import {clamp, sizeOf} from '../../common/geometry.js';
import type {SaveRequest} from './save-request.js';
import {lastStep, type State, sceneOptionsOf, type Update} from './state.js';
import {projectionOf} from './view.js';

/** A GIF is played slowly enough to last this long, though never slower than `slowestGifSpeed`. */
const shortestGifSeconds = 5;
const slowestGifSpeed = 3;

/** The view as it is framed now, with any glide or move of the camera finished. The whole map fills its picture. */
function currentView(state: State): Pick<SaveRequest, 'scene' | 'region'> {
	const still = {...state, glide: undefined, transition: undefined};
	const scene = sceneOptionsOf(still);
	if (state.cameraMode === 'fit') {
		const map = drawnBounds(scene);
		return {scene, region: regionOf(map, Math.max(1, sizeOf(map).width / 40))};
	}
	const {width, height, cells, pixels} = projectionOf(still);
	return {
		scene,
		region: {width: (width * cells) / pixels, height: (height * cells) / pixels, centre: still.camera.centre},
	};
}

const requestSave = (state: State, request: SaveRequest): State => ({
	...state,
	saves: [...state.saves, request],
});

export const savePicture: Update = (state) => requestSave(state, {...currentView(state), format: 'png'});

/** The whole run if the whole map is on screen, and otherwise the steps around this one. */
export function defaultGifSteps(state: State): {from: number; to: number} {
	if (state.cameraMode === 'fit') return {from: 0, to: lastStep(state)};
	return {from: Math.max(0, state.step - 15), to: Math.min(lastStep(state), state.step + 15)};
}

function saveGif(state: State, name: string, {from, to} = defaultGifSteps(state)): State {
	if (to > lastStep(state)) return {...state, notice: `Not saved: the last step is ${lastStep(state)}`};
	if (from >= to) return {...state, notice: 'Not saved: a GIF must end at a later step than it starts'};
	const speed = clamp((to - from) / shortestGifSeconds, slowestGifSpeed, state.speed);
	const {cameraMode} = state;
	return requestSave(state, {...currentView(state), name, format: 'gif', from, to, speed, cameraMode});
}

/** Carries out `:save`, given what follows it: a name, and for a GIF a range of steps such as `100-160`. */
export function saveAs(state: State, text: string): State {
	if (text === '') return savePicture(state);
	const [, name = text, from, to] = /^(.+?)\s+(\d+)\s*-\s*(\d+)$/.exec(text) ?? [];
	const range = from ? {from: Number(from), to: Number(to)} : undefined;
	const format = /\.(\w+)$/.exec(name)?.[1].toLowerCase();
	if (format === 'gif') return saveGif(state, name, range);
	if (format !== 'png' && format !== 'svg')
		return {...state, notice: 'Not saved: type save NAME.png, save NAME.svg or save NAME.gif FROM-TO'};
	if (range) return {...state, notice: 'Not saved: only a .gif takes a range of steps'};
	return requestSave(state, {...currentView(state), name, format});
}

export const quit: Update = (state) =>
	state.saves.length > 0 ? {...state, quitAfterSaving: true} : {...state, exit: 'quit'};

function savedNotice(state: State, name: string): string {
	const [request] = state.saves;
	if (request.format === 'gif') return `Saved ${name}, steps ${request.from} to ${request.to}`;
	if (request.name || lastStep(state) === 0) return `Saved ${name}`;
	return `Saved ${name}. For a GIF, type :save ${name.replace(/png$/, 'gif')}`;
}

/** After the last save, a failure is shown. The player then stays open even if it was about to quit. */
function startNextSave(state: State): State {
	const next = {...state, saves: state.saves.slice(1), saveProgress: 0};
	if (next.saves.length > 0) return next;
	if (next.saveFailure) return stopSaving(next);
	return next.quitAfterSaving ? quit(next) : next;
}

export const saveFinished = (state: State, name: string): State =>
	startNextSave({...state, notice: savedNotice(state, name)});

export const saveFailed = (state: State, saveFailure: string): State =>
	startNextSave({...state, saveFailure});

/** Cancels any saves that are left, and says what was not saved. */
export function stopSaving(state: State): State {
	const reasons = [state.saves.length > 0 && 'cancelled', state.saveFailure].filter(Boolean);
	const notice = `Not saved: ${reasons.join('; ')}`;
	return {...state, saves: [], saveProgress: 0, saveFailure: undefined, quitAfterSaving: false, notice};
}
