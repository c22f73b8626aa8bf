import { describe, expect, it } from 'vitest';
import { dereference, document, errorCatalogue, flatDocument, type Operation, operations } from '../src/index.ts';

const api = operations.filter(({ audience }) => audience === 'api');
const offenders = (list: Operation[], isRight: (operation: Operation) => unknown) =>
  list.filter((operation) => !isRight(operation)).map(({ id }) => id);
const limitOf = ({ queryParameters, body }: Operation) =>
  queryParameters.find(({ name }) => name === 'limit')?.schema ??
  (body && dereference(flatDocument, body.schema).properties?.limit);

describe('operations', () => {
  it('have unique ids, and include the 172 of the first release, of which 145 are SDK methods', () => {
    expect(new Set(operations.map(({ id }) => id)).size).toBe(operations.length);
    expect(operations.length).toBeGreaterThanOrEqual(172);
    expect(api.length).toBeGreaterThanOrEqual(145);
  });

  it('are named resource.method and tagged with the resource', () => {
    const tags = document.tags.map(({ name }) => name);
    const isNamed = ({ id, path, method }: Operation) => {
      const [, resource = ''] = /^([a-z][A-Za-z]*)\.[a-z][A-Za-z]*$/.exec(id) ?? [];
      const source = document.paths[path]?.[method.toLowerCase() as Lowercase<typeof method>];
      return tags.includes(resource) && source?.tags.join() === resource;
    };
    expect(offenders(operations, isNamed)).toEqual([]);
  });

  it('have a summary, a description and described parameters', () => {
    const isDescribed = ({ summary, description, pathParameters, queryParameters }: Operation) =>
      summary && description && [...pathParameters, ...queryParameters].every((parameter) => parameter.description);
    expect(offenders(operations, isDescribed)).toEqual([]);
  });

  it.each([
    ['api', [400, 401, 403, 429, 500, 503]],
    ['client', [400, 403, 404, 429, 500, 503]],
    ['system', [500]],
  ])('for %s declare the errors %j', (audience, statuses) => {
    const list = operations.filter((operation) => operation.audience === audience);
    expect(list).not.toEqual([]);
    expect(offenders(list, ({ responses }) => statuses.every((status) => status in responses))).toEqual([]);
  });

  it('declare 404 where the path names a resource, and 409 where they take an idempotency key', () => {
    expect(offenders(operations, ({ pathParameters, responses }) => !pathParameters[0] || responses[404])).toEqual([]);
    expect(
      offenders(operations, ({ takesIdempotencyKey, responses }) => !takesIdempotencyKey || responses[409]),
    ).toEqual([]);
  });

  it('send the request id and the rate limit with every response', () => {
    const standard = ['x-request-id', 'X-RateLimit-Limit', 'X-RateLimit-Remaining', 'X-RateLimit-Reset'];
    const hasHeaders = ({ responses }: Operation) =>
      Object.values(responses).every(({ headers = {} }) => standard.every((name) => name in headers));
    expect(offenders(operations, hasHeaders)).toEqual([]);
  });

  it('have known scopes under /v1, and none elsewhere', () => {
    const known =
      Object.values(document.components.schemas).find((schema) => schema.enum?.includes('users:read'))?.enum ?? [];
    expect(offenders(api, ({ scopes }) => scopes[0] && scopes.every((scope) => known.includes(scope)))).toEqual([]);
    expect(offenders(operations, ({ audience, scopes }) => audience === 'api' || !scopes[0])).toEqual([]);
  });

  it('cap limit at 200, and every cursor list has one', () => {
    const isCapped = (operation: Operation) => {
      const limit = limitOf(operation);
      return limit ? Number(dereference(document, limit).maximum) <= 200 : operation.pagination !== 'cursor';
    };
    expect(offenders(operations, isCapped)).toEqual([]);
  });

  it('answer a list with data, and with a cursor if it comes in pages', () => {
    const isListed = ({ pagination, success }: Operation) => {
      const { required = [] } = dereference(flatDocument, success.content?.['application/json']?.schema ?? {});
      if (!pagination) return !required.includes('next_cursor');
      return required.includes('data') && (pagination === 'array' || required.includes('next_cursor'));
    };
    expect(offenders(operations, isListed)).toEqual([]);
  });
});

describe('the error catalogue', () => {
  it('explains exactly the codes of the enum', () => {
    expect(Object.keys(errorCatalogue)).toEqual(document.components.schemas.ErrorCode?.enum);
    for (const { status, description } of Object.values(errorCatalogue)) {
      expect(`${status} ${description}`).toMatch(/^[45]\d\d \S.*\.$/);
    }
  });

  it('agrees with the status of every error example', () => {
    const agrees = ({ responses }: Operation) =>
      Object.entries(responses).every(([status, { content }]) => {
        const example = content?.['application/json']?.example as { error?: { code?: string } } | undefined;
        const code = example?.error?.code;
        return Number(status) < 400 || code === undefined || errorCatalogue[code]?.status === Number(status);
      });
    expect(offenders(operations, agrees)).toEqual([]);
  });
});
