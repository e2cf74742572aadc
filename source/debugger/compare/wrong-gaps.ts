import {minus, origin, type Point, same} from '../../common/geometry.js';
import {standard, stay} from '../../rope/rule.js';
import {cellAt, type ObservedRope} from './observed-rope.js';

/** A gap at which a program's knots do not always make the correct move. `moves` has the commonest first. */
export type WrongGap = {gap: Point; correct: Point; seen: number; moves: {move: Point; times: number}[]};

const mostMoves = 9;

/** Each knot is compared with its own observed leader, so a fault counts once, and not again in the knots behind. */
export function wrongGapsOf({tracks}: ObservedRope): WrongGap[] {
	const gaps = new Map<number, WrongGap>();
	for (const track of tracks) {
		const leader = tracks.find(({knot}) => knot === track.knot - 1);
		for (let index = 0; leader && index < track.steps.length; index++) {
			const step = track.steps[index];
			const leaderCell = cellAt(leader, step);
			if (!leaderCell || step - 1 !== (track.steps[index - 1] ?? 0)) continue;
			const from = index > 0 ? track.cell(index - 1) : origin;
			const [gap, move] = [minus(leaderCell, from), minus(track.cell(index), from)];
			// No correct rope has a wider gap, so there is no correct move for one.
			if (!gap.every((value) => Number.isInteger(value) && Math.abs(value) <= 2)) continue;
			const key = gap[0] * 5 + gap[1];
			const tally = gaps.get(key) ?? {gap, correct: standard.follow(gap, stay, stay), seen: 0, moves: []};
			gaps.set(key, tally);
			tally.seen++;
			if (same(move, tally.correct)) continue;
			const known = tally.moves.find((each) => same(each.move, move));
			if (known) known.times++;
			else if (tally.moves.length < mostMoves) tally.moves.push({move, times: 1});
		}
	}
	for (const {moves} of gaps.values()) moves.sort((a, b) => b.times - a.times);
	return [...gaps.values()].filter(({moves}) => moves.length > 0);
}
