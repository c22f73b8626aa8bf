import { Pushizo } from '@pushizo/node';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { defaultPlans } from '../src/core/plans.ts';
import { DAY, SECOND } from '../src/core/time.ts';
import { requestDigest } from '../src/http/idempotency.ts';
import { createApp } from '../src/resources/apps/create.ts';
import { hello, testServer } from './support.ts';

const send = (server, key, body = hello, more = {}) =>
  server.request('notifications.create', { body, headers: { 'idempotency-key': key }, ...more });

/** A server whose first send stops after claiming its key, until `wake` is called. */
async function serverThatStalls() {
  let wake = null;
  const server = await testServer({}, (services) => {
    const real = services.resources.find(({ handlers }) => handlers['notifications.create']).handlers[
      'notifications.create'
    ];
    const staged = async (context, commit) => {
      if (!wake) await new Promise((resolve) => (wake = resolve));
      return real.staged ? real.staged(context, commit) : commit(real);
    };
    services.resources = [...services.resources, { handlers: { 'notifications.create': { staged } } }];
  });
  const stalled = send(server, 'k');
  await vi.waitUntil(() => wake, { timeout: 20_000 });
  return { server, stalled, wake };
}

test('header and body keys that differ are refused', async () => {
  const server = await testServer();
  const { status, body } = await send(server, 'a', { ...hello, idempotency_key: 'b' });
  expect([status, body.error.code, body.error.details.issues[0].path]).toEqual([
    400,
    'HS_VALIDATION_ERROR',
    'idempotency_key',
  ]);
  expect(await server.count('messages')).toBe(0);
});

test('the same request gets the stored bytes, wherever the key is and however fields are ordered', async () => {
  const server = await testServer();
  const first = await send(server, 'k');
  const again = await server.request('notifications.create', {
    body: { contents: hello.contents, idempotency_key: 'k', target: hello.target },
  });
  expect([first.status, first.headers['idempotent-replayed']]).toEqual([202, undefined]);
  expect([again.status, again.text, again.headers['idempotent-replayed']]).toEqual([202, first.text, 'true']);
  expect(await server.outbox.list()).toHaveLength(1);
});

test('another request or operation under the same key conflicts', async () => {
  const server = await testServer();
  await send(server, 'k');
  const other = await send(server, 'k', { ...hello, contents: { en: 'Bye' } });
  const upsert = await server.refusal('users.upsert', { body: { external_id: 'u', idempotency_key: 'k' } });
  expect([other.status, other.body.error.code, upsert.code]).toEqual([
    409,
    'HS_IDEMPOTENCY_CONFLICT',
    'HS_IDEMPOTENCY_CONFLICT',
  ]);
});

test('a repeat of a running request is told to retry', async () => {
  const { server, stalled, wake } = await serverThatStalls();
  await server.clock.advance(60 * SECOND);
  const { status, body, headers } = await send(server, 'k');
  expect([status, body.error.code, headers['retry-after']]).toEqual([409, 'HS_IDEMPOTENCY_IN_PROGRESS', '1']);
  wake();
  expect((await stalled).status).toBe(202);
  expect(await server.count('messages')).toBe(1);
});

test('a retry takes over a lapsed lease, and the first request rolls back when it wakes', async () => {
  const { server, stalled, wake } = await serverThatStalls();
  await server.clock.advance(121 * SECOND);
  const takeover = await send(server, 'k');
  wake();
  expect(takeover.status).toBe(202);
  expect((await stalled).text).toBe(takeover.text);
  expect((await send(server, 'k')).text).toBe(takeover.text);
  expect((await server.outbox.list()).map((entry) => entry.message_id)).toEqual([takeover.body.id]);
  const usage = await server.services.db
    .selectFrom('usage')
    .select('used')
    .where('metric', '=', 'messages_sent')
    .execute();
  expect(usage).toEqual([{ used: 1 }]);
});

test('a key is new again after 24 hours', async () => {
  const server = await testServer();
  const first = await send(server, 'k');
  await server.clock.advance(DAY - 60 * SECOND);
  expect((await send(server, 'k')).body.id).toBe(first.body.id);
  await server.clock.advance(60 * SECOND);
  expect((await send(server, 'k')).body.id).not.toBe(first.body.id);
});

test('a refused request leaves the key free', async () => {
  const server = await testServer({ plans: { enterprise: { ...defaultPlans.enterprise, messages_per_month: 1 } } });
  const refused = await send(server, 'k', { ...hello, target: { include_external_ids: ['user_42'] } });
  expect(refused.body.error).toMatchObject({
    code: 'HS_QUOTA_EXCEEDED',
    details: { metric: 'messages_sent', limit: 1, used: 0 },
  });
  expect((await send(server, 'k')).status).toBe(202);
});

test('a replay needs the right to the operation', async () => {
  const server = await testServer();
  await send(server, 'k');
  expect((await send(server, 'k', hello, { key: await server.newKey({ scopes: ['users:read'] }) })).status).toBe(403);
});

test('each app has its own keys, and test keys have theirs', async () => {
  const server = await testServer();
  const sibling = await createApp(await server.scope(), {
    name: 'Two',
    slug: 'two',
    default_language: 'en',
    timezone: 'UTC',
    platform_flags: {},
  });
  const answers = [
    await send(server, 'k'),
    await send(server, 'k', { ...hello, app_id: sibling.id }),
    await send(server, 'k', hello, { key: await server.newKey({ test: true }) }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([202, 202, 202]);
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(3);
});

test('100 concurrent requests with one key make one message', async () => {
  const server = await testServer();
  const answers = await Promise.all(Array.from({ length: 100 }, () => send(server, 'k')));
  const outcomes = new Set(answers.map(({ body }) => body.id ?? body.error.code));
  outcomes.delete('HS_IDEMPOTENCY_IN_PROGRESS');
  expect((await server.outbox.list()).map((entry) => entry.message_id)).toEqual([...outcomes]);
  expect(await server.count('messages')).toBe(1);
});

test("when the connection drops after the commit, the SDK's retry returns the first id", async () => {
  const server = await testServer();
  await server.faults.add({ operation: 'notifications.create', kind: 'drop_after_commit' });
  const hs = new Pushizo({ baseUrl: server.url, apiKey: server.apiKey, appId: server.appId });
  const { id } = await hs.notifications.create(hello);
  expect(await server.faults.list()).toEqual([]);
  expect((await server.outbox.list()).map((entry) => entry.message_id)).toEqual([id]);
});

test('the digest ignores the order of fields and the key, and nothing else', () => {
  const bodies = fc.dictionary(fc.stringMatching(/^[a-z]{1,4}$/), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(bodies, fc.string(), (body, key) => {
      const reordered = Object.fromEntries(Object.entries(body).reverse());
      expect(requestDigest('a', { ...reordered, idempotency_key: key })).toBe(requestDigest('a', body));
      expect(requestDigest('a', { ...body, another: 1 })).not.toBe(requestDigest('a', body));
    }),
  );
});
