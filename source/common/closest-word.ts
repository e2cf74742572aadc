/** The fewest letters to add, drop, change or swap with a neighbour to turn one word into another. */
function editDistance(a: string, b: string): number {
	const rows = [Array.from({length: b.length + 1}, (_, index) => index)];
	for (let i = 1; i <= a.length; i++) {
		const [above, row] = [rows[i - 1], [i]];
		for (let j = 1; j <= b.length; j++) {
			row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(a[i - 1] !== b[j - 1]));
			const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
			if (swapped) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
		}
		rows.push(row);
	}
	return rows[a.length][b.length];
}

/** The word that a typo most likely meant, if any is within a few slips. */
export function closestWord(typed: string, words: readonly string[], slips = 2): string | undefined {
	const distance = (word: string): number => editDistance(typed.toLowerCase().slice(0, 40), word);
	return words
		.filter((word) => distance(word) <= Math.min(slips, word.length - 1))
		.sort((a, b) => distance(a) - distance(b))[0];
}
