import type { Operation, Parameter } from '@pushizo/openapi';
import type { ValidateFunction } from 'ajv';
import type { FastifyRequest } from 'fastify';
import { invalid, invalidRequest } from '../core/errors.ts';
import { checkStorable } from './body.ts';
import { compile, issuesOf } from './schemas.ts';

type Fields = Record<string, unknown>;

export interface RequestInput {
  path: Fields;
  query: Fields;
  body: Fields | undefined;
}

const FULL_REPORT_BYTES = 256 * 2 ** 10;

function compileParameters(parameters: Parameter[]): ValidateFunction {
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name);
  return compile('parameters', { type: 'object', properties, required });
}

/** Reads `filter[status]=x` as `status=x`. An unknown name is refused on `/v1` and dropped elsewhere. */
function flatQuery(operation: Operation, sent: Fields): Fields {
  const query: Fields = {};
  for (const [spelling, value] of Object.entries(sent)) {
    const name = /^filter\[(.+)\]$/.exec(spelling)?.[1] ?? spelling;
    if (!operation.queryParameters.some((parameter) => parameter.name === name)) {
      if (operation.audience === 'api') throw invalid(spelling, 'is not a known query parameter');
    } else if (Array.isArray(value) || (name in query && query[name] !== value)) {
      throw invalid(name, 'is given more than once');
    } else {
      query[name] = value;
    }
  }
  return query;
}

function build(operation: Operation): (request: FastifyRequest) => RequestInput {
  const validPath = compileParameters(operation.pathParameters);
  const validQuery = compileParameters(operation.queryParameters);
  const json = operation.body?.mediaType === 'application/json' ? operation.body : undefined;
  const validBody = json && compile(operation.method === 'PATCH' ? 'patch' : 'body', json.schema);
  let reportBody: ValidateFunction | undefined;

  return (request) => {
    const path = { ...(request.params as Fields) };
    const query = flatQuery(operation, request.query as Fields);
    const body = (request.body === undefined && !json?.required ? {} : request.body) as Fields | undefined;
    for (const part of [path, query, body]) checkStorable(part);
    if (!validPath(path)) throw invalidRequest(issuesOf(validPath.errors ?? [], 'path'));
    if (!validQuery(query)) throw invalidRequest(issuesOf(validQuery.errors ?? [], 'query'));
    if (json && validBody && !validBody(body)) {
      reportBody ??= compile('report', json.schema);
      const small = Number(request.headers['content-length']) <= FULL_REPORT_BYTES;
      const { errors } = small && !reportBody(body) ? reportBody : validBody;
      throw invalidRequest(issuesOf(errors ?? [], 'body'));
    }
    if (!json && operation.audience === 'api') {
      const [field] = Object.keys(body ?? {});
      if (field !== undefined) throw invalid(field, `is not a known field: ${operation.id} takes no JSON body`);
    }
    return { path, query, body };
  };
}

const readers = new Map<Operation, (request: FastifyRequest) => RequestInput>();

/** Validates a request against the contract. Validators are compiled on first use, which keeps start-up short. */
export function readInput(operation: Operation, request: FastifyRequest): RequestInput {
  let read = readers.get(operation);
  if (!read) {
    read = build(operation);
    readers.set(operation, read);
  }
  return read(request);
}
