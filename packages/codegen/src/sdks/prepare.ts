// Works out, once for all languages, what an SDK needs to know about the contract.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dereference, errorCatalogue, flatDocument, type Operation, operations, type Schema } from '@pushizo/openapi';
import { contractFolder } from '@pushizo/openapi/bundle';
import type { Api, Field, Method, PathPart, Type } from './model.ts';
import { oneLine, Schemas } from './schemas.ts';

const schemas = new Schemas(flatDocument);

function pathParts(path: string): PathPart[] {
  return path
    .split(/(\{\w+\})/)
    .filter(Boolean)
    .map((part) => {
      if (part === '{app_id}') return { appId: true };
      return part.startsWith('{') ? { argument: part.slice(1, -1) } : { literal: part };
    });
}

function appIdPlace(operation: Operation, bodyFields: Field[]): Method['appId'] {
  if (operation.path.includes('{app_id}')) return 'path';
  // Any other `app_id` in a query is a filter, which the client's app id must not narrow.
  const { AppIdQuery } = flatDocument.components.parameters;
  if (operation.queryParameters.some((parameter) => parameter === AppIdQuery)) return 'query';
  return bodyFields.some((field) => field.name === 'app_id') ? 'body' : undefined;
}

const placeOf = (name: string, bodyFields: Field[]): 'query' | 'body' =>
  bodyFields.some((field) => field.name === name) ? 'body' : 'query';

function pageOf(operation: Operation, result: Schema, bodyFields: Field[]): Method['page'] {
  if (operation.pagination !== 'cursor') return undefined;
  const data = schemas.fields(result).find((field) => field.name === 'data')?.type;
  if (data?.kind !== 'array') throw new Error(`${operation.id} is a cursor list without a \`data\` array.`);
  return { item: data.items, cursorIn: placeOf('cursor', bodyFields) };
}

function withoutAppId(body: unknown): unknown {
  const { app_id: _, ...rest } = body as Record<string, unknown>;
  return rest;
}

function describe(operation: Operation): Method {
  const [resource = '', name = ''] = operation.id.split('.');
  const { body, success } = operation;
  const json = success.content?.['application/json'];
  if (!json) throw new Error(`${operation.id} has no JSON result.`);
  const bodyFields = body ? schemas.fields(body.schema) : [];
  const appId = appIdPlace(operation, bodyFields);
  const csv = success.content?.['text/csv'] && placeOf('format', bodyFields);
  const multipart = body?.mediaType === 'multipart/form-data';
  const path = operation.pathParameters.filter((p) => p.name !== 'app_id');
  const query = operation.queryParameters.filter(
    (p) => !(appId === 'query' && p.name === 'app_id') && !(csv && p.name === 'format'),
  );
  return {
    id: operation.id,
    resource,
    name,
    summary: oneLine(operation.summary),
    description: oneLine(operation.description),
    deprecated: operation.deprecated,
    httpMethod: operation.method,
    path: operation.path,
    pathParts: pathParts(operation.path),
    pathArguments: path.map((p) => schemas.field(p.name, p.schema, true, p.description)),
    query: query.map((p) => schemas.field(p.name, p.schema, p.required ?? false, p.description)),
    appId,
    body: body && !multipart ? { type: schemas.type(body.schema), required: body.required } : undefined,
    multipart: multipart ? bodyFields : undefined,
    result: schemas.type(json.schema),
    page: pageOf(operation, json.schema, bodyFields),
    keyed: operation.takesIdempotencyKey,
    safeToRepeat: operation.safeToRepeat,
    limitSeconds: operation.rateLimit?.seconds,
    csv,
    example: {
      path: path.map((p) => String(p.example)),
      query: Object.fromEntries(query.filter((p) => p.required).map((p) => [p.name, p.example])),
      body: appId === 'body' ? withoutAppId(body?.example) : body?.example,
      result: json.example,
    },
  };
}

const webhookEvent: Schema = { $ref: '#/components/schemas/WebhookEvent' };

function webhookEvents(): Api['webhookEvents'] {
  const { discriminator } = dereference<Schema>(flatDocument, webhookEvent);
  return Object.entries(discriminator?.mapping ?? {}).map(([type, $ref]) => {
    const data = schemas.fields({ $ref }).find((field) => field.name === 'data');
    if (!data) throw new Error(`The webhook event ${type} has no \`data\`.`);
    return { type, description: oneLine(flatDocument.webhooks[type]?.post?.summary), data: data.type };
  });
}

function prepare(): Api {
  const methods = operations.filter((operation) => operation.audience === 'api').map(describe);
  const sent = methods.flatMap((method): Type[] => [
    ...[...method.pathArguments, ...method.query, ...(method.multipart ?? [])].map((field) => field.type),
    ...(method.body ? [method.body.type] : []),
  ]);
  const received = [...methods.map((method) => method.result), schemas.type(webhookEvent)];
  return {
    version: JSON.parse(readFileSync(join(contractFolder, 'package.json'), 'utf8')).version,
    baseUrl: String(flatDocument.servers[0]?.url),
    resources: [...new Set(methods.map((method) => method.resource))].sort().map((name) => ({
      name,
      description: oneLine(flatDocument.tags.find((tag) => tag.name === name)?.description),
      methods: methods.filter((method) => method.resource === name),
    })),
    ...schemas.models(sent, received),
    errorCodes: Object.entries(errorCatalogue).map(([code, { status, description }]) => ({
      code,
      name: code.replace(/^HS_/, ''),
      status,
      description: oneLine(description),
    })),
    webhookEvents: webhookEvents(),
  };
}

export const api: Api = prepare();
export const methods: Method[] = api.resources.flatMap((resource) => resource.methods);

/** The fields of an object type, as a snippet needs them to spell a typed example. */
export function fieldsOf(type: Type): Field[] {
  return (type.kind === 'object' && api.objects.find((model) => model.name === type.name)?.fields) || [];
}
