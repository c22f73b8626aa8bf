import type { Document } from './openapi.ts';

/** The component name in `#/components/schemas/Name`. */
export const referenceName = (reference: string): string => reference.slice(reference.lastIndexOf('/') + 1);

/** Follows `$ref` until it reaches the thing itself. */
export function dereference<T extends object>(document: Document, node: T | { $ref: string }): T {
  if (!('$ref' in node) || node.$ref === undefined) return node as T;
  const [, , kind = '', name = ''] = node.$ref.split('/');
  const target = (document.components as Record<string, Record<string, unknown>>)[kind]?.[name];
  if (!target) throw new Error(`The contract has no ${node.$ref}.`);
  return dereference(document, target as T);
}
