// The pixels on a terminal with kitty's protocol or sixel, worked out from a full-screen program's output.
import stringWidth from 'string-width';
import {imagesIn} from './pictures.js';

/** A sixel image, a kitty command with all of its chunks, a control sequence, any other string, or text. */
const tokens =
	/\x1bP[^\x1b]*\x1b\\|(?:\x1b_G[^;\x1b]*m=1;[^\x1b]*\x1b\\)*\x1b_G[^\x1b]*\x1b\\|\x1b\[([\d;?]*)([a-zA-Z])|\x1b\][^\x1b]*\x1b\\|([^\0-\x1f]+)/g;

const pixelsOf = ({data}) => new Uint32Array(new Uint8Array(data).buffer);

/** A kitty image stays until it is deleted or its id is used again. Text erases the sixel pixels under it. */
export class GraphicsScreen {
	/** Every image that has been sent, in order: its `id`, the `area` of characters that it covers, and its `size`. */
	sent = [];
	#character;
	#size;
	#cursor = {left: 0, top: 0};
	#kittyImages = new Map();
	/** For each character, the sixel images that show in it, from the lowest. */
	#sixelImages = new Map();

	constructor(size, character) {
		this.#size = size;
		this.#character = character;
	}

	resize(size) {
		this.#size = size;
	}

	/** The images of which some part can be seen, from the lowest. */
	get images() {
		const shown = new Set([...this.#kittyImages.values(), ...[...this.#sixelImages.values()].flat()]);
		return this.sent.filter((image) => shown.has(image));
	}

	write(output) {
		for (const [token, parameters, final, text] of output.matchAll(tokens)) {
			if (text) this.#cursor.left += this.#erase(stringWidth(text));
			else if (final) this.#control(final, parameters);
			else if (token.startsWith('\x1bP')) this.#sixel(token);
			else if (token.startsWith('\x1b_G')) this.#kitty(token);
		}
		return this;
	}

	/** The pixels in an area of characters. They are transparent where there is no image. */
	picture(area = {left: 0, top: 0, ...this.#size}) {
		const {width: across, height: down} = this.#character;
		const [width, height] = [area.width * across, area.height * down];
		const pixels = new Uint32Array(width * height);
		for (const image of this.images) {
			for (const {left, top, key} of charactersIn(image.area)) {
				const [x, y] = [(left - area.left) * across, (top - area.top) * down];
				if (x < 0 || y < 0 || x >= width || y >= height) continue;
				if (!image.id && !this.#sixelImages.get(key)?.includes(image)) continue;
				const from = (top - image.area.top) * down * image.size.width + (left - image.area.left) * across;
				for (let row = 0; row < down; row++) {
					for (let column = 0; column < across; column++) {
						const pixel = image.pixels[from + row * image.size.width + column];
						if (pixel >>> 24) pixels[(y + row) * width + x + column] = pixel;
					}
				}
			}
		}
		return {width, height, data: new Uint8Array(pixels.buffer)};
	}

	#erase(columns) {
		for (const {key} of charactersIn({...this.#cursor, width: columns, height: 1}))
			this.#sixelImages.delete(key);
		return columns;
	}

	#control(final, parameters) {
		const [first, second] = parameters.split(';').map(Number);
		if (final === 'H') this.#cursor = {left: (second || 1) - 1, top: (first || 1) - 1};
		if (final === 'X') this.#erase(first);
		if (final === 'K') this.#erase(this.#size.width - this.#cursor.left);
		// The player erases to the end of the screen only from its top.
		if (final === 'J') this.#sixelImages.clear();
	}

	#add(decoded, characters, id?) {
		const size = {width: decoded.width, height: decoded.height};
		const image = {id, area: {...this.#cursor, ...characters}, size, pixels: pixelsOf(decoded)};
		this.sent.push(image);
		return image;
	}

	#kitty(command) {
		const {a, i, c, r} = Object.fromEntries(
			[...command.split(';')[0].matchAll(/([a-z])=(\w+)/g)].map(([, key, value]) => [key, value]),
		);
		if (a === 'd') this.#kittyImages.delete(i);
		if (a === 'T')
			this.#kittyImages.set(i, this.#add(imagesIn.kitty(command)[0](), {width: +c, height: +r}, i));
	}

	#sixel(command) {
		const decoded = imagesIn.sixel(command)[0]();
		// The decoder rounds the height up to whole bands.
		const [width, height] = /"1;1;(\d+);(\d+)/.exec(command).slice(1).map(Number);
		const characters = {width: width / this.#character.width, height: height / this.#character.height};
		const image = this.#add(decoded, characters);
		const isOpaque = image.pixels.subarray(0, width * height).every((pixel) => pixel >>> 24);
		for (const {key} of charactersIn(image.area))
			this.#sixelImages.set(key, [...((!isOpaque && this.#sixelImages.get(key)) || []), image]);
	}
}

function* charactersIn(area) {
	for (let top = area.top; top < area.top + area.height; top++) {
		for (let left = area.left; left < area.left + area.width; left++)
			yield {left, top, key: top * 1000 + left};
	}
}

/** The output up to the end of its last whole frame. */
export const wholeFrames = (output) => output.slice(0, Math.max(0, output.lastIndexOf('\x1b[?2026l')));
