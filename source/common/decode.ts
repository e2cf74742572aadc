import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';

/** The web's standard decoding: UTF-8, or UTF-16 after a byte-order mark. A bad byte becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
