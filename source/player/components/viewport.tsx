import type {ReactElement} from 'react';
import {rivalScene} from '../../board/scene.js';
import {viewportGrid} from '../../board/viewport.js';
import type {Size} from '../../common/geometry.js';
import type {Grid} from '../../common/grid.js';
import {useHost} from '../hooks/use-host.js';
import {type State, sceneOf} from '../model/state.js';
import {Canvas} from './canvas.js';

/** The board through the camera. With `rival` it shows the compared rope, through the same camera. */
export function Viewport({rival = false}: {rival?: boolean}): ReactElement {
	const {store, look} = useHost();

	const draw = (state: State, size: Size): Grid => {
		const scene = sceneOf(state);
		const subject = rival ? rivalScene(scene) : scene;
		return viewportGrid(subject, state.camera, size, look, state.cameraMode !== 'fit' && !rival);
	};
	const onLayout = (view: Size): void => {
		const known = store.live.view;
		if (view.width !== known.width || view.height !== known.height) store.dispatch({type: 'resize', view});
	};

	return <Canvas draw={draw} onLayout={rival ? undefined : onLayout} />;
}
