import type {ReactElement} from 'react';
import {comparedScene, sceneOf} from '../../board/scene.js';
import {viewportGrid} from '../../board/viewport.js';
import type {Size} from '../../common/geometry.js';
import {emptyGrid, type Grid} from '../../common/grid.js';
import {useHost} from '../hooks/use-host.js';
import {type State, sceneOptionsOf, shownJourneys} from '../model/state.js';
import {boardStyleOf, shownCamera, viewSizeOf} from '../model/view.js';
import {Canvas} from '../runtime/canvas.js';

/** One of the boards on screen, counting from 0. All are seen through the same camera. */
export function Viewport({side}: {side: number}): ReactElement {
	const {appearance} = useHost();
	function draw(state: State, size: Size): Grid {
		const journey = shownJourneys(state)[side];
		if (!journey || size.width === 0 || size.height === 0) return emptyGrid(size);
		const options = sceneOptionsOf(state);
		const visits = journey === state.journey ? options.visits : undefined;
		const scene =
			journey === state.compared ? comparedScene(options, journey) : sceneOf({...options, journey, visits});
		const viewSize = {...viewSizeOf(state), width: size.width, height: size.height * 2};
		return viewportGrid(scene, shownCamera(state), viewSize, appearance.forBoard(boardStyleOf(state)));
	}
	return <Canvas name={side === 0 ? 'board' : 'compared'} draw={draw} flexGrow={1} />;
}
