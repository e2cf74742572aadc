/** Runs motions as a program with a given mistake would. */
import {origin} from '../../common/geometry.js';
import {inSlices, runToEnd, type Work} from '../../common/work.js';
import {directions, type Motion, Motions} from '../../motions/motions.js';
import {CellSet} from '../../rope/cell-set.js';
import {countVisited} from '../../rope/count.js';
import {stepsPerSlice, Walker} from '../../rope/walker.js';
import {type Behaviour, ruleOf} from './mistake.js';

/** The motions that a program carries out when it is given these. */
export function misread(motions: Motions, {read, readDirection}: Behaviour, finalNewline = true): Motions {
	if (!read && !readDirection) return motions;
	const result = new Motions(motions.length);
	for (let index = 0; index < motions.length; index++) {
		const {direction, distance} = motions.at(index);
		const last = index === motions.length - 1;
		const line = {distance, first: index === 0, last, unterminated: last && !finalNewline};
		const heading = directions.indexOf(readDirection?.(direction) ?? direction);
		result.add(heading, read?.(line) ?? distance, motions.lines[index]);
	}
	return result;
}

/** The answer that a program gives. With an empty behaviour, that is the correct answer. */
export function* answerOf(
	input: Motions,
	knots: number,
	behaviour: Behaviour,
	finalNewline = true,
): Work<number> {
	const {record, extraKnots = 0} = behaviour;
	const motions = misread(input, behaviour, finalNewline);
	const length = Math.max(1, knots + extraKnots);
	if (!record) return (yield* countVisited(motions, [length], ruleOf(behaviour)))[0];

	const [walker, visited] = [new Walker(motions, length, ruleOf(behaviour)), new CellSet()];
	let [step, tail] = [0, origin];
	yield* inSlices(-1, motions.steps, stepsPerSlice(knots), (end) => {
		for (; step <= end; step++) {
			walker.walkTo(step);
			const [{rope, endsMotion}, lastTail] = [walker, tail];
			tail = rope.at(length - 1);
			record({step, rope, tail, lastTail, endsMotion}, visited);
		}
	});
	return visited.size;
}

/** The same for a list of motions, all at once. */
export const countFor = (
	motions: Motion[],
	knots: number,
	behaviour: Behaviour = {},
	finalNewline = true,
): number => runToEnd(answerOf(Motions.of(motions), knots, behaviour, finalNewline));
