import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Motions} from '../../source/motions/motions.js';
import {Timeline} from '../../source/rope/timeline.js';
import {Visits} from '../../source/rope/visits.js';
import {anyMotions, history} from '../support/model.js';

test("visits are the model's arrivals, asked about in any order", () => {
	fc.assert(
		fc.property(
			anyMotions(4),
			fc.integer({min: 1, max: 3}),
			fc.array(fc.nat(), {minLength: 8}),
			(list, knots, seeks) => {
				const tails = history(list, knots).map((rope) => rope.at(-1));
				const visits = new Visits(new Timeline(Motions.of(list), knots));
				for (const step of seeks.map((seek) => seek % tails.length)) {
					const cell = String(tails[step]);
					const arrivals = [...tails.keys()].filter(
						(each) => String(tails[each]) === cell && String(tails[each - 1]) !== cell,
					);
					const index = visits.indexOf(tails[step]);
					expect([
						visits.mostAmong(index, index, step),
						visits.nextVisit(index, step, 1),
						visits.nextVisit(index, step, -1),
					]).toEqual([
						arrivals.filter((each) => each <= step).length,
						arrivals.find((each) => each > step),
						arrivals.findLast((each) => each < step),
					]);
				}
				expect(visits.indexOf([999, 0])).toBeUndefined();
			},
		),
	);
});
