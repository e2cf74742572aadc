/** Runs motions as a program with a given mistake would. */
import {origin, type Point} from '../../common/geometry.js';
import {inSlices, type Work} from '../../common/work.js';
import {directions, Motions} from '../../motions/motions.js';
import {CellSet} from '../../rope/cell-set.js';
import {countVisited} from '../../rope/count.js';
import {stepsPerSlice, Walker} from '../../rope/walker.js';
import {type Behaviour, type Mistake, ruleOf} from './mistake.js';

export const formsOf = (mistake: Mistake): Behaviour[] => [mistake, ...(mistake.variants ?? [])];

export const commonestFirst = (a: Mistake, b: Mistake): number => (b.seen ?? 0) - (a.seen ?? 0);

/** The distance that a program reads for one motion. */
export function distanceRead(
	motions: Motions,
	index: number,
	{read}: Behaviour,
	finalNewline = true,
): number {
	const distance = motions.ends[index] - motions.startOf(index);
	const last = index === motions.length - 1;
	return read ? read({distance, first: index === 0, last, unterminated: last && !finalNewline}) : distance;
}

/** The motions that a program carries out when it is given these. */
export function misread(motions: Motions, behaviour: Behaviour, finalNewline = true): Motions {
	const {read, readDirection} = behaviour;
	if (!read && !readDirection) return motions;
	const headingsRead = directions.map((letter) => directions.indexOf(readDirection?.(letter) ?? letter));
	const result = new Motions(motions.length);
	for (let index = 0; index < motions.length; index++) {
		result.add(
			headingsRead[motions.headings[index]],
			distanceRead(motions, index, behaviour, finalNewline),
			motions.lines[index],
		);
	}
	return result;
}

const lengthOf = (knots: number, {extraKnots = 0}: Behaviour): number => Math.max(1, knots + extraKnots);

const recordTail: Behaviour['record'] = ({tail}, visited) => visited.add(...tail);

/** A program with a mistake in following or counting, run one step at a time. */
export class Imitation {
	readonly walker: Walker;
	readonly visited = new CellSet();
	readonly #record: Behaviour['record'];
	#tail: Point = origin;

	constructor(motions: Motions, knots: number, behaviour: Behaviour) {
		this.walker = new Walker(motions, lengthOf(knots, behaviour), ruleOf(behaviour));
		this.#record = behaviour.record ?? recordTail;
		this.#recordStep();
	}

	step(): void {
		this.walker.walkTo(this.walker.step + 1);
		this.#recordStep();
	}

	#recordStep(): void {
		const {step, rope, endsMotion} = this.walker;
		const lastTail = this.#tail;
		this.#tail = rope.at(rope.length - 1);
		this.#record?.({step, rope, tail: this.#tail, lastTail, endsMotion}, this.visited);
	}
}

/** The answer that a program gives. With an empty behaviour, that is the right one. */
export function* answerOf(
	input: Motions,
	knots: number,
	behaviour: Behaviour,
	finalNewline = true,
): Work<number> {
	const motions = misread(input, behaviour, finalNewline);
	if (!behaviour.record)
		return (yield* countVisited(motions, [lengthOf(knots, behaviour)], ruleOf(behaviour)))[0];

	const imitation = new Imitation(motions, knots, behaviour);
	yield* inSlices(0, motions.steps, stepsPerSlice(knots), (end) => {
		while (imitation.walker.step < end) imitation.step();
	});
	return imitation.visited.size;
}
