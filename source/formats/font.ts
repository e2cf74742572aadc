/** A font five pixels tall, for labels and captions in pictures, which have no other. It has one case. */
const sheets = [
	`
0   1   2   3   4   5   6   7   8   9   -   /   ,  s
### .#. ### ### #.# ### ### ### ### ### ... ..# .. ....
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... ..# .. .###
#.# .#. ### .## ### ### ### ..# ### ### ### .#. .. ##..
#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ... #.. .# ..##
### ### ### ### ..# ### ### .#. ### ### ... #.. #. ###.`,
	`
A   B   C   D   E   F   G    H   I   J   K    L   M
.#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...#
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.##
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.#
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...#
#.# ##. .## ##. ### #.. .##. #.# ### .#. #..# ### #...#`,
	`
N    O    P   Q    R   S   T   U    V     W     X   Y   Z
#..# .##. ##. .##. ##. .## ### #..# #...# #...# #.# #.# ###
##.# #..# #.# #..# #.# #.. .#. #..# #...# #...# #.# #.# ..#
#.## #..# ##. #..# ##. .#. .#. #..# .#.#. #.#.# .#. .#. .#.
#..# #..# #.. #.#. #.# ..# .#. #..# .#.#. ##.## #.# .#. #..
#..# .##. #.. .#.# #.# ##. .#. .##. ..#.. #...# #.# .#. ###`,
];

export const fontHeight = 5;

const glyphs = new Map<string, string[]>();
for (const sheet of sheets) {
	const [names, ...rows] = sheet
		.trim()
		.split('\n')
		.map((line) => line.split(/ +/));
	for (const [index, name] of names.entries())
		glyphs.set(
			name,
			rows.map((row) => row[index]),
		);
}

/** Text as rows of `#` and `.`. What the font lacks is a space. */
export const lettering = (text: string): string[] =>
	Array.from({length: fontHeight}, (_, row) =>
		[...text].map((letter) => glyphs.get(letter)?.[row] ?? '..').join('.'),
	);
