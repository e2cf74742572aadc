/** Where the camera goes, in the player and in recordings alike. */
import {type Camera, keepFitted, type Lens, track} from './camera.js';
import {drawnBounds, type Scene} from './scene.js';

export type CameraMode = 'follow' | 'fit' | 'free';

/** Points a camera as its mode requires: gliding for `seconds`, or at once. */
export function aimed(camera: Camera, mode: CameraMode, scene: Scene, lens: Lens, seconds?: number): Camera {
	if (mode === 'fit') return keepFitted(camera, drawnBounds(scene), lens);
	return mode === 'follow' ? track(camera, scene.rope[0].at, lens, seconds) : camera;
}
