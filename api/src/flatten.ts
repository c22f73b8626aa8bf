import type { Document, Schema } from './openapi.ts';
import { dereference } from './references.ts';

function flatten(document: Document, schema: Schema): Schema {
  if (!schema.allOf) return schema;
  const { allOf, unevaluatedProperties, ...own } = schema;
  const parts = [...allOf.map((part) => flatten(document, dereference(document, part))), own];
  const required = [...new Set(parts.flatMap((part) => part.required ?? []))];
  return Object.assign(
    {},
    ...parts,
    { properties: Object.assign({}, ...parts.map((part) => part.properties)) },
    required.length > 0 && { required },
    unevaluatedProperties === false && { additionalProperties: false },
  );
}

/**
 * The document with each `allOf` merged into one plain object, which validators and generators handle best.
 * The contract uses `allOf` only at the top of a named schema, and a property that it restates only narrows.
 */
export function flattenDocument(document: Document): Document {
  const schemas = Object.entries(document.components.schemas).map(([name, schema]) => [
    name,
    flatten(document, schema),
  ]);
  return { ...document, components: { ...document.components, schemas: Object.fromEntries(schemas) } };
}
