import { operations } from '@pushizo/openapi';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clock, SECOND } from '../src/core/time.ts';
import { MemoryRateLimiter } from '../src/http/rate-limit.ts';
import { hello, testServer, user42 } from './support.ts';

const json = { 'content-type': 'application/json' };
const withFields = (fields) => (app_id) => JSON.stringify({ ...hello, app_id, ...fields });

test.for([
  ['broken JSON', json, () => '{"target":', /not valid JSON/],
  ['bytes that are not UTF-8', json, () => Buffer.from([0x22, 0xff, 0x22]), /not valid JSON.*utf-8/],
  ['no body', json, () => '', /body: must be object/],
  [
    'a wrong content type',
    { 'content-type': 'text/plain' },
    withFields({}),
    /text\/plain, and must be application\/json/,
  ],
  [
    'a 256-character header key',
    { ...json, 'idempotency-key': 'k'.repeat(256) },
    withFields({}),
    /Idempotency-Key.*255/,
  ],
  ['a 256-character body key', json, withFields({ idempotency_key: 'k'.repeat(256) }), /idempotency_key.*255/],
  ['an oversized body', json, withFields({ name: 'x'.repeat(9 * 2 ** 20) }), /larger than the limit/],
  ['deep nesting', json, () => `{"custom_data":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, /nested more than/],
  ['a misspelt field', json, withFields({ send_afer: 'x' }), /send_afer: is not a known field/],
  [
    'a misspelt inner field',
    json,
    withFields({ target: { all: true, excluded_segment: [] } }),
    /target.excluded_segment/,
  ],
  ['a NUL', json, withFields({ name: 'a\0' }), /name: must not contain the NUL/],
  ['no app', json, () => JSON.stringify(hello), /app_id: is required/],
])('%s is refused with its cause, and nothing is stored', async ([, headers, body, cause]) => {
  const server = await testServer();
  const response = await fetch(`${server.url}/v1/notifications`, {
    method: 'POST',
    headers: { authorization: `Bearer ${server.apiKey}`, ...headers },
    body: body(server.appId),
  });
  const { error } = await response.json();
  expect([response.status, error.message]).toEqual([400, expect.stringMatching(cause)]);
  expect([response.headers.get('x-hs-error-code'), response.headers.get('x-request-id')]).toEqual([
    error.code,
    error.request_id,
  ]);
  expect([await server.count('messages'), await server.count('idempotency_keys')]).toEqual([0, 0]);
});

test.for([
  ['/nowhere', 404],
  ['/v1/apps/%zz/users', 400],
])('%s has the envelope and the headers', async ([path, status]) => {
  const response = await fetch((await testServer()).url + path);
  expect([response.status, response.headers.get('x-ratelimit-limit')]).toEqual([status, '400']);
  expect((await response.json()).error.request_id).toBe(response.headers.get('x-request-id'));
});

test('query parameters are strict, and filter[...] respells them', async () => {
  const server = await testServer();
  const list = (query) => server.request('users.list', { query });
  expect((await list({ 'filter[tag]': 'plan:pro' })).body.data).toHaveLength(1);
  expect((await list({ 'filter[tag]': 'plan:free' })).body.data).toHaveLength(0);
  expect((await list({ 'filter[tag]': 'a:b', tag: 'a:c' })).body.error.message).toMatch(/tag: is given more than once/);
  expect((await list({ tga: 'a:b' })).body.error.message).toMatch(/tga: is not a known query parameter/);
  expect((await list({ limit: 201 })).body.error.message).toMatch(/limit: must be <= 200/);
});

test('a walk sees each row once while others are written, and a forged cursor is refused', async () => {
  const server = await testServer();
  const add = (external_id) => server.call('users.upsert', { body: { external_id } });
  for (const name of ['a', 'b', 'c', 'd']) await add(name);
  const seen = [];
  let page = await server.call('users.list', { query: { limit: 2 } });
  const [position, signature] = page.next_cursor.split('.');
  for (; ; page = await server.call('users.list', { query: { limit: 2, cursor: page.next_cursor } })) {
    seen.push(...page.data.map((user) => user.external_id));
    await add(`new ${seen.length}`);
    if (!page.has_more) break;
  }
  expect(seen).toEqual(['d', 'c', 'b', 'a', 'user_42']);
  for (const query of [
    { cursor: 'x' },
    { cursor: `${position}A.${signature}` },
    { cursor: `${position}.${signature}`, sort: 'created_at' },
  ]) {
    expect(await server.refusal('users.list', { query })).toMatchObject({
      status: 400,
      message: expect.stringMatching(/^cursor/),
    });
  }
});

test('a time with an offset is stored in UTC', async () => {
  const server = await testServer();
  const { id } = await server.call('notifications.create', {
    body: { ...hello, send_after: '2099-01-01T03:00:00+03:00' },
  });
  expect((await server.call('notifications.get', { path: { message_id: id } })).scheduled_for).toBe(
    '2099-01-01T00:00:00.000Z',
  );
});

test('a key is refused when missing, unknown, expired, revoked or off its allowlist', async () => {
  const server = await testServer();
  const past = '2020-01-01T00:00:00.000Z';
  const unusable = await Promise.all(
    [{ expires_at: past }, { revoked_at: past }, { ip_allowlist: ['192.0.2.0/24'] }].map(server.newKey),
  );
  for (const key of [null, 'hs_live_unknown', ...unusable]) {
    expect((await server.refusal('users.getByAlias', { path: user42, key })).status).toBe(401);
  }
  await server.call('users.getByAlias', { path: user42, key: await server.newKey({ ip_allowlist: ['127.0.0.0/8'] }) });
});

test("a key's bucket empties, says when to retry, and refills with the clock", async () => {
  const server = await testServer({ apiRps: 2 }, ({ clock }) => {
    const start = Date.now();
    clock.ms = () => start + clock.offsetMs;
  });
  const list = () => server.request('users.list');
  const answers = [await list(), await list(), await list()];
  expect(answers.map(({ status, headers }) => `${status} ${headers['x-ratelimit-remaining']}`)).toEqual([
    '200 1',
    '200 0',
    '429 0',
  ]);
  expect([answers[2].headers['retry-after'], answers[2].body.error.details]).toEqual(['1', { retry_after_seconds: 1 }]);
  await server.clock.advance(SECOND / 2);
  expect((await list()).status).toBe(200);
});

test('a bucket never admits more than its capacity and its refill', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), fc.array(fc.nat(200), { size: 'large' }), (rate, gaps) => {
      let elapsed = 0;
      const limiter = new MemoryRateLimiter(Object.assign(new Clock(), { ms: () => elapsed }));
      const admitted = gaps.filter((gap) => {
        elapsed += gap;
        return limiter.take({ name: 'b', capacity: rate, refillPerSecond: rate }).allowed;
      });
      expect(admitted.length).toBeLessThanOrEqual(rate + (rate * elapsed) / SECOND + 1e-9);
      expect(admitted.length).toBeGreaterThanOrEqual(Math.min(rate, gaps.length));
    }),
  );
});

test('the served contract has a snippet in seven languages for each /v1 operation', async () => {
  const { paths } = await (await fetch(`${(await testServer()).url}/openapi.json`)).json();
  for (const { path, method } of operations.filter(({ audience }) => audience === 'api')) {
    const samples = paths[path][method.toLowerCase()]['x-codeSamples'];
    expect(samples.map(({ label }) => label)).toEqual(['Node', 'Python', 'Go', 'Java', '.NET', 'Ruby', 'PHP']);
  }
});

test('the system operations, the contract and the explorer need no key', async () => {
  const server = await testServer();
  expect(await server.call('system.health')).toEqual({ ok: true });
  expect((await server.call('system.ready')).ready).toBe(true);
  expect((await server.call('system.status')).status).toBe('operational');
  const { docs_url, openapi_url } = await server.call('system.info');
  expect((await (await fetch(server.url + openapi_url)).json()).servers[0].url).toBe('/');
  expect(await (await fetch(server.url + docs_url)).text()).toContain('Pushizo API');
});
