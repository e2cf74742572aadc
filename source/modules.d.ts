/** The build bundles a text file as its contents. */
declare module '*.txt' {
	const text: string;
	export default text;
}

/** The part of gifenc that is used here. It ships no types. */
declare module 'gifenc' {
	export type Encoder = {
		writeHeader(): void;
		writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
		finish(): void;
		bytes(): Uint8Array;
		reset(): void;
	};
	export function GIFEncoder(options: {auto: boolean}): Encoder;
}

/** The build bundles a font as a data URL. `?inline` makes Vite do the same in tests. */
declare module '*.woff2?inline' {
	const dataUrl: string;
	export default dataUrl;
}
