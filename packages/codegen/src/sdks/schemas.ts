// Turns the contract's schemas into types and models.
import { type Document, dereference, referenceName, type Schema } from '@pushizo/openapi';
import type { EnumModel, Field, ObjectModel, Type } from './model.ts';
import { enumNames } from './text.ts';

export const oneLine = (text: string | undefined): string => (text ?? '').trim().replaceAll(/\s+/g, ' ');

const isEnum = (schema: Schema): boolean => schema.enum !== undefined && [schema.type].flat().includes('string');
const isObject = (schema: Schema): boolean => schema.properties !== undefined || schema.discriminator !== undefined;

/** The names of the models that a type mentions. */
export function namesIn(type: Type): string[] {
  if (type.kind === 'array') return namesIn(type.items);
  if (type.kind === 'map') return namesIn(type.values);
  return 'name' in type ? [type.name] : [];
}

/** Reads a document without `allOf`. */
export class Schemas {
  readonly #document: Document;
  /** `ButtonInput` to `Button`, where they have the same fields, so that what was read can be sent back. */
  readonly #twins = new Map<string, string>();

  constructor(document: Document) {
    this.#document = document;
    for (const name of Object.keys(document.components.schemas)) {
      const open = name.replace(/Input$/, '');
      if (open !== name && open in document.components.schemas) this.#twins.set(name, open);
    }
    // Twins can contain each other, so assume that all match and drop those that do not until none is left to drop.
    for (let size = -1; size !== this.#twins.size; ) {
      size = this.#twins.size;
      for (const [closed, open] of this.#twins)
        if (this.#shape(closed) !== this.#shape(open)) this.#twins.delete(closed);
    }
  }

  #named(name: string): Schema {
    return dereference<Schema>(this.#document, { $ref: `#/components/schemas/${name}` });
  }

  #shape(name: string): string {
    const schema = this.#named(name);
    if (!isObject(schema)) return JSON.stringify(schema.enum ?? name);
    return JSON.stringify(this.fields(schema).map(({ name, type, required }) => [name, type, required]));
  }

  type(schema: Schema): Type {
    if (schema.$ref) {
      const name = referenceName(schema.$ref);
      const target = this.#document.components.schemas[name] ?? this.#named(name);
      if (!isEnum(target) && !isObject(target)) return this.type(target);
      const nullable = [target.type].flat().includes('null');
      return { kind: isEnum(target) ? 'enum' : 'object', name: this.#twins.get(name) ?? name, nullable };
    }
    const options = schema.anyOf ?? schema.oneOf ?? [schema.type ?? []].flat().map((type) => ({ ...schema, type }));
    const [only, ...others] = options.filter((option) => option.type !== 'null');
    const nullable = options.some((option) => option.type === 'null');
    if (!only && typeof schema.const === 'string') return { kind: 'string', nullable };
    if (!only || others.length > 0) return { kind: 'any', nullable: true };
    return { ...(schema.type ? this.#plain(only) : this.type(only)), nullable };
  }

  #plain(schema: Schema): Type {
    const nullable = false;
    switch (schema.type) {
      case 'string':
        if (schema.format === 'binary' || schema.contentMediaType) return { kind: 'file', nullable };
        return { kind: schema.format === 'date-time' ? 'datetime' : 'string', nullable };
      case 'integer':
        return { kind: 'integer', bits: schema.format === 'int32' ? 32 : 64, nullable };
      case 'number':
      case 'boolean':
        return { kind: schema.type, nullable };
      case 'array':
        return { kind: 'array', items: this.type(schema.items ?? {}), nullable };
      default: {
        const values = this.type(typeof schema.additionalProperties === 'object' ? schema.additionalProperties : {});
        return { kind: 'map', values, ordered: schema['x-ordered'] === true, nullable };
      }
    }
  }

  field(name: string, schema: Schema, required: boolean, description = schema.description): Field {
    const inherited = dereference<Schema>(this.#document, schema).description;
    const constant = typeof schema.const === 'string' ? schema.const : undefined;
    return { name, description: oneLine(description ?? inherited), type: this.type(schema), required, constant };
  }

  fields(source: Schema): Field[] {
    const schema = dereference<Schema>(this.#document, source);
    if (!schema.discriminator) {
      return Object.entries(schema.properties ?? {}).map(([name, property]) =>
        this.field(name, property, schema.required?.includes(name) ?? false),
      );
    }
    const tags = Object.keys(schema.discriminator.mapping ?? {}).map((tag) => `\`${tag}\``);
    const variants = (schema.oneOf ?? []).map((variant) => this.fields(variant));
    return [...new Map(variants.flat().map((field) => [field.name, field])).values()].map((field) => {
      const all = variants.flat().filter((other) => other.name === field.name);
      const agree = all.every((other) => JSON.stringify(other.type) === JSON.stringify(field.type));
      const kind = field.name === schema.discriminator?.propertyName ? 'string' : 'any';
      return {
        ...field,
        constant: undefined,
        description: kind === 'string' ? `One of ${tags.join(', ')}.` : field.description,
        type: agree ? field.type : { kind, nullable: kind === 'any' },
        required: all.length === variants.length && all.every((other) => other.required),
      };
    });
  }

  #union(schema: Schema): ObjectModel['union'] {
    if (!schema.discriminator) return undefined;
    const variants = Object.entries(schema.discriminator.mapping ?? {}).flatMap(([tag, $ref]) =>
      namesIn(this.type({ $ref })).map((name) => ({ tag, name })),
    );
    return { discriminator: schema.discriminator.propertyName, variants };
  }

  #children(name: string): string[] {
    const schema = this.#named(name);
    const variants = this.#union(schema)?.variants.map((variant) => variant.name) ?? [];
    return [...variants, ...this.fields(schema).flatMap((field) => namesIn(field.type))];
  }

  #reachable(roots: string[]): Set<string> {
    const names = new Set(roots);
    for (const name of names) for (const child of this.#children(name)) names.add(child);
    return names;
  }

  /** The models that these types need. */
  models(sent: Type[], received: Type[]): { enums: EnumModel[]; objects: ObjectModel[] } {
    const inRequests = this.#reachable(sent.flatMap(namesIn));
    const inResponses = this.#reachable(received.flatMap(namesIn));
    const all = [...new Set([...inRequests, ...inResponses])].sort().map((name) => {
      const schema = this.#named(name);
      return { name, schema, description: oneLine(schema.description) };
    });
    const fields = all.flatMap(({ schema }) => this.fields(schema).map((field) => field.type));
    const named = new Set([...sent, ...received, ...fields].flatMap(namesIn));
    return {
      enums: all
        .filter(({ schema }) => isEnum(schema))
        .map(({ schema, ...model }) => ({
          ...model,
          values: (schema.enum ?? []).filter((value) => typeof value === 'string'),
          names: enumNames((schema.enum ?? []).filter((value) => typeof value === 'string')),
          open: schema['x-open-enum'] === true,
        })),
      objects: all
        .filter(({ schema }) => isObject(schema))
        .map(({ schema, ...model }) => ({
          ...model,
          fields: this.fields(schema),
          union: this.#union(schema),
          inRequests: inRequests.has(model.name),
          inResponses: inResponses.has(model.name),
          onlyVariant: !named.has(model.name),
          recursive: this.#reachable(this.#children(model.name)).has(model.name),
        })),
    };
  }
}
