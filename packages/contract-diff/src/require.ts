import { createRequire } from 'node:module';

/** Loads a library where it is first needed, as most comparisons need few of them. */
export const require = createRequire(import.meta.url);
