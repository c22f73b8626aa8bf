// Random data for a schema, from the generator that Prism uses. Prism's own settings fill in every optional
// property, which never ends on a recursive schema.
import { dereference, flatDocument, type Schema } from '@pushizo/openapi';
import { JSONSchemaFaker } from 'json-schema-faker';
import seedrandom from 'seedrandom';

const numberRange = { minimum: 0, maximum: 10_000 };

// The generator's own times lie before 1970, which not every language can hold.
const [earliest, latest] = [Date.UTC(2020, 0), Date.UTC(2030, 0)];

/** A copy without references. Undefined where a schema would have to contain itself. */
function unroll(source: Schema, ancestors: string[]): Schema | undefined {
  if (source.$ref) {
    if (ancestors.includes(source.$ref)) return undefined;
    return unroll(dereference<Schema>(flatDocument, source), [...ancestors, source.$ref]);
  }
  const { discriminator, description, default: _default, example, ...schema } = source;
  const types = [schema.type].flat();
  if (types.includes('integer') || types.includes('number')) {
    return schema.enum ? { enum: schema.enum } : { ...numberRange, ...schema, format: undefined };
  }
  const branches = (schema.oneOf ?? schema.anyOf)
    ?.map((branch) => unroll(branch, ancestors))
    .filter((branch) => branch !== undefined);
  if (branches && !schema.properties) return branches.length > 0 ? { anyOf: branches } : undefined;
  if (schema.items) {
    const items = unroll(schema.items, ancestors);
    if (!items) return schema.minItems ? undefined : { type: 'array', maxItems: 0 };
    const minItems = Number(schema.minItems ?? 1);
    return { ...schema, items, minItems, maxItems: Math.min(Number(schema.maxItems ?? Infinity), minItems + 2) };
  }
  if (!types.includes('object')) return schema;
  const properties: Record<string, Schema> = {};
  for (const [name, property] of Object.entries(schema.properties ?? mapEntries(schema))) {
    const unrolled = unroll(property, ancestors);
    if (unrolled) properties[name] = unrolled;
    else if (schema.required?.includes(name)) return undefined;
  }
  return { type: schema.type, properties, required: schema.required ?? [], additionalProperties: false };
}

/** The keys of a map: those that it lists, or else one that also passes for a language code. */
function mapEntries({ propertyNames = {}, additionalProperties: value }: Schema): Record<string, Schema> {
  const names = dereference<Schema>(flatDocument, propertyNames as Schema).enum ?? ['en'];
  return Object.fromEntries(names.map((name) => [name, typeof value === 'object' ? value : { type: 'string' }]));
}

const unrolled = new Map<Schema, Schema | undefined>();

/** The same seed gives the same value. */
export function generate(schema: Schema, seed: string | undefined): unknown {
  if (!unrolled.has(schema)) unrolled.set(schema, unroll(schema, []));
  const random = seedrandom(seed);
  const time = (): string => new Date(earliest + random() * (latest - earliest)).toISOString();
  JSONSchemaFaker.format('date-time', time);
  JSONSchemaFaker.format('date', () => time().slice(0, 10));
  JSONSchemaFaker.option({ alwaysFakeOptionals: true, fillProperties: false, random });
  return JSONSchemaFaker.generate(structuredClone(unrolled.get(schema)) as never);
}
