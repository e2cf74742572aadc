/** Rewrites JavaScript so that it tells the recorder of each call, variable and statement. Lines stay where they are. */
import {readFileSync} from 'node:fs';
import {SourceMap} from 'node:module';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {type AnyNode, type Function as FunctionNode, parse, tokTypes} from 'acorn';
import {findNodeAt, fullAncestor} from 'acorn-walk';
import type {Statement} from '../trace-format.js';

/** What the code that is added before a statement says of it. `id` is different for each. */
export type Probe = Statement & {id: string};

/** Returns a function that finds a node in the user's own source, through the code's source map if it has one. */
function positionFinder(
	code: string,
	file: string,
): (node: AnyNode) => Pick<Probe, 'file' | 'line'> | undefined {
	const link = [...code.matchAll(/^\/\/# sourceMappingURL=(\S+)/gm)].at(-1)?.[1];
	if (!link) return ({loc}) => ({file, line: loc?.start.line ?? 0});

	const isInline = link.startsWith('data:');
	const base = new URL(isInline ? '' : link, pathToFileURL(file));
	const payload = JSON.parse(
		String(isInline ? Buffer.from(link.split(',')[1], 'base64') : readFileSync(base)),
	);
	const map = new SourceMap(payload);
	const root = payload.sourceRoot ? payload.sourceRoot.replace(/\/?$/, '/') : '';
	return ({loc}) => {
		const {line = 1, column = 0} = loc?.start ?? {};
		const entry = map.findEntry(line - 1, column);
		// An entry from an earlier line means that the compiler added this code.
		if (!('originalSource' in entry) || entry.generatedLine !== line - 1) return undefined;
		const source = root + entry.originalSource;
		const path = /^[a-z]:[\\/]/i.test(source) ? source : fileURLToPath(new URL(source, base));
		return {file: path, line: entry.originalLine + 1};
	};
}

function namesIn(pattern: AnyNode | null): string[] {
	if (pattern?.type === 'Identifier') return [pattern.name];
	if (pattern?.type === 'ArrayPattern') return pattern.elements.flatMap(namesIn);
	if (pattern?.type === 'ObjectPattern') return (pattern.properties as AnyNode[]).flatMap(namesIn);
	if (pattern?.type === 'Property') return namesIn(pattern.value);
	return pattern?.type === 'AssignmentPattern' ? namesIn(pattern.left) : [];
}

const declaredBy = (node: AnyNode | null | undefined): string[] =>
	node?.type === 'VariableDeclaration' ? node.declarations.flatMap(({id}) => namesIn(id)) : [];

function assignedBy(node: AnyNode): string[] {
	if (node.type === 'ExpressionStatement') return assignedBy(node.expression);
	if (node.type === 'AssignmentExpression') return namesIn(node.left);
	if (node.type === 'UpdateExpression' && node.argument.type === 'Identifier') return [node.argument.name];
	return declaredBy(node.type === 'ExportNamedDeclaration' ? node.declaration : node);
}

const span = ({loc}: AnyNode): number => (loc ? loc.end.line - loc.start.line + 1 : 1);

const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => node.type.includes('Function');

/** These do nothing when they are reached, or have probes on their parts. */
const silentStatement = /^(Function|Class|Import|Block|Empty|If|While|ForStatement|Labeled)/;

export function addProbes(code: string, file: string): string {
	const characters = code.split('');
	const tree = parse(code, {
		// Private fields are made public, so that they can be read.
		onToken: ({type, start}) => {
			if (type === tokTypes.privateId) characters[start] = '$';
		},
		ecmaVersion: 'latest',
		locations: true,
		preserveParens: true,
		allowReturnOutsideFunction: true,
		allowImportExportEverywhere: true,
		allowAwaitOutsideFunction: true,
	});
	const positionOf = positionFinder(code, file);
	const before = new Map<number, string>();
	const after = new Map<number, string>();
	// Inner nodes are visited first, so each wrapping goes around the earlier ones.
	const wrap = ({start, end}: {start: number; end: number}, opening: string, closing: string): void => {
		before.set(start, opening + (before.get(start) ?? ''));
		after.set(end, (after.get(end) ?? '') + closing);
	};

	fullAncestor(tree, (node, _state, ancestors) => {
		const nesting = ancestors.filter(isFunction).length;
		const call = `__ropeCall${nesting}`;
		const declare = (names: string[], method = 'declare'): string =>
			names.length > 0 ? `;${call}.${method}({${names.map((name) => `${name}:()=>${name}`)}});` : '';
		const probe = (target: AnyNode, kind?: Probe['kind'], assigns = assignedBy(target)): string => {
			const position = positionOf(target);
			if (!position) return '0';
			const isBody = (type: string): boolean => /^(Block|Switch|For)/.test(type);
			const hasBody = findNodeAt(target, undefined, undefined, isBody) || isFunction(target);
			const length = hasBody || position.file !== file ? 1 : span(target);
			const facts: Probe = {id: `${file}:${target.start}:${kind}`, ...position, length, kind, assigns};
			return `${call}.reach(${JSON.stringify(facts)})`;
		};
		const probeTest = (test: AnyNode, kind: Probe['kind']): void =>
			wrap(test, `(${probe(test, kind)},${call}.decide((`, ')))');
		const probeStatement = (target: AnyNode): void => {
			if (silentStatement.test(target.type) || 'directive' in target) return;
			const method = target.type === 'ExpressionStatement' ? 'assign' : 'declare';
			wrap(target, `${probe(target)};`, declare(assignedBy(target), method));
		};
		const probeBody = (target: AnyNode | null | undefined, opening = ''): void => {
			if (!target) return;
			probeStatement(target);
			wrap(target, `{${opening}`, '}');
		};

		if (isFunction(node)) {
			// Before `super()`, reading `this` throws.
			const parent = ancestors.at(-2);
			const isMethod =
				parent?.type === 'Property' || (parent?.type === 'MethodDefinition' && parent.kind !== 'constructor');
			const names = [...node.params.flatMap(namesIn), ...(isMethod ? ['this'] : [])];
			const name = JSON.stringify(`${file}@${node.start}`);
			// A function that is a default argument cannot see the call that it is in.
			const enclosing = `typeof __ropeCall${nesting - 1}=='object'?__ropeCall${nesting - 1}:undefined`;
			const enter = `const ${call}=new __RopeCall(${name},${enclosing});${declare(names)}try{${probe(node, 'function', names)};`;
			const result = node.expression ? `${probe(node.body)};return ` : '';
			return wrap(node.body, `{${enter}${result}`, `}finally{${call}.leave()}}`);
		}
		switch (node.type) {
			case 'Program':
			case 'BlockStatement':
				return node.body.forEach(probeStatement);
			case 'SwitchCase':
				return node.consequent.forEach(probeStatement);
			case 'IfStatement':
				probeTest(node.test, 'condition');
				probeBody(node.consequent);
				return probeBody(node.alternate);
			case 'WhileStatement':
			case 'DoWhileStatement':
				probeTest(node.test, 'loop');
				return probeBody(node.body);
			case 'ForStatement': {
				const pass = probe(node, 'loop', node.init ? assignedBy(node.init) : []);
				if (node.test) wrap(node.test, `${call}.decide((`, '))');
				if (node.update) wrap(node.update, `(${pass},`, ')');
				probeBody(node.body, declare(declaredBy(node.init)));
				// A label must stay next to its loop.
				const parent = ancestors[ancestors.length - 2];
				return wrap(parent.type === 'LabeledStatement' ? parent : node, `${pass};`, '');
			}
			case 'ForInStatement':
			case 'ForOfStatement': {
				const names = node.left.type === 'VariableDeclaration' ? declaredBy(node.left) : namesIn(node.left);
				return probeBody(node.body, `${probe(node, 'loop', names)};${declare(declaredBy(node.left))}`);
			}
		}
	});

	// This comes after a hashbang line and 'use strict', which must be first.
	const first = tree.body.find((node) => !('directive' in node));
	if (!first) return code;
	wrap(first, `var __ropeCall0=new __RopeCall(${JSON.stringify(file)});`, '');
	return characters
		.map((character, index) => (before.get(index) ?? '') + character + (after.get(index + 1) ?? ''))
		.join('');
}
