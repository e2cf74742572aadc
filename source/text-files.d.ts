/** The build bundles a text file as its contents. */
declare module '*.txt' {
	const text: string;
	export default text;
}
