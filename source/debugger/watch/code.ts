/** What a line of Python or JavaScript does, judged roughly from its text. */
import type {SourceLine} from '../../rope/journey.js';

/** The line without its comment and the contents of its plain strings. */
export const codeOf = ({lines, line, file}: SourceLine): string =>
	lines[line - 1].replace(/(?<!f)(["']).*?\1/g, '""').replace(file.endsWith('.py') ? /#.*/ : /\/\/.*/, '');

export const isLoop = (source: SourceLine): boolean =>
	/^\s*for\b|\.(forEach|map|reduce)\(/.test(codeOf(source));

export const compares = (source: SourceLine): boolean => /[=!]=|[^=-]>|<| in /.test(codeOf(source));

export const isCondition = (source: SourceLine): boolean =>
	!isLoop(source) && (/\b(if|elif|while|case|switch|match)\b/.test(codeOf(source)) || compares(source));

/** Arithmetic in an index, as in `knots[i - 1]`, does not count. */
export const hasArithmetic = (source: SourceLine): boolean =>
	/[-+*/]/.test(codeOf(source).replace(/(?<=[\w\]])\[[^[\]]*\]/g, ''));

const keywords = /^(if|elif|else|not|and|or|in|return|const|let|var|self|this|\d.*)$/;

const namesIn = (code: string): string[] =>
	(code.match(/[\w$]+/g) ?? []).filter((name) => !keywords.test(name));

export const namesUsed = (source: SourceLine): string[] => namesIn(codeOf(source));

export function namesAssigned(source: SourceLine): string[] {
	const [, target = ''] = /^(.*?)(?:(?<![=!<>])=(?![=>])|\+\+|--)/.exec(codeOf(source)) ?? [];
	return isLoop(source)
		? []
		: namesIn(target.replace(/^.*\bif\b.*[:)]/, '').replace(/(?<=[\w\]])\[.*?\]/g, ''));
}
