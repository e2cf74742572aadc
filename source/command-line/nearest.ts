function editDistance(a: string, b: string): number {
	let row = Array.from({length: b.length + 1}, (_, index) => index);
	for (let i = 1; i <= a.length; i++) {
		const next = [i];
		for (let j = 1; j <= b.length; j++) {
			next[j] = Math.min(row[j] + 1, next[j - 1] + 1, row[j - 1] + Number(a[i - 1] !== b[j - 1]));
		}
		row = next;
	}
	return row[b.length];
}

/** The word that a typo most likely meant, if any is close. */
export function nearest(typed: string, words: readonly string[]): string | undefined {
	const distance = (word: string): number => editDistance(typed.toLowerCase().slice(0, 40), word);
	return words
		.filter((word) => distance(word) <= Math.min(2, word.length - 1))
		.sort((a, b) => distance(a) - distance(b))[0];
}
