import {Spacer, useIsScreenReaderEnabled} from 'ink';
import type {ReactElement} from 'react';
import type {Size} from '../../common/geometry.js';
import {motionText} from '../../motions/motions.js';
import {insideOf} from '../model/layout.js';
import {isChanging, type State} from '../model/state.js';
import {stepRows} from '../model/step-table.js';
import {KnotList} from './knot-list.js';
import {Pane} from './pane.js';
import {PuzzleBoards} from './puzzle-boards.js';
import {RuleCode} from './rule-code.js';

/** One step as the puzzle would show it, then what each knot did, and the rule that made it do so. */
export function StepPane({state, size}: {state: State; size: Size}): ReactElement {
	const {journey, step} = state;
	const {motions} = journey;
	const room = insideOf(size);
	const rows = stepRows(state, room);
	const heading = step === 0 ? 'Initial State' : motionText(motions.at(motions.indexAt(step)));
	const steps = rows.roomy || step === 0 ? undefined : `${step - 1} → ${step}`;
	const isSpoken = useIsScreenReaderEnabled();
	return (
		<Pane title={`== ${heading} ==`} detail={steps} hidden={isChanging(state)} {...size}>
			<PuzzleBoards state={state} width={room.width} rows={rows} />
			<KnotList state={state} width={room.width} rows={isSpoken ? journey.knots : rows.knots} />
			<Spacer />
			<RuleCode state={state} width={room.width} />
		</Pane>
	);
}
