/** The line to add to a program, so that it prints a log that can be read. */
import {extname} from 'node:path';

const javaScript = "console.log('rope', JSON.stringify(knots));";
const cPlusPlus = 'printf("rope"); for (auto [x, y] : knots) printf(" %d,%d", x, y); puts("");';

/** By file extension. `knots` is a list of pairs, or in C and Java of items with an `x` and a `y`. */
const printLines: Record<string, string> = {
	py: 'print("rope", knots)',
	...Object.fromEntries(['js', 'mjs', 'cjs', 'ts', 'mts'].map((extension) => [extension, javaScript])),
	rs: 'println!("rope {:?}", knots);',
	go: 'fmt.Println("rope", knots)',
	c: 'printf("rope"); for (int i=0; i<10; i++) printf(" %d,%d", knots[i].x, knots[i].y); puts("");',
	cc: cPlusPlus,
	cpp: cPlusPlus,
	java: 'System.out.print("rope"); for (var k : knots) System.out.print(" "+k.x+","+k.y); System.out.println();',
	rb: 'puts "rope #{knots.inspect}"',
	pl: 'print join(" ", "rope", map { join ",", @$_ } @knots), "\\n";',
	php: 'echo "rope ", json_encode($knots), "\\n";',
	lua: 'io.write("rope") for _, k in ipairs(knots) do io.write(" ", k[1], ",", k[2]) end print()',
};

/** `sourceFile` gives the language, if it is known. */
export function printLineAdvice(sourceFile = ''): string[] {
	const code = printLines[extname(sourceFile).slice(1)];
	const anyLanguage = [
		`${printLines.py.padEnd(45)}# Python`,
		`${javaScript.padEnd(45)}// JavaScript`,
		`${printLines.rs.padEnd(45)}// Rust`,
	];
	return [
		'To see where your rope goes wrong, add this at the end of each step:',
		...(code ? [code] : anyLanguage).map((line) => `  ${line}`),
		'Replace `knots` with your list of knots, head first. It prints: rope 4,2 3,1',
	];
}
