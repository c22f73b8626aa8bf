import { describe, expect, it } from 'vitest';
import { dereference, document, flatDocument, operations, type Schema } from '../src/index.ts';
import { nested, parameters, places, reachable, requestBodies, responseBodies, webhookBodies } from './walk.ts';

const named = Object.entries(document.components.schemas).map(([where, schema]) => ({ where, schema }));
const inline = [
  ...named.flatMap(({ where, schema }) => nested(where, schema).slice(1)),
  ...[...requestBodies(), ...responseBodies, ...webhookBodies, ...parameters].flatMap(({ where, schema }) =>
    nested(where, schema),
  ),
];
const requestsOf = (audience: string) => requestBodies(operations.filter((each) => each.audience === audience));

const isObject = (schema: Schema) => [schema.type].flat().includes('object') || schema.properties !== undefined;
const isClosed = (schema: Schema) => schema.additionalProperties === false || schema.unevaluatedProperties === false;
const isMap = (schema: Schema) => Boolean(schema.additionalProperties);

/** What a property demands of a value, whichever twins it points at. */
function limits(property: Schema | boolean | undefined): unknown {
  if (typeof property !== 'object') return property;
  const { description, default: documented, $ref, ...own } = property;
  const target = dereference(flatDocument, property);
  if ($ref && (target.properties || target.oneOf)) return 'a named shape';
  const { items, additionalProperties, anyOf, ...rest } = $ref ? { ...target, description: undefined, ...own } : own;
  return { ...rest, items: limits(items), values: limits(additionalProperties), anyOf: anyOf?.map(limits) };
}

describe('schemas', () => {
  it('close every object in a /v1 request that is not a map', () => {
    const objects = reachable(flatDocument, requestsOf('api')).filter(
      ({ schema }) => isObject(schema) && !schema.oneOf,
    );
    expect(objects).not.toEqual([]);
    expect(places(objects.filter(({ schema }) => !isClosed(schema) && !isMap(schema)))).toEqual([]);
  });

  it('close nothing in a response, a webhook or an /sdk/v1 request', () => {
    const roots = [...responseBodies, ...webhookBodies, ...requestsOf('client')];
    expect(places(reachable(document, roots).filter(({ schema }) => isClosed(schema)))).toEqual([]);
  });

  it('give every object and string enum a name', () => {
    const needsName = (schema: Schema) => schema.properties || schema.enum?.some((value) => typeof value === 'string');
    expect(places(inline.filter(({ schema }) => needsName(schema)))).toEqual([]);
  });

  it('describe everything that has a name', () => {
    expect(places(named.filter(({ schema }) => !schema.description))).toEqual([]);
  });

  it('require only properties that they declare', () => {
    const undeclared = Object.entries(flatDocument.components.schemas).flatMap(
      ([name, { required = [], properties }]) =>
        required.filter((field) => !properties?.[field]).map((field) => `${name}.${field}`),
    );
    expect(undeclared).toEqual([]);
  });

  it('use allOf only at the top of a named schema, to extend open ones', () => {
    expect(places(inline.filter(({ schema }) => schema.allOf))).toEqual([]);
    const extendsClosed = ({ allOf = [] }: Schema) => allOf.some((base) => isClosed(dereference(document, base)));
    expect(places(named.filter(({ schema }) => extendsClosed(schema)))).toEqual([]);
  });

  it('keep the limits of a property that they restate', () => {
    const restated = named.flatMap(({ where, schema: { allOf = [], properties = {} } }) =>
      allOf.flatMap((base) =>
        Object.entries(dereference(flatDocument, base).properties ?? {})
          .filter(([field]) => field in properties)
          .map(([field, original]) => ({ where: `${where}.${field}`, original, again: properties[field] })),
      ),
    );
    expect(restated).not.toEqual([]);
    for (const { where, original, again } of restated) expect.soft(limits(again), where).toEqual(limits(original));
  });
});
