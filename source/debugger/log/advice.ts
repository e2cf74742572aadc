/** The line to add to a program, for a log that is always read. It is apart so that errors can give it cheaply. */
export const lineToAdd: readonly string[] = [
	'Print every knot, head first, at the end of each step:',
	'',
	`    print("rope", *[f"{x},{y}" for x, y in knots])    # Python`,
	"    console.log('rope', knots.join(' '))              // JavaScript, of [x, y]",
];
