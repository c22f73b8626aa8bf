import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { document, operations } from './index.ts';
import type { Document, Header, Response, Schema } from './openapi.ts';
import { dereference } from './references.ts';

/** Response headers as `fetch` or `node:http` gives them. */
export type ResponseHeaders = Headers | Record<string, string | string[] | number | undefined>;

// Ajv resolves and compiles a schema of its own once, however many others refer to it.
const relink = (schema: Schema): Schema =>
  JSON.parse(JSON.stringify(schema).replaceAll('"#/components/schemas/', '"contract:/'));

function explain({ instancePath, message, params }: ErrorObject): string {
  const field = params.additionalProperty ?? params.unevaluatedProperty;
  return `${instancePath || '/'} ${message}${field === undefined ? '' : `: ${field}`}`;
}

/** Makes a `schemaErrors` for one form of the contract. */
export function createValidator(source: Document): (schema: Schema, value: unknown) => string[] {
  // Not strict, because OpenAPI adds keywords to JSON Schema. Each schema runs only a few times, so it compiles plainly.
  const ajv = new Ajv2020({ strict: false, allErrors: true, inlineRefs: false, code: { optimize: false } });
  formats.default(ajv);
  for (const [name, schema] of Object.entries(source.components.schemas)) {
    ajv.addSchema(relink(schema), `contract:/${name}`);
  }
  const compiled = new Map<string, ValidateFunction>();
  return (schema, value) => {
    const key = JSON.stringify(schema);
    const validate = compiled.get(key) ?? ajv.compile(relink(schema));
    compiled.set(key, validate);
    return validate(value) ? [] : (validate.errors ?? []).map(explain);
  };
}

/** How a value breaks a schema, which may refer to the contract's components. Empty when it is valid. */
export const schemaErrors: (schema: Schema, value: unknown) => string[] = createValidator(document);

function readHeader(headers: ResponseHeaders, name: string): string | undefined {
  const entries = headers instanceof Headers ? [...headers] : Object.entries(headers);
  return entries.find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1]?.toString();
}

function headerErrors(response: Response, headers: ResponseHeaders): string[] {
  return Object.entries(response.headers ?? {}).flatMap(([name, reference]) => {
    const { required, schema } = dereference<Header>(document, reference);
    const text = readHeader(headers, name);
    if (text === undefined) return required ? [`header ${name} is missing`] : [];
    const value = schema.type === 'integer' && /^-?\d+$/.test(text) ? Number(text) : text;
    return schemaErrors(schema, value).map((error) => `header ${name}${error.slice(1)}`);
  });
}

function bodyErrors(response: Response, headers: ResponseHeaders, body: unknown): string[] {
  const mediaType = readHeader(headers, 'content-type')?.split(';')[0]?.trim().toLowerCase();
  if (!mediaType) return ['header content-type is missing'];
  const media = response.content?.[mediaType];
  if (!media) return [`content type ${mediaType} is not declared`];
  return schemaErrors(media.schema, body).map((error) => `body ${error}`);
}

/** How a response breaks the contract. `body` is the parsed JSON, or the text of any other media type. */
export function responseErrors(operationId: string, status: number, headers: ResponseHeaders, body: unknown): string[] {
  const operation = operations.find(({ id }) => id === operationId);
  if (!operation) throw new Error(`The contract has no operation ${operationId}.`);
  const response = operation.responses[status];
  if (!response) return [`${operationId} does not declare status ${status}`];
  return [...headerErrors(response, headers), ...bodyErrors(response, headers, body)];
}
