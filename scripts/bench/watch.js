import {spawnSync} from 'node:child_process';
import {mkdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {cli, root} from '../pty.js';
import {median, row, saved, scratch, timed} from './measure.js';

// Each closes a gap of two on both axes wrongly, and takes 50 ms.
const inJavaScript = `${readFileSync(`${root}examples/right-solution.js`, 'utf8')
	.replace('process.argv[2] ?? 0', "'input.txt'")
	.replace('Math.sign(dy)', '(Math.abs(dx) === 2 ? dy : Math.sign(dy))')}
Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50 - performance.now());`;

const inPython = `import time
def sign(n):
    return (n > 0) - (n < 0)
for length in (2, 10):
    rope, seen = [(0, 0)] * length, set()
    for line in open("input.txt"):
        x, y = {"R": (1, 0), "L": (-1, 0), "U": (0, 1), "D": (0, -1)}[line[0]]
        for _ in range(int(line[2:])):
            rope[0] = (rope[0][0] + x, rope[0][1] + y)
            for i in range(1, length):
                dx, dy = rope[i - 1][0] - rope[i][0], rope[i - 1][1] - rope[i][1]
                if abs(dx) == 2:
                    rope[i] = (rope[i][0] + sign(dx), rope[i][1] + dy)
                elif abs(dy) == 2:
                    rope[i] = (rope[i][0] + dx, rope[i][1] + sign(dy))
            seen.add(rope[-1])
    print(len(seen))
time.sleep(max(0, 0.05 - time.process_time()))
`;

/** A program is watched only if its file's name says which language it is in, so the same check is run without that. */
export async function watch() {
	for (const [language, interpreter, name, source] of [
		['JavaScript', process.execPath, 'day9.mjs', inJavaScript],
		['Python', 'python3', 'day9.py', inPython],
	]) {
		const seconds = [name, 'day9'].map((file) => {
			const folder = `watch-${language}-${file}`;
			mkdirSync(join(scratch, folder));
			saved(`${folder}/input.txt`, readFileSync(`${root}examples/larger.txt`));
			saved(`${folder}/package.json`, '{"type": "module"}');
			saved(`${folder}/${file}`, source);
			const check = () => {
				const options = {cwd: join(scratch, folder), encoding: 'utf8'};
				const {stdout} = spawnSync(process.execPath, [cli, 'check', '--json', interpreter, file], options);
				const {passed, where} = JSON.parse(stdout);
				if (passed || where.length > 0 !== (file === name)) throw new Error(`${file} gave ${stdout}`);
			};
			return median([1, 2, 3].map(() => timed(check))) / 1000;
		});
		row(`rope check: the time that watching adds, in ${language}`, seconds[0] - seconds[1], 's', {atMost: 3});
	}
}
