import wrapAnsi from 'wrap-ansi';

/** Breaks prose into lines at spaces. It is not in `text.ts` because wrap-ansi is slow to load. */
export const wrapText = (text: string, width: number): string[] => wrapAnsi(text, width).split('\n');
