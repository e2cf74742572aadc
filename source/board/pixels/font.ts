/** The font of every picture: the Latin letters of JetBrains Mono, which the build bundles as data URLs. */
import regular from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2?inline';
import bold from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-700-normal.woff2?inline';

/** Each weight has a family name of its own, so that a font installed on the system is never taken for it. */
export const fonts = {
	regular: {family: 'Rope Text', dataUrl: regular},
	bold: {family: 'Rope Bold', dataUrl: bold},
};

/** Other scripts come from the system: from these if they have the letter, and otherwise from any font that does. */
export const fontFamilies = (isBold = false): string =>
	`'${(isBold ? fonts.bold : fonts.regular).family}', 'DejaVu Sans Mono', Menlo, Consolas, monospace`;
