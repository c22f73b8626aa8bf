import { bundle, bundleSandbox } from './bundle.ts';
import type { Document } from './openapi.ts';

/** The contract as one document. A build replaces this module with the data itself: see inline.ts. */
export const document: Document = bundle();

export const sandboxControls: Document = bundleSandbox();
