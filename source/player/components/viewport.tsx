import type {ReactElement} from 'react';
import {comparedScene, sceneOf} from '../../board/scene.js';
import {viewportGrid} from '../../board/viewport.js';
import type {Size} from '../../common/geometry.js';
import {emptyGrid, type Grid} from '../../common/grid.js';
import {useHost} from '../hooks/use-host.js';
import {type State, sceneOptionsOf} from '../model/state.js';
import {boardStyleOf, overviewIn, shownCamera, viewSizeOf} from '../model/view.js';
import {Canvas} from '../runtime/canvas.js';

/** The board through the camera: the rope's own, or the compared rope's through the same camera. */
export function Viewport({name, width}: {name: 'board' | 'compared'; width?: number}): ReactElement {
	const {appearance} = useHost();
	const draw = (state: State, size: Size): Grid => {
		if (size.width === 0 || size.height === 0) return emptyGrid(size);
		const sceneOptions = sceneOptionsOf(state);
		const scene =
			name === 'compared' && state.compared
				? comparedScene(sceneOptions, state.compared)
				: sceneOf(sceneOptions);
		const viewport = {
			camera: shownCamera(state),
			viewSize: viewSizeOf(state),
			size,
			overview: overviewIn(state),
		};
		return viewportGrid(scene, viewport, appearance.forBoard(boardStyleOf(state)));
	};
	return <Canvas name={name} draw={draw} width={width ?? '100%'} />;
}
