export const maxBytes = 64 * 1024 * 1024;
export const maxSteps = 10_000_000;
