import { dereference, flatDocument, type Schema } from '@pushizo/openapi';

type Presenter = (value: unknown) => unknown;

const asItIs: Presenter = (value) => value;
const presenters = new WeakMap<Schema, Presenter>();

function build(schema: Schema): Presenter {
  const { items, properties, anyOf, discriminator, additionalProperties } = schema;
  if (items) return (value) => (value as unknown[]).map((item) => present(items, item));
  if (discriminator) {
    const branches = new Map(Object.entries(discriminator.mapping ?? {}).map(([tag, $ref]) => [tag, { $ref }]));
    return (value) =>
      present(branches.get((value as Record<string, string>)[discriminator.propertyName] ?? '') ?? {}, value);
  }
  const [only, ...others] = anyOf?.filter((branch) => branch.type !== 'null') ?? [];
  if (only && others.length === 0) return (value) => present(only, value);
  if (!properties || additionalProperties) return asItIs;
  const fields = Object.entries(properties);
  return (value) => {
    const shown: Record<string, unknown> = {};
    for (const [name, field] of fields) {
      const held = (value as Record<string, unknown>)[name];
      if (held !== undefined) shown[name] = present(field, held);
    }
    return shown;
  };
}

/** Keeps only what the schema declares, so a handler can return a row and its private columns stay private. */
export function present(schema: Schema, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  let presenter = presenters.get(schema);
  if (!presenter) {
    presenter = build(dereference(flatDocument, schema));
    presenters.set(schema, presenter);
  }
  return presenter(value);
}
