import {defineConfig} from 'vitest/config';

export default defineConfig({
	// Tests see the code as the build does: a .txt import as its text, and the built hooks.
	plugins: [
		{
			name: 'text',
			transform: (text, id) => (id.endsWith('.txt') ? `export default ${JSON.stringify(text)}` : undefined),
		},
		{
			name: 'hooks',
			transform: (code, id) =>
				id.endsWith('/run/restrictions.ts')
					? code.replace(/(?<=URL\()(["'])hooks\1/, '"../../../dist/hooks"')
					: undefined,
		},
	],
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		setupFiles: ['test/support/setup.ts'],
		// Most tests wait on other processes, so one worker would leave a core idle.
		maxWorkers: 2,
		// These only end a test that is stuck; no test asserts on time.
		testTimeout: 120_000,
		expect: {poll: {timeout: 30_000, interval: 5}},
	},
});
