// Prism's validator gets one operation's schemas at a time, prepared on first use.
import { flatDocument, type Operation, type Parameter, referenceName, type Schema } from '@pushizo/openapi';
import { ValidationContext } from '@stoplight/prism-http/dist/validator/validators/types.js';
import { convertAjvErrors, validateAgainstSchema } from '@stoplight/prism-http/dist/validator/validators/utils.js';
import { Ajv, type ValidateFunction } from 'ajv';
import formats from 'ajv-formats';
import type { Issue } from './refusal.ts';

export const MAX_ISSUES = 20;

/** Prism ignores `discriminator` and reports the faults of every branch. This form checks only the chosen one. */
function chooseBranch({ oneOf, discriminator, ...rest }: Schema): Schema {
  const { propertyName: name, mapping = {} } = discriminator as NonNullable<Schema['discriminator']>;
  return {
    ...rest,
    type: 'object',
    required: [name],
    properties: { [name]: { enum: Object.keys(mapping) } },
    dependencies: {
      [name]: {
        allOf: Object.entries(mapping).map(([tag, $ref]) => ({
          if: { properties: { [name]: { not: { const: tag } } } },
          else: { $ref },
        })),
      },
    },
  };
}

/** A copy of `source` that refers into `__bundled__`, where Prism looks, with just the schemas that it reaches. */
export function bundled<T extends object>(source: T): T & { __bundled__: Record<string, Schema> } {
  const reached = new Set<string>();
  const relink = <Node>(node: Node): Node =>
    JSON.parse(
      JSON.stringify(node, (key, value) => {
        if (key !== '$ref') return value?.discriminator?.mapping ? chooseBranch(value) : value;
        reached.add(referenceName(value));
        return `#/__bundled__/${referenceName(value)}`;
      }),
    );
  const copy = relink(source);
  const schemas: Record<string, Schema> = {};
  for (const name of reached) schemas[name] = relink(flatDocument.components.schemas[name] as Schema);
  return { ...copy, __bundled__: schemas };
}

interface Finding {
  path?: string[];
  code?: string | number;
  message: string;
}

/** Prism words a finding for a log; the API names the field and its fault apart. */
function toIssue({ path = [], code, message }: Finding): Issue {
  const fault = message.replace(/^Request .*?(?=must |property name )/s, '');
  const at = (...more: string[]): string => [...path, ...more].join('.').replaceAll('~1', '/') || 'body';
  const named = /'(.*)'$/s.exec(fault)?.[1] ?? '';
  if (code === 'additionalProperties') return { path: at(named), message: 'is not a known field' };
  if (code === 'required') return { path: at(named), message: 'is required' };
  return { path: at(), message: fault };
}

function toIssues(findings: Finding[]): Issue[] {
  // A failed `if` or `anyOf` repeats what its branches have said.
  const causes = findings.filter(({ code }) => code !== 'if' && code !== 'anyOf');
  return (causes.length > 0 ? causes : findings).slice(0, MAX_ISSUES).map(toIssue);
}

export type Check = (value: unknown) => Issue[];

/** With `fromText`, numbers and booleans may come as strings, as they do in a query or a form. */
export function compileCheck(source: Schema, fromText: boolean): Check {
  const { __bundled__, ...schema } = bundled(source);
  return (value) => {
    const found = validateAgainstSchema(value, schema as never, fromText, ValidationContext.Input, '', __bundled__);
    return found._tag === 'None' ? [] : toIssues(found.value);
  };
}

/** Prism collects every fault, in time that grows with the square of their number. This stops at the first. */
export function compileFirstFaultCheck(source: Schema): Check {
  let validate: ValidateFunction | undefined;
  return (value) => {
    validate ??= formats.default(new Ajv({ strict: false })).compile(bundled(source)) as ValidateFunction;
    if (validate(value)) return [];
    return toIssues(convertAjvErrors(validate.errors as never, 0, ValidationContext.Input));
  };
}

export function parametersCheck(parameters: Parameter[]): Check {
  if (parameters.length === 0) return () => [];
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name);
  return compileCheck({ type: 'object', properties, required }, true);
}

/** Remembers what `make` gives for each operation. */
export function perOperation<T>(make: (operation: Operation) => T): (operation: Operation) => T {
  const made = new Map<Operation, T>();
  return (operation) => {
    if (!made.has(operation)) made.set(operation, make(operation));
    return made.get(operation) as T;
  };
}
