import { Pushizo } from '@pushizo/node';
import { operations } from '@pushizo/openapi';
import fc from 'fast-check';
import { MockAgent } from 'undici';
import { describe, expect, test } from 'vitest';
import { fillPath, withQuery } from '../src/core/url.ts';
import { apiKey, failureOf, message, reply, startStub, transports } from './support/stub.ts';

test('every operation of the contract is a method that sends its example to its path', async () => {
  const { hs, requests } = await startStub();
  const all = operations.filter(({ audience }) => audience === 'api');
  expect(all.length).toBeGreaterThanOrEqual(145);
  for (const { id, method, path, pathParameters, body } of all) {
    const [resource, name] = id.split('.');
    const args = pathParameters.map((parameter) => parameter.name).filter((argument) => argument !== 'app_id');
    await hs[resource][name](...args, ...(body ? [body.example] : []));
    const seen = requests.at(-1);
    const expected = path.replace('{app_id}', 'app_1').replaceAll(/[{}]/g, '');
    expect([seen.method, seen.url.split('?')[0]], id).toEqual([method, expected]);
    if (body?.mediaType === 'application/json') expect(JSON.parse(seen.body), id).toMatchObject(body.example);
  }
});

describe.each(transports)('over %s', (_, transport) => {
  test('arguments are escaped, and a base path is kept', async () => {
    const { baseUrl, requests } = await startStub();
    const hs = new Pushizo({ ...transport, apiKey, appId: 'app_1', baseUrl: `${baseUrl}/proxy/` });
    await hs.users.getByExternalId('a b/c+d@example.com');
    await hs.users.list({ q: 'a&b +', last_active_after: new Date(0), tag: undefined });
    expect(requests.map(({ url }) => url)).toEqual([
      '/proxy/v1/apps/app_1/users/by/external_id/a%20b%2Fc%2Bd%40example.com',
      '/proxy/v1/apps/app_1/users?q=a%26b%20%2B&last_active_after=1970-01-01T00%3A00%3A00.000Z',
    ]);
    expect(requests[0].headers.authorization).toBe(`Bearer ${apiKey}`);
    expect(requests[0].headers['user-agent']).toMatch(/^pushizo-node\/\d/);
  });

  test('any 2xx is a result, with unknown fields, and its response is at hand', async () => {
    const result = { status: 'paused_by_admin', novel: 'ş🎉'.repeat(50_000), count: 3_000_000_000 };
    const headers = {
      'x-request-id': 'req_1',
      'idempotent-replayed': 'true',
      'x-ratelimit-limit': 20,
      'x-ratelimit-remaining': 0,
      'x-ratelimit-reset': 1,
    };
    const { hs } = await startStub(transport, (res) => reply(res, result, 207, headers));
    const { data, response } = await hs.notifications.create(message).withResponse();
    expect(data).toStrictEqual(result);
    const rateLimit = { limit: 20, remaining: 0, resetSeconds: 1 };
    expect(response).toMatchObject({ status: 207, requestId: 'req_1', replayed: true, rateLimit });
  });

  test('a CSV report is text', async () => {
    const { hs } = await startStub(transport, (res) =>
      reply(res, 'a,b\r\n1,ş\r\n', 200, { 'content-type': 'text/csv' }),
    );
    expect(await hs.analytics.messages({ format: 'csv' })).toBe('a,b\r\n1,ş\r\n');
  });
});

test('absent, null and zero stay apart, and the body is fixed when the call is made', async () => {
  const { hs, requests } = await startStub();
  const patch = { tags: { vip: null }, properties: { count: 0, opted_in: false }, language: undefined };
  const call = hs.users.update('external_id', 'u', patch);
  patch.properties.count = 1;
  await call;
  expect(requests[0].body).toBe('{"tags":{"vip":null},"properties":{"count":0,"opted_in":false}}');
});

test('the app id comes from the input, else the call, else the client, and never filters audit logs', async () => {
  const { hs, requests } = await startStub();
  await hs.notifications.create({ ...message, app_id: 'body' }, { appId: 'call' });
  await hs.notifications.estimate({ ...message, app_id: undefined }, { appId: 'call' });
  expect(requests.splice(0).map(({ body }) => JSON.parse(body).app_id)).toEqual(['body', 'call']);
  await hs.notifications.get('m');
  await hs.apps.get({ appId: 'call' });
  await hs.organization.auditLogs();
  const urls = requests.map(({ url }) => url);
  expect(urls).toEqual(['/v1/notifications/m?app_id=app_1', '/v1/apps/call', '/v1/organization/audit-logs']);
});

test("a body's only field may be passed bare", async () => {
  const { hs, requests } = await startStub();
  await hs.events.send([{ name: 'paid', external_id: 'u' }]);
  await hs.subscriptions.setOwner('sub_1', 'u');
  await hs.inAppMessages.setStatus('iam_1', 'active');
  expect(requests.map(({ body }) => JSON.parse(body))).toEqual([
    { events: [{ name: 'paid', external_id: 'u' }] },
    { external_id: 'u' },
    { status: 'active' },
  ]);
});

test.each([
  [{}, { idempotencyKey: 'k' }, 'k', undefined],
  [{}, { headers: { 'Idempotency-Key': 'k' } }, 'k', undefined],
  [{ idempotencyKey: 'k' }, {}, 'k', undefined],
  [{ idempotency_key: 'k' }, {}, undefined, 'k'],
  [{ idempotency_key: 'k' }, { idempotencyKey: 'k' }, undefined, 'k'],
  [{ idempotency_key: null }, {}, expect.any(String), undefined],
  [{}, { idempotencyKey: 'sipariş-1' }, undefined, 'sipariş-1'],
  [{ idempotencyKey: ' k' }, {}, undefined, ' k'],
])('the key of input %o and options %o is header %s, body %s', async (input, options, header, idempotency_key) => {
  const { hs, requests } = await startStub();
  await hs.notifications.create({ ...message, ...input }, options);
  expect(requests[0].headers['idempotency-key']).toEqual(header);
  expect(JSON.parse(requests[0].body)).toEqual({ ...message, app_id: 'app_1', idempotency_key });
});

test.each<[RegExp, (hs: Pushizo) => Promise<unknown>]>([
  [/segment_id cannot be ""/, (hs) => hs.segments.delete('')],
  [/segment_id cannot be "\.\."/, (hs) => hs.segments.delete('..')],
  [/segment_id cannot be undefined/, (hs) => hs.segments.delete(undefined)],
  [/segment_id must be/, (hs) => hs.segments.delete({ id: 's' })],
  [/no app id/, (hs) => hs.segments.list({}, { appId: '' })],
  [/Options must be an object/, (hs) => hs.segments.get('s', 'app_2')],
  [/no option "idempotency_key"/, (hs) => hs.notifications.create(message, { idempotency_key: 'k' })],
  [/not empty/, (hs) => hs.notifications.create(message, { idempotencyKey: '' })],
  [/two idempotency keys/, (hs) => hs.users.upsert({ idempotency_key: 'a' }, { idempotencyKey: 'b' })],
  [/as JSON/, (hs) => hs.users.upsert({ properties: { count: 1n } })],
  [/header "x-a"/, (hs) => hs.segments.get('s', { headers: { 'x-a': 'b\r\nc: d' } })],
  [/maxRetries/, (hs) => hs.segments.get('s', { maxRetries: Number.NaN })],
  [/AbortSignal/, (hs) => hs.segments.get('s', { signal: new AbortController() })],
  [/file must be/, (hs) => hs.imports.create({ type: 'csv_users', file: 7 })],
  [/must start with "\/"/, (hs) => hs.request('GET', 'v1/apps')],
])('%s is refused before any request', async (pattern, call) => {
  const { hs, requests } = await startStub();
  const error = await failureOf(call(hs));
  expect(error).toMatchObject({ name: 'InvalidArgumentError', message: expect.stringMatching(pattern) });
  expect(requests).toEqual([]);
});

test.each([
  [/no API key/, { apiKey: ' ' }],
  [/line break/, { apiKey: 'a\nb' }],
  [/no option "baseURL"/, { baseURL: 'http://127.0.0.1' }],
  [/baseUrl must/, { baseUrl: 'localhost:4000' }],
])('%s is refused by the constructor', (pattern, options) => {
  expect(() => new Pushizo({ apiKey, baseUrl: 'http://127.0.0.1', ...options })).toThrow(pattern);
});

test('any text survives a path and a query', () => {
  const text = fc.string({ unit: 'binary', minLength: 1 }).filter((value) => value !== '.' && value !== '..');
  fc.assert(
    fc.property(text, (value) => {
      const url = new URL(withQuery(fillPath('/a/{id}/b', [value], undefined), { q: value }), 'http://127.0.0.1');
      expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'a', value, 'b']);
      expect([...url.searchParams]).toEqual([['q', value]]);
    }),
  );
});

test('an import sends the bytes of a string, bytes, a Blob or a stream unchanged', async () => {
  const { hs, requests } = await startStub();
  const bytes = new Uint8Array([0xef, 0xbb, 0xbf, 0x1f, 0x8b, 0xff, 13, 10, 10]);
  const files = ['a\r\nş\n', bytes, bytes.buffer, new File([bytes], 'own.csv'), new Blob([bytes]).stream()];
  for (const file of files) {
    await hs.imports.create({ type: 'csv_users', file });
    const { bytes: body, headers } = requests.at(-1);
    const form = await new Response(body, { headers: { 'content-type': headers['content-type'] } }).formData();
    const sent = form.get('file') as File;
    expect([form.get('type'), sent.name]).toEqual(['csv_users', file instanceof File ? 'own.csv' : 'upload.csv']);
    expect(Buffer.from(await sent.arrayBuffer())).toEqual(Buffer.from(typeof file === 'string' ? file : bytes));
  }
});

test('a raw request follows the rules of its operation, and an unknown POST is unsafe', async () => {
  const { hs, requests, fail } = await startStub();
  fail({ kind: 'drop_after_commit' });
  expect(await hs.request('post', '/v1/notifications', { body: message })).toEqual({ id: 'ok' });
  expect(requests[1].headers['idempotency-key']).toEqual(expect.any(String));
  fail({ kind: 'drop_after_commit' });
  await failureOf(hs.request('POST', '/v1/new?a=1', { query: { filter: { status: 'x' } }, idempotencyKey: 'k' }));
  expect(requests.slice(2).map(({ url }) => url)).toEqual(['/v1/new?a=1&filter%5Bstatus%5D=x']);
});

test("requests go through the caller's dispatcher", async () => {
  const dispatcher = new MockAgent();
  const { hs, baseUrl, requests } = await startStub({ dispatcher });
  dispatcher
    .get(baseUrl)
    .intercept({ path: '/v1/apps' })
    .reply(200, { data: ['mocked'] });
  expect(await hs.apps.list()).toEqual({ data: ['mocked'] });
  expect(requests).toEqual([]);
});

test('a closed client opens new connections', async () => {
  const { hs, server } = await startStub();
  let connections = 0;
  server.on('connection', () => connections++);
  await hs.apps.list();
  await hs.close();
  await hs.apps.list();
  expect(connections).toBe(2);
});
