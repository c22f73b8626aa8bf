import type { Node } from '../json.ts';

/** Keywords by what they hold: one schema, a list of them, a map of them, or plain data. */
export const keywords = new Map<string, 'schema' | 'list' | 'map' | 'data'>();

const groups = {
  schema: `items additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames
    not if then else contentSchema`,
  list: 'allOf anyOf oneOf prefixItems',
  map: 'properties patternProperties dependentSchemas',
  data: `$ref type nullable enum const format pattern multipleOf minimum maximum exclusiveMinimum exclusiveMaximum
    minLength maxLength minItems maxItems uniqueItems minContains maxContains minProperties maxProperties required
    dependentRequired contentEncoding contentMediaType discriminator readOnly writeOnly default deprecated xml
    x-sunset x-stability-level x-open-enum x-extensible-enum`,
} as const;
for (const [kind, names] of Object.entries(groups)) {
  for (const name of names.split(/\s+/)) keywords.set(name, kind as keyof typeof groups);
}

/** Whether a schema has no keyword that matters, other than those named. */
export function saysOnly(schema: Node, ...allowed: string[]): boolean {
  for (const key in schema) if (keywords.has(key) && !allowed.includes(key)) return false;
  return true;
}

/** `exclusiveMinimum` is a flag in OpenAPI 3.0 and a number in 3.1. */
export function boundsOf(schema: Node, side: 'minimum' | 'maximum'): { key: string; value: number; open: boolean }[] {
  const key = side === 'minimum' ? 'exclusiveMinimum' : 'exclusiveMaximum';
  const bounds = [
    { key: side, value: schema[side], open: schema[key] === true },
    { key, value: schema[key], open: true },
  ];
  return bounds.filter(({ value }) => typeof value === 'number');
}

/** A pattern as JavaScript reads it, or nothing if it is written for another engine. */
export function regExp(pattern: string): RegExp | undefined {
  for (const flags of ['u', '']) {
    try {
      return new RegExp(pattern, flags);
    } catch {
      // Escapes such as `\-` are common, and legal only without the flag.
    }
  }
  return undefined;
}
