// The one change to a dependency. Ink styles every column of every row and then trims the row. Trimming first
// skips the canvases' blank rows, which are otherwise most of a commit's cost at 200 by 60.
import {readFileSync} from 'node:fs';

export const inkOutput = /node_modules[\\/]ink[\\/]build[\\/]output\.js$/;

const published = 'line.filter(item => item !== undefined)';
const trimmed =
	"line.slice(0, line.findLastIndex(item => item && (item.value !== ' ' || item.styles.length > 0)) + 1).filter(Boolean)";

export function withTrimmedRows(path) {
	const code = readFileSync(path, 'utf8');
	if (!code.includes(published)) throw new Error(`${path} has changed, and its patch no longer applies`);
	return code.replace(published, trimmed);
}
