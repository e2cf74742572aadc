/** A bitmap can be a megabyte, and asking the system for a new one at every frame costs more than drawing it. */
const spares: Uint8Array[] = [];
const mostSpares = 6;

/** Zeroed bytes, which may be some that were given back. */
export function borrowBytes(length: number): Uint8Array {
	const index = spares.findIndex((bytes) => bytes.length === length);
	return index < 0 ? new Uint8Array(length) : spares.splice(index, 1)[0].fill(0);
}

/** Nothing may use the bytes after this. */
export function giveBack(bytes: Uint8Array): void {
	if (spares.push(bytes) > mostSpares) spares.shift();
}
