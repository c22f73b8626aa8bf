import { document, sandboxControls } from './document.ts';
import { flattenDocument } from './flatten.ts';
import type { Document } from './openapi.ts';
import { listOperations, type Operation } from './operations.ts';

export { type ErrorEnvelope, errorEnvelope } from './envelope.ts';
export type * from './openapi.ts';
export { dereference, referenceName } from './references.ts';
export { document, flattenDocument, listOperations, type Operation };

/** The contract without `allOf`. */
export const flatDocument: Document = flattenDocument(document);

export const operations: Operation[] = listOperations(document);

/** The HTTP status of each error code, its meaning, and what to do about it. */
export const errorCatalogue = document.components.schemas.ErrorCode?.['x-errors'] as Record<
  string,
  { status: number; description: string; advice: string }
>;

/** The description of the sandbox's controls, which stands alone. */
export function sandboxDocument(): Document {
  const { schemas, securitySchemes } = sandboxControls.components;
  const components = {
    ...document.components,
    securitySchemes,
    schemas: { ...document.components.schemas, ...schemas },
  };
  return { ...sandboxControls, components };
}
