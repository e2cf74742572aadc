import {existsSync, readdirSync, readFileSync} from 'node:fs';

/** Some packages ship no licence file, and keep their notice in a comment at the top of the code, or nowhere. */
function noticeInCode(paths) {
	const comments = paths.map((path) =>
		/^\s*(?:(?:\/\/.*\n)+|\/\*[\s\S]*?\*\/)/.exec(readFileSync(path, 'utf8')),
	);
	return comments.find((comment) => /copyright/i.test(comment?.[0]))?.[0].trim();
}

function noticeOf(folder, bundled) {
	const {name, version, license, author} = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
	// meow keeps the licences of what it bundles in build/.
	const texts = [folder, `${folder}/build`].filter(existsSync).flatMap((place) =>
		readdirSync(place)
			.filter((file) => /^(licen[cs]es?|notice)\b/i.test(file))
			.map((file) => readFileSync(`${place}/${file}`, 'utf8').trim()),
	);
	const fallback = () =>
		noticeInCode(bundled.filter((path) => path.startsWith(`${folder}/`))) ??
		`Copyright its authors${author ? `: ${author.name ?? author}` : ''}.`;
	return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [fallback()])].join('\n\n');
}

/** The licence of every package that some bundled files come from. */
export function noticesFor(bundled) {
	const folders = bundled.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
	const notices = [...new Set(folders)].sort().map((folder) => noticeOf(folder, bundled));
	return `${['The executable bundles these packages.', ...notices].join(`\n\n${'='.repeat(78)}\n`)}\n`;
}
