import type { Ajv2020, ValidateFunction } from 'ajv/dist/2020.js';
import { isNode, list, type Node, own, record, remember, united } from '../json.ts';
import { require } from '../require.ts';
import type { Flow } from '../rules.ts';
import { boundsOf, keywords, regExp } from '../schema/keywords.ts';
import type { Shape } from '../schema/shape.ts';
import { anyType, declaredTypes, listedValues, typeNames } from '../schema/types.ts';

const inPlace = new Set(['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependentSchemas']);
const rewritten =
  /^(x-|\$ref|type|enum|const|nullable|required|discriminator|default|xml|deprecated|content|(exclusiveM|m)(in|ax)imum|(read|write)Only|additionalItems)/;

let ajv: Ajv2020 | undefined;

/** Loaded on first use: a comparison without a schema break never pays for it. */
function compiler(): Ajv2020 {
  if (ajv) return ajv;
  const engine = Object.assign((pattern: string) => regExp(pattern) ?? new RegExp(pattern), { code: 'regExp' });
  const created: Ajv2020 = new (require('ajv/dist/2020.js').Ajv2020)({
    strict: false,
    logger: false,
    meta: false,
    validateSchema: false,
    messages: false,
    ownProperties: true,
    passContext: true,
    $data: true,
    formats: require('ajv-formats/dist/formats.js').fullFormats,
    code: { optimize: false, regExp: engine },
  });
  created.addKeyword({
    keyword: 'fits',
    errors: false,
    validate(this: Check[], index: number, value: unknown): boolean {
      return this[index]?.(value) ?? false;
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
 * keywords, and lists of names and values as `$data`, so that Ajv compiles only what a value reaches, and levels of
 * the same form only once.
 */
function translate(shape: Shape, flow: Flow, checks: Check[], lists: unknown[]): Node {
  const fits = (schema: unknown, value: unknown): boolean => validator(shape.inner([schema]), flow)(value);
  const deferred = (schema: unknown): unknown =>
    isNode(schema) ? { fits: checks.push((value) => fits(schema, value)) - 1 } : schema !== false;
  const listed = (values: unknown[]): Node => ({ $data: `/lists/${lists.push(values) - 1}` });
  const level = (schema: unknown, ancestors: Node[]): unknown => {
    if (!isNode(schema) || ancestors.includes(schema)) return schema !== false;
    const inline = (inner: unknown): unknown => level(inner, [...ancestors, schema]);
    const plain: Node = {};
    for (const key in schema) {
      const kind = keywords.get(key);
      const value = schema[key];
      if (!kind || rewritten.test(key)) continue;
      const convert = inPlace.has(key) ? inline : deferred;
      if (key === 'properties') {
        const check: Check = (object) =>
          Object.entries(record(object)).every(([name, member]) => fits(own(value, name), member));
        plain.fits = checks.push(check) - 1;
        const namesMatter =
          'additionalProperties' in schema || [...ancestors, schema].some((one) => 'unevaluatedProperties' in one);
        if (namesMatter) plain.properties = mapValues(value, () => true);
      } else if (kind === 'data') plain[key] = value;
      else if (kind === 'list') plain[key] = list(value).map(convert);
      else plain[key] = kind === 'schema' ? convert(value) : mapValues(value, convert);
    }
    if (Array.isArray(schema.items)) {
      Object.assign(plain, { prefixItems: schema.items.map(deferred), items: deferred(schema.additionalItems) });
    }
    const values = listedValues(schema);
    if (values) plain.enum = listed(values);
    if (declaredTypes(schema) !== anyType) plain.type = typeNames(declaredTypes(schema));
    if (typeof schema.$ref === 'string') plain.allOf = [...list(plain.allOf), inline(shape.description.target(schema))];
    for (const [side, exclusive] of [
      ['minimum', 'exclusiveMinimum'],
      ['maximum', 'exclusiveMaximum'],
    ] as const) {
      for (const { value, open } of boundsOf(schema, side)) plain[open ? exclusive : side] = value;
    }
    if (Array.isArray(schema.required)) {
      const owners = united([shape, shape.inner([schema])]);
      const isHidden = (name: string): boolean => owners.some((owner) => owner.property(name).isHidden(flow));
      const names: string[] = schema.required.map(String);
      plain.required = listed(names.filter((name) => !isHidden(name)));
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
    const lists: unknown[] = [];
    const schema = { properties: { value: translate(shape, flow, checks, lists) } };
    const validate = remember(compiled, JSON.stringify(schema), () => compiler().compile(schema));
    return (value) => validate.call(checks, { value, lists });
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
