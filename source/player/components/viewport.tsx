import type {ReactElement} from 'react';
import {rivalScene, sceneOf} from '../../board/scene.js';
import {viewportGrid} from '../../board/viewport.js';
import type {Size} from '../../common/geometry.js';
import {emptyGrid, type Grid} from '../../common/grid.js';
import {useHost} from '../hooks/use-host.js';
import {type State, showingOf} from '../model/state.js';
import {overviewIn, projectionOf} from '../model/view.js';
import {Canvas} from '../runtime/canvas.js';

/** The board through the camera: the rope's own, or the compared rope's through the same camera. */
export function Viewport({name, width}: {name: 'board' | 'rival'; width?: number}): ReactElement {
	const {look} = useHost();
	const draw = (state: State, size: Size): Grid => {
		if (size.width === 0 || size.height === 0) return emptyGrid(size);
		const showing = showingOf(state);
		const scene = name === 'rival' && state.rival ? rivalScene(showing, state.rival) : sceneOf(showing);
		return viewportGrid(scene, projectionOf(state), size, look, overviewIn(state));
	};
	return <Canvas name={name} draw={draw} width={width ?? '100%'} />;
}
