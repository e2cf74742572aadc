import type {Facts} from '../facts.js';

/** Something that can happen to the right rope, and that may be what sets a bug off. */
export type Feature = {
	id: string;
	/** How much of it an input has. For an event, any is enough; for a size, there is a threshold to find. */
	amount: (facts: Facts) => number | boolean;
	/** Finishes the sentence "It goes wrong only when ...". */
	when: string | ((threshold: number) => string);
	advice: string;
	/** Many bugs need it by the way, so it counts only if most inputs that have it fail. */
	incidental?: boolean;
};

export const slug = (words: string): string => words.trim().replace(/\W+/g, '-');
