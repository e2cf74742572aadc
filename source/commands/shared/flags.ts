/** Kinds of flag. Each checks its own value, so that a command only ever sees good ones. */
import {UserError} from '../../common/errors.js';
import {attempt} from '../../common/files.js';
import type {Size} from '../../common/geometry.js';
import {joinWords, quote, withCommas} from '../../common/text.js';

export type Flag<Value> = {
	help: string;
	short?: string;
	/** The flags that cannot be used with it, and one without which it would do nothing. */
	conflicts?: string[];
	needs?: string;
	/** A flag with no `value` is a switch. */
	value?: {
		/** Stands for the value in the help, as in `--knots N`. */
		name: string;
		/** Finishes the sentence "--knots needs ...". */
		expected: string;
		read: (text: string) => Value | undefined;
	};
};

export type Flags = Record<string, Flag<unknown>>;

/** What each flag was given; undefined where it was not used. */
export type Values<Table extends Flags> = {
	[Name in keyof Table]?: Table[Name] extends Flag<infer Value> ? Value : never;
};

/** The flag that an argument such as `--knots`, `--knots=2` or `-k` names. */
export function flagFor(arg: string, table: Flags): Flag<unknown> | undefined {
	const [typed] = arg.split('=');
	return Object.entries(table).find(
		([name, {short}]) => typed === `--${name}` || (short && typed.replace(/\d+$/, '') === `-${short}`),
	)?.[1];
}

/** The value of each flag that was given. Throws for a bad value, and for flags that do not go together. */
export function checkedValues(table: Flags, textOf: (name: string) => string | undefined): Values<Flags> {
	const values: Values<Flags> = {};
	for (const [name, {value, conflicts = [], needs}] of Object.entries(table)) {
		const given = textOf(name);
		if (given === undefined) continue;
		values[name] = value ? value.read(given) : true;
		if (values[name] === undefined)
			throw new UserError(`--${name} needs ${value?.expected}${given && `, not ${quote(given)}`}`);
		const conflict = conflicts.find((other) => textOf(other) !== undefined);
		if (conflict) throw new UserError(`--${name} and --${conflict} cannot be used together`);
		if (needs && textOf(needs) === undefined) throw new UserError(`--${name} needs --${needs}`);
	}
	return values;
}

export const toggle = (help: string): Flag<true> => ({help});

export const text = (name: string, expected: string, help: string): Flag<string> => ({
	help,
	value: {name, expected, read: (given) => given || undefined},
});

function numberFlag(form: RegExp, kind: string) {
	return (name: string, low: number, high: number, help: string): Flag<number> => ({
		help,
		value: {
			name,
			expected: `${kind} from ${withCommas(low)} to ${withCommas(high)}`,
			read(given): number | undefined {
				const value = Number(given.replaceAll(',', ''));
				return form.test(given) && value >= low && value <= high ? value : undefined;
			},
		},
	});
}

/** Commas are allowed between thousands, since that is how the player shows a step. */
export const whole = numberFlag(/^(\d+|[1-9]\d{0,2}(,\d{3})+)$/, 'a whole number');

export const decimal = numberFlag(/^(\d*\.?\d+|[1-9]\d{0,2}(,\d{3})+)$/, 'a number');

export const choice = <Value>(name: string, options: Record<string, Value>, help: string): Flag<Value> => ({
	help,
	value: {
		name,
		expected: `one of ${joinWords(Object.keys(options), 'or')}`,
		read: (given) => (Object.hasOwn(options, given) ? options[given] : undefined),
	},
});

export const sizeFlag = (largest: number, help: string): Flag<Size> => ({
	help,
	value: {
		name: 'WxH',
		expected: `a width and a height such as 80x24, each from 1 to ${withCommas(largest)}`,
		read(given): Size | undefined {
			const [width, height] = /^(\d+)x(\d+)$/i.exec(given)?.slice(1).map(Number) ?? [0, 0];
			return Math.min(width, height) >= 1 && Math.max(width, height) <= largest ? {width, height} : undefined;
		},
	},
});

export const pattern = (help: string): Flag<RegExp> => ({
	help,
	value: {
		name: 'REGEX',
		expected: 'a regular expression',
		read: (given) => (given ? attempt(() => new RegExp(given, 'm')) : undefined),
	},
});
