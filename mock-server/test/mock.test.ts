import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { errorCatalogue, operations } from '@pushizo/openapi';
import { responseErrors, schemaErrors } from '@pushizo/openapi/validate';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { startMock } from '../src/index.ts';
import { call, key, operation } from './support.ts';

const mock = await startMock();
afterAll(mock.close);

const send = (id, options?) => call(mock.url, operation(id), options);
const errorOf = async (response) => (await (await response).json()).error;
const issuesOf = async (response) => (await errorOf(response))?.details.issues;
const post = (path, body, type = 'application/json') =>
  fetch(mock.url + path, { method: 'POST', headers: { ...key, 'content-type': type }, body });

describe('errors', () => {
  it('demands a key, and gives each response a request id of its own', async () => {
    const [response, other] = [await fetch(`${mock.url}/v1/notifications`), await fetch(`${mock.url}/v1/nothing`)];
    const body = await response.json();
    expect([response.status, other.status]).toEqual([401, 404]);
    expect(responseErrors('notifications.list', 401, response.headers, body)).toEqual([]);
    expect(body.error.request_id).toBe(response.headers.get('x-request-id'));
    expect((await errorOf(other)).request_id).not.toBe(body.error.request_id);
  });

  it('gives every declared status and every code on request', async () => {
    for (const status of Object.keys(operation('notifications.create').responses)) {
      const response = await send('notifications.create', { headers: { prefer: `code=${status}` } });
      expect(response.status).toBe(Number(status));
      expect(responseErrors('notifications.create', response.status, response.headers, await response.json())).toEqual(
        [],
      );
      expect(response.headers.has('retry-after')).toBe(status === '429');
    }
    for (const code of Object.keys(errorCatalogue)) {
      expect((await errorOf(send('users.list', { headers: { prefer: `code=${code}` } }))).code).toBe(code);
    }
    expect((await errorOf(send('users.list', { headers: { prefer: 'code=418' } }))).message).toContain('not 418');
  });

  it.each([
    ['{"contents":', 'application/json', 'not valid JSON'],
    [Buffer.from([0x22, 0xff, 0x22]), 'application/json', 'not valid JSON'],
    ['{}', 'text/plain', 'must be application/json'],
    ['', 'application/json', 'body: is required'],
    ['null', 'application/json', 'body: must be object'],
    [`${'['.repeat(50_000)}${']'.repeat(50_000)}`, 'application/json', 'nested more than 32'],
    [' '.repeat(9 * 2 ** 20), 'application/json', 'larger than the limit'],
  ])('names the cause of an unreadable body (%#)', async (body, type, cause) => {
    const response = await post('/v1/notifications', body, type);
    expect([response.status, (await errorOf(response)).message]).toEqual([400, expect.stringContaining(cause)]);
  });
});

describe('validation', () => {
  it('reads filter[...] as the plain parameter', async () => {
    const issues = (query) => issuesOf(send('campaigns.list', { query }));
    expect(await issues('filter[status]=draft&status=draft')).toBeUndefined();
    expect(await issues('filter%5Bstatus%5D=drft')).toEqual([
      { path: 'status', message: expect.stringContaining('draft') },
    ]);
    expect(await issues('filter[status]=draft&status=sent')).toMatchObject([{ path: 'status', message: /twice/ }]);
    expect(await issues('filter[colour]=red')).toMatchObject([{ path: 'filter[colour]' }]);
    expect(await issues('limit=201')).toEqual([{ path: 'limit', message: 'must be <= 200' }]);
    expect(await issues('limit=')).toMatchObject([{ path: 'limit' }]);
  });

  it('follows a filter to any level', async () => {
    const body = (leaf) => ({ name: 'Pro', definition: { all: [{ any: [{ none: [leaf] }] }] } });
    const leaf = { field: 'tag:plan', op: 'eq', value: 'pro' };
    expect(await issuesOf(send('segments.create', { body: body(leaf) }))).toBeUndefined();
    expect(await issuesOf(send('segments.create', { body: body({ ...leaf, vale: 1 }) }))).toEqual([
      { path: 'definition.all.0.any.0.none.0.vale', message: 'is not a known field' },
    ]);
  });

  it('takes a large body, and stops at its first fault', async () => {
    const issues = (all) => issuesOf(send('segments.create', { body: { name: 'Pro', definition: { all } } }));
    const leaf = { field: 'external_id', op: 'in', value: Array(2000).fill('user_1234567890') };
    expect(await issues([leaf])).toBeUndefined();
    expect(await issues([leaf, { vale: 1 }])).toEqual([
      { path: 'definition.all.1.vale', message: 'is not a known field' },
    ]);
    expect(await issues(Array(500_000).fill(1))).toEqual([
      { path: 'definition.all', message: 'must NOT have more than 100 items' },
    ]);
  });

  it('takes an escaped path argument as one segment, and checks it unescaped', async () => {
    for (const value of ['a b/c+d@example.com', '100%', 'a?b#c;d', 'ş'.repeat(255)]) {
      expect((await send('users.getByAlias', { path: { value } })).status, value).toBe(200);
    }
    expect(await issuesOf(send('users.getByAlias', { path: { value: 'ş'.repeat(256) } }))).toMatchObject([
      { path: 'value' },
    ]);
  });

  it('checks the idempotency key', async () => {
    const body = { ...operation('notifications.create').body.example, idempotency_key: 'a' };
    const issues = (value) => issuesOf(send('notifications.create', { body, headers: { 'idempotency-key': value } }));
    expect(await issues('a')).toBeUndefined();
    expect(await issues('b')).toMatchObject([{ path: 'idempotency_key' }]);
    expect((await issues('b'.repeat(256)))[0].path).toBe('Idempotency-Key');
  });

  it('checks a multipart form', async () => {
    expect(await issuesOf(send('imports.create', { body: { type: 'csv_users' } }))).toEqual([
      { path: 'file', message: 'is required' },
    ]);
    const broken = await errorOf(post('/v1/apps/app_1/imports', 'x', 'multipart/form-data; boundary=b'));
    expect(broken.message).toContain('not valid multipart/form-data');
  });

  it('agrees with a plain validator on examples with one value replaced', async () => {
    const paths = (value, path = []) =>
      typeof value === 'object' && value !== null
        ? Object.entries(value).flatMap(([name, child]) => [[...path, name], ...paths(child, [...path, name])])
        : [];
    const places = operations
      .filter(({ body, id }) => body && /^(notifications|journeys|segments|inAppMessages)\.create$/.test(id))
      .flatMap(({ id, body }) => paths(body.example).map((path) => ({ id, path })));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...places), fc.jsonValue({ maxDepth: 1 }), async ({ id, path }, value) => {
        const { example, schema } = operation(id).body;
        const body = structuredClone(example);
        path.slice(0, -1).reduce((parent, name) => parent[name], body)[path.at(-1)] = value;
        const expected = schemaErrors(schema, body).length > 0 ? 400 : operation(id).successStatus;
        expect((await send(id, { body })).status).toBe(expected);
      }),
      { numRuns: 200 },
    );
  });
});

it('generates the same data from the same seed', async () => {
  const generated = async (seed) =>
    (await send('users.getByAlias', { headers: { prefer: `dynamic=true; seed=${seed}` } })).text();
  const first = await generated('a');
  expect(JSON.parse(first).created_at).toMatch(/^202\d-/);
  expect(await generated('b')).not.toBe(first);
  expect(await generated('a')).toBe(first);
});

it('scripts faults in process and over HTTP', async () => {
  const control = (method, rule?, headers = key) =>
    fetch(`${mock.url}/_sandbox/faults`, { method, headers, body: JSON.stringify(rule) });
  mock.faults.add({ operation: 'notifications.create', kind: 'drop_after_commit' });
  await expect(send('notifications.create')).rejects.toThrow('fetch failed');

  const rule = { operation: 'users.list', kind: 'error', code: 'HS_QUOTA_EXCEEDED', times: 2 };
  expect((await control('POST', rule, {})).status).toBe(401);
  await control('POST', rule);
  expect((await errorOf(send('users.list'))).details).toHaveProperty('metric');
  expect((await (await control('GET')).json()).data).toEqual([{ ...rule, times: 1 }]);
  await control('DELETE');
  expect((await send('users.list')).status).toBe(200);
  expect(await issuesOf(control('POST', { ...rule, kind: 'eror' }))).toMatchObject([{ path: 'kind' }]);
});

it('lets pages on other origins use the API, but not the controls', async () => {
  const allowed = async (path) => {
    const response = await fetch(mock.url + path, { method: 'OPTIONS', headers: { origin: 'http://localhost:3000' } });
    return response.headers.get('access-control-allow-origin');
  };
  expect([await allowed('/v1/notifications'), await allowed('/_sandbox/faults')]).toEqual(['*', null]);
});

it('outlives malformed and abandoned requests', async () => {
  const open = () => connect(Number(new URL(mock.url).port), '127.0.0.1');
  const piece = fc.oneof(
    fc.constantFrom('%', '%zz', '%00', '%ff', '/', '..', '?', '#', '&', '=', '[', '__proto__'),
    fc.string(),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('GET', 'POST', 'HEAD', 'OPTIONS', 'PURGE'),
      fc.constantFrom('', '*', 'http://', '/v1/notifications/', '/v1/notifications?'),
      fc.array(piece).map((pieces) => pieces.join('')),
      fc.string(),
      async (method, start, rest, prefer) => {
        const headers = `Host: x\r\nConnection: close\r\nAuthorization: Bearer k\r\nPrefer: ${prefer}`;
        const socket = open();
        socket.write(`${method} ${start}${rest} HTTP/1.1\r\n${headers}\r\n\r\n`);
        expect(await text(socket)).toMatch(/^HTTP\/1.1 [24]/);
      },
    ),
    { numRuns: 200 },
  );
  await once(open().end('POST /v1/notifications HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{').resume(), 'close');
  expect((await send('users.list')).status).toBe(200);
});
