/** For a program that could not be watched: the line to add, so that it prints a log that is always read. */
import {extname} from 'node:path';
import {paragraph} from './report.js';

const javaScript = "console.log('rope', knots.join(' '));";
const cPlusPlus = 'for (auto [x, y] : knots) printf("%d,%d ", x, y); puts("");';

/** By file extension. `knots` is a list of pairs, or in C and Java of items with an `x` and a `y`. */
const printLines: Record<string, string> = {
	py: 'print("rope", *[f"{x},{y}" for x, y in knots])',
	...Object.fromEntries(['js', 'mjs', 'cjs', 'ts', 'mts'].map((extension) => [extension, javaScript])),
	rs: 'println!("rope {:?}", knots);',
	go: 'fmt.Println("rope", knots)',
	c: 'for (int i=0; i<10; i++) printf("%d,%d ", knots[i].x, knots[i].y); puts("");',
	cc: cPlusPlus,
	cpp: cPlusPlus,
	java: 'for (var k : knots) System.out.print(k.x+","+k.y+" "); System.out.println();',
	rb: 'puts "rope #{knots.inspect}"',
	pl: 'print join(" ", "rope", map { join ",", @$_ } @knots), "\\n";',
	php: 'echo "rope ", json_encode($knots), "\\n";',
	lua: 'for _, k in ipairs(knots) do io.write(k[1], ",", k[2], " ") end print()',
};

/** `sourceFiles` has the likeliest first. */
export function printLineAdvice(sourceFiles: readonly string[]): string[] {
	const code = printLines[extname(sourceFiles[0] ?? '').slice(1)];
	const purpose = 'To see where your rope goes wrong,';
	if (!code)
		return [
			...paragraph(`${purpose} print every knot, head first, at the end of each step, and check again:`),
			'  rope 4,2 3,1',
		];
	return [
		`${purpose} add this at the end of each step:`,
		`  ${code}`,
		'Replace `knots` with your list of knots, head first, and check again.',
	];
}

/** For a log, whose language is not known. */
export const lineToAdd: readonly string[] = [
	'Print every knot, head first, at the end of each step:',
	`  ${printLines.py}    # Python`,
	`  ${javaScript}             // JavaScript, of [x, y]`,
];
