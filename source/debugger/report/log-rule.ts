/** What a whole log says about the rule that a program follows. */
import {type Point, pointText, same} from '../../common/geometry.js';
import {joinWords, plural, withCommas} from '../../common/text.js';
import {stay} from '../../rope/rule.js';
import type {Finding} from '../log/finding.js';
import {columns, paragraph} from './report.js';

/** A rule that depends on more than the gap may have made many moves at one. */
const mostMoves = 3;

export function gapLines({wrongGaps, frame}: Finding): string[] {
	if (wrongGaps.length === 0) return [];
	const text = (point: Point): string => pointText(frame.axes.write(point));
	const move = (point: Point): string => (same(point, stay) ? 'stays' : text(point));
	const rows = wrongGaps.flatMap(({gap, right, seen, wrong}) =>
		wrong
			.slice(0, mostMoves)
			.map((each, index) => [
				...(index === 0 ? [text(gap), move(right)] : ['', '']),
				move(each.move),
				`${withCommas(each.times)} of ${withCommas(seen)}`,
			]),
	);
	return [
		'',
		`In the whole log, your rule goes wrong at ${plural(wrongGaps.length, 'gap')}:`,
		'',
		...columns([['gap', 'right move', 'your move', 'times'], ...rows]),
	];
}

export function mistakeLines({mistakes}: Finding): string[] {
	if (mistakes.length === 0) return [];
	if (mistakes.length > 1) {
		const ids = joinWords(
			mistakes.map(({id}) => id),
			'and',
		);
		return [
			'',
			...paragraph(`The known mistakes ${ids} would each give this log. A longer input may tell them apart.`),
		];
	}
	const [{id, description, advice}] = mistakes;
	return [
		'',
		`The whole log is what the known mistake ${id} gives.`,
		'',
		...paragraph(description, 2),
		...paragraph(advice, 2),
	];
}
