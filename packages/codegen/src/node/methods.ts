// Works out, for each operation, what its method takes and gives.
import {
  dereference,
  flatDocument,
  type Operation,
  operations,
  type Parameter,
  referenceName,
  type Schema,
} from '@pushizo/openapi';
import { pascalCase } from './text.ts';

export interface Input {
  kind: 'query' | 'json' | 'multipart';
  /** The name of its type. */
  model: string;
  schema: Schema;
  required: boolean;
}

export interface Method {
  operation: Operation;
  resource: string;
  name: string;
  /** Without the app id. */
  pathArguments: Parameter[];
  /** Absent when there is nothing to pass, or only the app id. */
  input: Input | undefined;
  /** Where the app id travels when it is not in the path. */
  app: 'optional' | 'required' | undefined;
  /** The body's only field, if its value can be told from a body and so may be passed bare. */
  bare: string | undefined;
  result: Schema;
  givesCsv: boolean;
}

export const resolve = (schema: Schema): Schema => dereference<Schema>(flatDocument, schema);

export const isFile = (schema: Schema): boolean => schema.format === 'binary' || 'contentMediaType' in schema;

function inputOf({ id, body, queryParameters }: Operation): Input | undefined {
  if (body && queryParameters.length > 0) throw new Error(`${id} has a body and a query, but a method takes only one.`);
  if (body) {
    const kind = body.mediaType.startsWith('multipart/') ? 'multipart' : 'json';
    const model = body.schema.$ref ? referenceName(body.schema.$ref) : `${pascalCase(id)}Input`;
    return { kind, model, schema: resolve(body.schema), required: body.required };
  }
  if (queryParameters.length === 0) return undefined;
  const required = queryParameters.filter((parameter) => parameter.required).map(({ name }) => name);
  const properties = queryParameters.map(({ name, schema, description }) => [name, { ...schema, description }]);
  const description = `The query of \`${id}\`.`;
  const schema = { type: 'object', description, required, properties: Object.fromEntries(properties) };
  return { kind: 'query', model: `${pascalCase(id)}Query`, schema, required: required.length > 0 };
}

function appOf(operation: Operation, input: Input | undefined): Method['app'] {
  // On an organization's operation `app_id` is a filter, which the client's app must not set unasked.
  if (operation.needsOrgKey || operation.path.includes('{app_id}') || !input?.schema.properties?.app_id)
    return undefined;
  return input.schema.required?.includes('app_id') ? 'required' : 'optional';
}

function bareOf(input: Input | undefined): string | undefined {
  const [only, ...others] = Object.entries(input?.schema.properties ?? {});
  if (input?.kind !== 'json' || !only || others.length > 0) return undefined;
  return ['string', 'array'].includes(String(resolve(only[1]).type)) ? only[0] : undefined;
}

function describe(operation: Operation): Method {
  const [resource = '', name = ''] = operation.id.split('.');
  const input = inputOf(operation);
  const app = appOf(operation, input);
  const onlyApp = app !== undefined && Object.keys(input?.schema.properties ?? {}).length === 1;
  const content = operation.success.content ?? {};
  return {
    operation,
    resource,
    name,
    pathArguments: operation.pathParameters.filter((parameter) => parameter.name !== 'app_id'),
    input: onlyApp ? undefined : input,
    app,
    bare: bareOf(input),
    result: content['application/json']?.schema ?? {},
    givesCsv: 'text/csv' in content,
  };
}

export const methods: Method[] = operations.filter(({ audience }) => audience === 'api').map(describe);
