import {defineConfig} from 'vitest/config';

export default defineConfig({
	// The build bundles a .txt import as its text.
	plugins: [
		{
			name: 'text',
			transform: (text, id) => (id.endsWith('.txt') ? `export default ${JSON.stringify(text)}` : undefined),
		},
	],
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		setupFiles: ['test/support/setup.ts'],
		// These only end a test that is stuck; no test asserts on time.
		testTimeout: 120_000,
		expect: {poll: {timeout: 30_000, interval: 5}},
	},
});
