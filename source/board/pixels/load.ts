/** The canvas is a native library that takes a tenth of a second to load, so it is loaded only when pixels are needed. */
import {UserError} from '../../common/errors.js';

export type Renderer = typeof import('./canvas.js');

export async function loadRenderer(): Promise<Renderer> {
	try {
		return await import('./canvas.js');
	} catch (error) {
		throw new UserError(
			`cannot draw a PNG or a GIF: the package @napi-rs/canvas did not load on ${process.platform} ${process.arch}. It may have no build for this system, or rope may have been installed without optional dependencies. An SVG does not need it`,
			{cause: error},
		);
	}
}
