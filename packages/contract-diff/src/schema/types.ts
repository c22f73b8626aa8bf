import type { Description } from '../input/description.ts';
import { isNode, list, type Node } from '../json.ts';

/** Sets of JSON types, as bits. */
export const Type = { null: 1, boolean: 2, number: 12, integer: 4, string: 16, array: 32, object: 64 } as const;
export const anyType = 127;
export const families = [Type.string, Type.number, Type.boolean, Type.object, Type.array];
export const scalars = Type.boolean | Type.number | Type.string;

export function typeOfValue(value: unknown): number {
  if (value === null) return Type.null;
  if (typeof value === 'number') return Number.isInteger(value) ? Type.integer : Type.number & ~Type.integer;
  return Array.isArray(value) ? Type.array : Type[typeof value as 'string'];
}

export function typeNames(types: number): string[] {
  const names = Object.entries(Type).flatMap(([name, bits]) => (types & bits ? [name] : []));
  return names.filter((name) => name !== (types & Type.number & ~Type.integer ? 'integer' : 'number'));
}

export function describeTypes(types: number): string {
  if ((types | Type.null) === anyType) return 'any type';
  return typeNames(types).join(' or ') || 'nothing';
}

export function declaredTypes(schema: Node): number {
  if (schema.type === undefined) return anyType;
  // YAML reads a bare `null` as a value, and an unknown name restricts nothing.
  const bits = (name: unknown): number => Type[String(name).toLowerCase() as 'string'] ?? anyType;
  if (!Array.isArray(schema.type)) return bits(schema.type);
  return schema.type.reduce((all: number, name) => all | bits(name), 0) || anyType;
}

export function listedValues(schema: Node): unknown[] | undefined {
  if (schema.const !== undefined) return [schema.const];
  return list(schema.enum).length > 0 ? schema.enum : undefined;
}

const known = new WeakMap<Node, number>();

/** The types that a schema can accept. `nullable` adds null to all that the schema says, as its authors mean it. */
export function typesOf(description: Description, schema: unknown): number {
  if (!isNode(schema)) return schema === false ? 0 : anyType;
  let types = known.get(schema);
  if (types !== undefined) return types;
  known.set(schema, anyType);
  types = declaredTypes(schema);
  const values = listedValues(schema);
  if (values) types = types & values.reduce((all: number, value) => all | typeOfValue(value), 0) || types;
  if (typeof schema.$ref === 'string') types &= typesOf(description, description.target(schema));
  for (const member of list(schema.allOf)) types &= typesOf(description, member);
  for (const branches of [list(schema.anyOf), list(schema.oneOf)]) {
    if (branches.length > 0) types &= branches.reduce((all: number, one) => all | typesOf(description, one), 0);
  }
  if (schema.not === true || (isNode(schema.not) && Object.keys(schema.not).length === 0)) types = 0;
  if (schema.nullable === true) types |= Type.null;
  known.set(schema, types);
  return types;
}
