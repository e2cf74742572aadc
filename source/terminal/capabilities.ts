/** What a terminal can show, from the environment. chalk's own guess ignores `NO_COLOR` and gives up in CI. */
import type {ColorSupportLevel} from 'chalk';
import type {Size} from '../common/geometry.js';

type Output = {isTTY?: boolean; columns?: number; rows?: number; getColorDepth?(env: object): number};

export const isInteractive = (output: Output, env = process.env): boolean =>
	Boolean(output.isTTY) && env.TERM !== 'dumb';

export function colourLevel(output: Output, env = process.env): ColorSupportLevel {
	const {FORCE_COLOR: forced, COLORTERM = '', TERM = ''} = env;
	if (forced === '0' || forced === 'false') return 0;
	if (forced === '1' || forced === '2' || forced === '3') return Number(forced) as ColorSupportLevel;
	if (forced === undefined && (env.NO_COLOR || !isInteractive(output, env) || /^vt\d|-m(ono)?$/.test(TERM)))
		return 0;
	const trueColour =
		/truecolor|24bit/.test(COLORTERM) ||
		/direct|kitty|ghostty|alacritty|wezterm/.test(TERM) ||
		env.WT_SESSION ||
		// A Windows console sets nothing, but Node knows it by the version of Windows.
		(!TERM && output.getColorDepth?.({}) === 24);
	// GNU screen passes on what the terminal around it set, and mangles 24-bit colour.
	const inScreen = env.STY || (TERM.startsWith('screen') && !env.TMUX);
	if (trueColour) return inScreen ? 2 : 3;
	return /256/.test(TERM) ? 2 : 1;
}

/** No locale at all is common in containers and on Windows, where terminals still use UTF-8. */
export function speaksUnicode(env = process.env): boolean {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
	return !locale || /utf-?8/i.test(locale);
}

/** Some terminals give their colours as `foreground;background`, where 7 and 15 are white. */
export const claimsLightBackground = (env = process.env): boolean => /;(7|15)$/.test(env.COLORFGBG ?? '');

export function sizeOfTerminal(output: Output, env = process.env): Size {
	const given = (text: string | undefined): number => (/^\d{1,4}$/.test(text ?? '') ? Number(text) : 0);
	return {width: output.columns || given(env.COLUMNS) || 80, height: output.rows || given(env.LINES) || 24};
}
