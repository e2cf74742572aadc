/** For a program that cannot be watched: the line to add, which prints a log that is always read. */
import {extname} from 'node:path';
import {paragraph} from './report.js';

/** Each prints `rope 4,2 3,1 …` for a collection named `knots`, whose items are as `items` says. */
type PrintLine = {extensions: string; items: string; code: string};

const pairs = 'pairs of numbers';
const objects = 'items with an x and a y';

const printLines: PrintLine[] = [
	{extensions: 'py', items: pairs, code: 'print("rope", *[f"{x},{y}" for x, y in knots])'},
	{extensions: 'js mjs cjs ts mts cts', items: pairs, code: "console.log('rope', knots.join(' '));"},
	{extensions: 'rs', items: pairs, code: 'println!("rope {:?}", knots);'},
	{extensions: 'go', items: pairs, code: 'fmt.Println("rope", knots)'},
	{
		extensions: 'c',
		items: objects,
		code: 'for (int i = 0; i < 10; i++) printf("%d,%d%c", knots[i].x, knots[i].y, i < 9 ? 32 : 10);',
	},
	{
		extensions: 'cc cpp',
		items: pairs,
		code: 'for (auto [x, y] : knots) std::cout << x << "," << y << " "; std::cout << "\\n";',
	},
	{
		extensions: 'java',
		items: objects,
		code: 'for (var k : knots) System.out.print(k.x + "," + k.y + " "); System.out.println();',
	},
	{
		extensions: 'cs',
		items: objects,
		code: 'Console.WriteLine(string.Join(" ", knots.Select(k => $"{k.X},{k.Y}")));',
	},
	{extensions: 'kt kts', items: pairs, code: 'println(knots.joinToString(" ") { (x, y) -> "$x,$y" })'},
	{extensions: 'scala', items: pairs, code: 'println("rope " + knots.mkString(" "))'},
	{extensions: 'rb', items: pairs, code: 'puts "rope #{knots.inspect}"'},
	{extensions: 'pl', items: pairs, code: 'print join(" ", "rope", map { join ",", @$_ } @knots), "\\n";'},
	{extensions: 'php', items: pairs, code: 'echo "rope ", json_encode($knots), "\\n";'},
	{
		extensions: 'lua',
		items: objects,
		code: 'for _, k in ipairs(knots) do io.write(k.x, ",", k.y, " ") end print()',
	},
	{extensions: 'swift dart', items: pairs, code: 'print(knots);'},
	{extensions: 'jl', items: pairs, code: 'println("rope ", join(knots, " "))'},
	{extensions: 'exs', items: pairs, code: 'IO.inspect(knots, label: "rope", width: :infinity)'},
	{extensions: 'clj', items: pairs, code: '(println "rope" knots)'},
	{
		extensions: 'fsx',
		items: pairs,
		code: 'knots |> Seq.map string |> String.concat " " |> printfn "rope %s"',
	},
];

/** `sourceFiles` has the likeliest first. */
export function printLineAdvice(sourceFiles: readonly string[]): string[] {
	const extension = extname(sourceFiles[0] ?? '')
		.slice(1)
		.toLowerCase();
	const printLine = printLines.find(({extensions}) => extensions.split(' ').includes(extension));
	const request =
		'To see where your rope goes wrong, print every knot, head first, at the end of each step, and check again';
	if (!printLine)
		return [...paragraph(`${request}. Each line should look like this:`), '', '    rope 4,2 3,1'];
	return [
		...paragraph(`${request}:`),
		'',
		`    ${printLine.code}`,
		'',
		...paragraph(
			`Replace \`knots\` with the name of your list of knots, here taken to hold ${printLine.items}.`,
		),
	];
}
