import { flatDocument, type Schema } from '@pushizo/openapi';
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import type { Model } from '../core/contract.ts';

/** Points references at the registered components, drops what Ajv refuses, and marks times for conversion. */
function forAjv<T>(schema: T): T {
  return JSON.parse(JSON.stringify(schema), (key, value) => {
    if (key === '$ref') return value.slice(value.lastIndexOf('/') + 1);
    if (key === 'discriminator') return { propertyName: value.propertyName };
    return value?.format === 'date-time' ? { ...value, toUtc: true } : value;
  });
}

function createAjv(options: Options): Ajv {
  const ajv = new Ajv({ strict: false, meta: false, validateSchema: false, discriminator: true, ...options });
  addFormats(ajv);
  ajv.addKeyword({
    keyword: 'toUtc',
    type: 'string',
    modifying: true,
    error: { message: 'must be a time from the year 1970 to 9000' },
    validate(
      _on: boolean,
      text: string,
      _schema: unknown,
      at?: { parentData: object; parentDataProperty: PropertyKey },
    ) {
      const time = new Date(text);
      const usable = time.getTime() >= 0 && time.getUTCFullYear() <= 9000;
      if (usable && at) Reflect.set(at.parentData, at.parentDataProperty, time.toISOString());
      return usable;
    },
  });
  for (const [name, schema] of Object.entries(forAjv(flatDocument.components.schemas))) ajv.addSchema(schema, name);
  return ajv;
}

const flavours = {
  /** Stops at the first fault, so that a large bad body costs little. */
  body: { useDefaults: true },
  patch: {},
  /** Names every fault of a small body. */
  report: { allErrors: true },
  parameters: { useDefaults: true, coerceTypes: true, allErrors: true },
} satisfies Record<string, Options>;
export type Flavour = keyof typeof flavours;

const instances: Partial<Record<Flavour, Ajv>> = {};

export function compile(flavour: Flavour, schema: Schema): ValidateFunction {
  instances[flavour] ??= createAjv(flavours[flavour]);
  return instances[flavour].compile(forAjv(schema));
}

const MAX_ISSUES = 20;

export function issuesOf(errors: ErrorObject[], whole: string): Model<'ValidationIssue'>[] {
  const issues = new Map<string, string>();
  for (const { instancePath, keyword, params, message = 'is invalid', propertyName } of errors) {
    const steps = instancePath
      .split('/')
      .slice(1)
      .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    const field =
      params.additionalProperty ?? params.missingProperty ?? params.tag ?? propertyName ?? params.propertyName;
    const path = (field === undefined ? steps : [...steps, field]).join('.') || whole;
    const plain: Record<string, string> = {
      additionalProperties: 'is not a known field',
      required: 'is required',
      enum: `must be one of ${params.allowedValues?.join(', ')}`,
      discriminator: 'is missing or not a known value',
    };
    if (!issues.has(path))
      issues.set(path, `${propertyName === undefined ? '' : 'as a key, '}${plain[keyword] ?? message}`);
  }
  return [...issues].slice(0, MAX_ISSUES).map(([path, message]) => ({ path, message }));
}
