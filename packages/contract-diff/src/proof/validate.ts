import { createRequire } from 'node:module';
import type { Ajv2020, ValidateFunction } from 'ajv/dist/2020.js';
import { isNode, list, type Node, record, remember } from '../json.ts';
import type { Flow } from '../rules.ts';
import { boundsOf, keywords, regExp } from '../schema/keywords.ts';
import type { Shape } from '../schema/shape.ts';
import { anyType, declaredTypes, typeNames } from '../schema/types.ts';

const inPlace = new Set(['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependentSchemas']);
const rewritten =
  /^(x-|\$ref|type|nullable|required|discriminator|default|xml|deprecated|content|(exclusiveM|m)(in|ax)imum|(read|write)Only|additionalItems)/;

let ajv: Ajv2020 | undefined;

/** Loaded on first use: a comparison without a schema break never pays for it. */
function compiler(): Ajv2020 {
  if (ajv) return ajv;
  const require = createRequire(import.meta.url);
  const engine = Object.assign((pattern: string) => regExp(pattern) ?? new RegExp(pattern), { code: 'regExp' });
  const created: Ajv2020 = new (require('ajv/dist/2020.js').Ajv2020)({
    strict: false,
    logger: false,
    meta: false,
    validateSchema: false,
    messages: false,
    ownProperties: true,
    passContext: true,
    loopRequired: 2,
    loopEnum: 2,
    code: { optimize: false, regExp: engine },
  });
  require('ajv-formats')(created, { keywords: false });
  created.addKeyword({
    keyword: 'fits',
    errors: false,
    validate(this: Check[], index: number, value: unknown): boolean {
      return this[index]?.(value) ?? false;
    },
  });
  // One call for all of an object's properties compiles far faster than a call for each.
  created.addKeyword({
    keyword: 'propertiesFit',
    type: 'object',
    errors: false,
    validate(this: Check[], indexes: Node, value: Node): boolean {
      return Object.keys(value).every((name) => !Object.hasOwn(indexes, name) || this[indexes[name]]?.(value[name]));
    },
  });
  ajv = created;
  return created;
}

type Check = (value: unknown) => boolean;

const mapValues = (map: unknown, convert: (value: unknown) => unknown): Node =>
  Object.fromEntries(Object.entries(record(map)).map(([name, value]) => [name, convert(value)]));

/**
 * One level of a schema as plain JSON Schema 2020-12. The schemas of properties and items are left as `fits`
 * keywords, so that Ajv compiles only what a value reaches, and the same level only once.
 */
function translate(shape: Shape, flow: Flow, checks: Check[]): Node {
  const indexOf = (schema: unknown): number =>
    checks.push((value) => validator(shape.inner([schema]), flow)(value)) - 1;
  const deferred = (schema: unknown): unknown => (isNode(schema) ? { fits: indexOf(schema) } : schema !== false);
  const level = (schema: unknown, ancestors: unknown[]): unknown => {
    if (!isNode(schema) || ancestors.includes(schema)) return schema !== false;
    const inline = (inner: unknown): unknown => level(inner, [...ancestors, schema]);
    const plain: Node = {};
    for (const [key, value] of Object.entries(schema)) {
      const kind = keywords.get(key);
      if (!kind || rewritten.test(key)) continue;
      const convert = inPlace.has(key) ? inline : deferred;
      if (key === 'properties') {
        plain.properties = mapValues(value, () => true);
        plain.propertiesFit = mapValues(value, indexOf);
      } else if (kind === 'data') plain[key] = value;
      else if (kind === 'list') plain[key] = list(value).map(convert);
      else plain[key] = kind === 'schema' ? convert(value) : mapValues(value, convert);
    }
    if (Array.isArray(schema.items)) {
      Object.assign(plain, { prefixItems: schema.items.map(deferred), items: deferred(schema.additionalItems) });
    }
    if (declaredTypes(schema) !== anyType) plain.type = typeNames(declaredTypes(schema));
    if (typeof schema.$ref === 'string') plain.allOf = [...list(plain.allOf), inline(shape.description.target(schema))];
    for (const [side, exclusive] of [
      ['minimum', 'exclusiveMinimum'],
      ['maximum', 'exclusiveMaximum'],
    ] as const) {
      for (const { value, open } of boundsOf(schema, side)) plain[open ? exclusive : side] = value;
    }
    if (Array.isArray(schema.required)) {
      const owners = [shape, shape.inner([schema])];
      plain.required = schema.required
        .map(String)
        .filter((name) => !owners.some((owner) => owner.property(name).isHidden(flow)));
    }
    return schema.nullable === true ? { anyOf: [{ type: 'null' }, plain] } : plain;
  };
  return { allOf: [true, ...shape.roots.map((root) => level(root, []))] };
}

const validators = { sent: new WeakMap<Shape, Check>(), received: new WeakMap<Shape, Check>() };
const compiled = new Map<string, ValidateFunction>();

function validator(shape: Shape, flow: Flow): Check {
  return remember(validators[flow], shape, () => {
    const checks: Check[] = [];
    const schema = translate(shape, flow, checks);
    const validate = remember(compiled, JSON.stringify(schema), () => compiler().compile(schema));
    return (value) => validate.call(checks, value);
  });
}

/** Ajv's verdict on a value, or nothing if it cannot compile the schema. */
export function accepts(shape: Shape, flow: Flow, value: unknown): boolean | undefined {
  try {
    return validator(shape, flow)(value);
  } catch {
    return undefined;
  }
}
