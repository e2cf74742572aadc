/** The values that a line set, small enough to show beside it. */
import {isDeepStrictEqual} from 'node:util';
import type {ShownValue} from '../../rope/journey.js';
import type {Change, TraceEvent} from './trace.js';
import type {RecordedValue} from './trace-format.js';

type Part = [name: string, value: ShownValue];

const mostNumbers = 4;
const mostValues = 4;

/** `rope[7].x`, or `size of seen`. */
export function pathText([name, ...fields]: string[]): string {
	const last = fields.at(-1);
	if (last === '#size') return `size of ${pathText([name, ...fields.slice(0, -1)])}`;
	return name + fields.map((field) => (/^[a-z_$][\w$]*$/i.test(field) ? `.${field}` : `[${field}]`)).join('');
}

const fieldOf = (value: RecordedValue | undefined, field: string): RecordedValue | undefined =>
	typeof value === 'object' ? value[field] : undefined;

/** The fields that the program itself has. Those with no number in them were not recorded. */
const ownFields = (value: RecordedValue): [string, RecordedValue][] =>
	Object.entries(value).filter(([field]) => field[0] !== '#' && field !== '-1');

/** A number, or a few numbers that belong together. Undefined for anything larger. */
function smallValue(value: RecordedValue | undefined): ShownValue | undefined {
	if (typeof value !== 'object') return value;
	const numbers = ownFields(value).filter((entry): entry is [string, number] => typeof entry[1] !== 'object');
	if (numbers.length === 0 || numbers.length > mostNumbers) return undefined;
	if (!/^\d+$/.test(ownFields(value)[0][0])) return Object.fromEntries(numbers);
	const isWholeList =
		numbers.length === (value['#size'] ?? ownFields(value).length) && numbers[1]?.[0] === '1';
	return isWholeList ? numbers.map(([, each]) => each) : undefined;
}

/** The numbers in a value that differ from before. The two of a position stay together. */
function changedParts(path: string[], before: RecordedValue | undefined, after: RecordedValue): Part[] {
	const small = smallValue(after);
	const isWhole = small !== undefined && (typeof small !== 'object' || Object.keys(small).length === 2);
	const parts: Part[] =
		isWhole && !isDeepStrictEqual(small, smallValue(before)) ? [[pathText(path), small]] : [];
	if (typeof after !== 'object') return parts;
	const size = after['#size'];
	if (!isWhole && typeof size === 'number' && size !== fieldOf(before, '#size')) {
		const last = after['-1'] === undefined ? [] : changedParts([...path, '-1'], undefined, after['-1']);
		return [[pathText([...path, '#size']), size], ...last];
	}
	const inner = ownFields(after).filter(([, value]) => !isWhole || typeof value === 'object');
	return parts.concat(
		inner.flatMap(([field, value]) => changedParts([...path, field], fieldOf(before, field), value)),
	);
}

/** A variable that was assigned is shown whole or not at all, and one that was changed in place by the parts that changed. */
function shownParts({name, before, after}: Change, isAssigned: boolean): Part[] {
	const id = fieldOf(after, '#id');
	if (!isAssigned) return id && id === fieldOf(before, '#id') ? changedParts([name], before, after) : [];
	const small = smallValue(after);
	if (small !== undefined) return [[name, small]];
	const size = fieldOf(after, '#size');
	return size === 0 || size === 1 ? [[pathText([name, '#size']), size]] : [];
}

export function valuesOf({changes, assigns, kind, outcome}: TraceEvent): Record<string, ShownValue> {
	// In Python, a condition with no known outcome has its body on the same line.
	const isAssigned = ({name, after}: Change): boolean =>
		assigns.includes(name) || (kind === 'condition' && outcome === undefined && !fieldOf(after, '#id'));
	// An object often has a name in several scopes. The innermost comes first, and is the one on the line.
	const values = changes
		.filter(({scope, name}) => scope === changes[0].scope || assigns.includes(name))
		.flatMap((change) => shownParts(change, isAssigned(change)));
	return Object.fromEntries(values.slice(0, mostValues));
}
