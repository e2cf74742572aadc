import {cpSync, existsSync, readdirSync, readFileSync} from 'node:fs';
import {dirname, join, posix, sep} from 'node:path';
import {describe, expect, test} from 'vitest';
import {root} from '../scripts/pty.js';
import {commands} from '../source/commands/index.js';
import {flagsOf, fullName} from '../source/commands/shared/command.js';
import {catalogue} from '../source/debugger/mistakes/catalogue.js';
import {keysLabel} from '../source/player/model/bindings.js';
import {keymap} from '../source/player/model/keymap.js';
import {folder, shell, unixTest} from './support/run.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const pages = [
	'README.md',
	...readdirSync(`${root}docs`)
		.filter((name) => name.endsWith('.md'))
		.map((name) => `docs/${name}`),
];

/** The rows of the tables under a heading, without their headers and backticks. */
function rowsUnder(page, heading) {
	const section = read(page)
		.split(/^#+ /m)
		.find((part) => part.startsWith(`${heading}\n`));
	const rows = section.split('\n').filter((line) => line.startsWith('| `'));
	return rows
		.map((line) => line.replaceAll('`', '').slice(2, -2).split(' | '))
		.map((cells) => cells.map((cell) => cell.replaceAll('\\|', '|')));
}

test.each([
	['Every command', flagsOf({flags: {}})],
	...commands.map((command) => [fullName(command), command.flags]),
])("the documented flags of %s are the code's", (heading, flags) => {
	const rows = Object.entries(flags).map(([name, {value, short, help}]) => [
		`--${name}${value ? ` ${value.name}` : ''}${short ? `, -${short}` : ''}`,
		help,
	]);
	expect(rowsUnder('docs/reference.md', heading)).toEqual(rows);
});

test("the documented keys are the code's", () => {
	const rows = keymap.map(({keys, aliases, label, help}) => [
		label ?? [keys, ...(aliases ? [aliases] : [])].map(keysLabel).join(' or '),
		help,
	]);
	expect(rowsUnder('docs/reference.md', 'Keys').map((row) => row.slice(0, 2))).toEqual(rows);
});

test("the documented mistakes are the catalogue's", () => {
	expect(rowsUnder('docs/debugging.md', 'Known mistakes')).toEqual(
		catalogue.map(({id, description}) => [id, description]),
	);
});

describe('imports', () => {
	const files = readdirSync(`${root}source`, {recursive: true})
		.map((path) => path.replaceAll(sep, '/'))
		.filter((path) => /\.tsx?$/.test(path));
	const importsOf = (path) =>
		[...read(`source/${path}`).matchAll(/'(\.[^']+)\.js'/g)].flatMap(([, to]) => {
			const stem = posix.join(posix.dirname(path), to);
			return files.filter((file) => file.replace(/\.tsx?$/, '') === stem);
		});

	// The debugger is below the player in the table, so this also keeps the player from importing it.
	test('point only upwards in the table of folders', () => {
		const order = rowsUnder('docs/architecture.md', 'Folders').map(([name]) => name.slice(0, -1));
		const rank = (file) => order.indexOf(file.split('/')[0]);
		const wrong = files
			.filter((path) => path.includes('/'))
			.flatMap((path) =>
				importsOf(path)
					.filter((to) => rank(path) < 0 || rank(to) > rank(path))
					.map((to) => `${path} -> ${to}`),
			);
		expect(wrong).toEqual([]);
		expect(order.indexOf('debugger')).toBeGreaterThan(order.indexOf('player'));
	});

	test('within the debugger point only upwards in its table', () => {
		const order = rowsUnder('docs/architecture.md', 'The debugger').map(([name]) => `debugger/${name}`);
		const rank = (file) => order.findIndex((folder) => file.startsWith(folder));
		const wrong = files.filter(
			(path) => rank(path) >= 0 && importsOf(path).some((to) => rank(to) > rank(path)),
		);
		expect([order.length, wrong]).toEqual([9, []]);
	});

	test('form no cycle', () => {
		const imports = new Map(files.map((path) => [path, importsOf(path)]));
		const importsItself = (path) => {
			const reached = new Set(imports.get(path));
			for (const file of reached) for (const next of imports.get(file)) reached.add(next);
			return reached.has(path);
		};
		expect(files.filter(importsItself)).toEqual([]);
	});
});

test.each(pages)('the links in %s lead somewhere', (page) => {
	const targets = [...read(page).matchAll(/(?:\]\(|src=")(?!https:|#)([^)"#]+)/g)].map(
		([, target]) => target,
	);
	expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});

describe('runs as printed', () => {
	const blocks = (kind) =>
		pages.flatMap((page) =>
			[...read(page).matchAll(new RegExp(`\`\`\`${kind}\\n([^]*?)\`\`\``, 'g'))].map(([, text]) => text),
		);

	function start(line, options = {}) {
		const cwd = folder({'package.json': '{"type": "module"}'});
		cpSync(`${root}examples`, `${cwd}/examples`, {recursive: true});
		return shell(line, {cwd, ...options});
	}

	const transcripts = blocks('console')
		.flatMap((text) => text.split(/^\$ /m).slice(1))
		.map((text) => text.split(/\n([\s\S]*)/));
	unixTest.each(transcripts)('%s', async (line, output) => {
		const session = start(line, {columns: 200, env: {NO_COLOR: '1'}});
		await session.exited;
		expect(session.text.trimEnd()).toBe(output.trimEnd());
	});

	const lines = blocks('sh')
		.flatMap((text) => text.trim().split('\n'))
		.filter((line) => !line.startsWith('npm '));
	unixTest.each(lines)('%s', async (line) => {
		const session = start(line);
		await session.until(() => session.exit || session.text.includes('q quit'));
		session.type('q');
		expect((await session.exited).exitCode).toBe(/diagnose|check.*(wrong|logging)/.test(line) ? 1 : 0);
	});
});
