import { generateKeyPairSync } from 'node:crypto';
import { operations } from '@pushizo/openapi';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultPlans } from '../src/core/plans.ts';
import { transact } from '../src/core/scope.ts';
import { freeSlug } from '../src/core/slug.ts';
import { after, DAY, HOUR } from '../src/core/time.ts';
import { addMember } from '../src/resources/organization/members.ts';
import { seedUsers } from './large-data.ts';
import { hello, testServer, user42 } from './support.ts';

const onPlan = (limits) => testServer({ plans: { enterprise: { ...defaultPlans.enterprise, ...limits } } });
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const keyFields = { name: 'Orders', scopes: ['admin'] };
const used = async (server) =>
  Object.fromEntries((await server.call('organization.usage')).metrics.map(({ metric, used }) => [metric, used]));

test('apps get free slugs, and their settings merge key by key', async () => {
  const { call, refusal } = await testServer();
  for (const name of ['Işık Mağazası', 'isik magazasi']) await call('apps.create', { body: { name } });
  expect((await call('apps.list')).data.map(({ slug }) => slug)).toEqual(['demo', 'isik-magazasi', 'isik-magazasi-2']);
  expect((await refusal('apps.create', { body: { name: 'Other', slug: 'demo' } })).status).toBe(409);
  expect((await refusal('apps.update', { body: { timezone: 'Mars/Base' } })).message).toContain('timezone');
  await call('apps.update', {
    body: { settings: { frequencyCap: { max: 1, windowHours: 1 }, defaultTtlSeconds: 60 } },
  });
  await call('apps.update', { body: { settings: { frequencyCap: null }, platform_flags: { sms: false } } });
  const app = await call('apps.get');
  expect(app.settings).toEqual({ identityVerificationRequired: true, defaultTtlSeconds: 60 });
  expect(app.platform_flags).toMatchObject({ ios: true, sms: false });
  expect(app).not.toHaveProperty('sdk_secret');
});

test('any name gives a well-formed slug', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 100 }), (name) => {
      expect(freeSlug(name, 'app', [{ slug: 'app' }])).toMatch(/^[a-z0-9]([a-z0-9-]{0,46}[a-z0-9])?$/);
    }),
  );
});

test('a key can be narrowed, rotated, outlived and revoked', async () => {
  const { call, request, refusal, clock } = await testServer();
  const statusOf = async (key) => (await request('apps.get', { key })).status;
  const made = await call('apiKeys.create', { body: keyFields });
  const path = { key_id: made.id };
  expect(await statusOf(made.key)).toBe(200);
  expect((await call('apiKeys.list')).data).toMatchObject([{ id: made.id, last_used_at: expect.any(String) }]);
  await call('apiKeys.update', { path, body: { scopes: ['events:write'] } });
  expect(await statusOf(made.key)).toBe(403);
  const expires_at = after(clock.now().toISOString(), HOUR);
  await call('apiKeys.update', { path, body: { scopes: ['users:read'], expires_at } });
  const { key } = await call('apiKeys.rotate', { path });
  expect([await statusOf(made.key), await statusOf(key)]).toEqual([401, 200]);
  await clock.advance(HOUR);
  expect(await statusOf(key)).toBe(401);
  await call('apiKeys.update', { path, body: { expires_at: null } });
  expect(await statusOf(key)).toBe(200);
  await times(2, () => call('apiKeys.revoke', { path }));
  expect([await statusOf(key), (await refusal('apiKeys.rotate', { path })).status]).toEqual([401, 409]);
  for (const entry of ['', '10.1', '010.0.0.1', '10.0.0.0/33', 'example.com'])
    expect((await refusal('apiKeys.create', { body: { ...keyFields, ip_allowlist: [entry] } })).status).toBe(400);
});

test.each([
  [undefined, 401],
  [['127.0.0.1'], 200],
])('with the trusted proxies %j, a forwarded address gets %i', async (trustProxy, status) => {
  const { request, newKey } = await testServer({ trustProxy });
  const key = await newKey({ ip_allowlist: ['192.0.2.0/24'] });
  const from = async (chain) => (await request('apps.get', { key, headers: { 'x-forwarded-for': chain } })).status;
  expect([await from('192.0.2.7'), await from('192.0.2.7, 198.51.100.1')]).toEqual([status, 401]);
});

test('a test key reaches no live key and no live configuration', async () => {
  const { call, refusal, newKey } = await testServer();
  const key = await newKey({ test: true, app_id: null });
  const live = await call('apiKeys.create', { body: keyFields });
  const path = { key_id: live.id, channel: 'email', webhook_id: 'whk_1', delivery_id: 'whd_1' };
  const writes = operations.filter(
    ({ id, method }) => method !== 'GET' && /^(apiKeys|apps|channels|identityKeys|webhooks)\./.test(id),
  );
  expect(writes).toHaveLength(16);
  for (const { id, body } of writes)
    expect((await refusal(id, { key, path, body: body?.example })).status, id).toBe(403);
  const own = await call('apiKeys.create', { key, body: { ...keyFields, environment: 'test' } });
  expect((await call('apiKeys.rotate', { key, path: { key_id: own.id } })).key).toMatch(/^hs_test_/);
});

test('identity keys are P-256 public keys, as PEM or JWK', async () => {
  const { call, refusal } = await testServer();
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const public_key_pem = publicKey.export({ type: 'spki', format: 'pem' }).replaceAll('\n', '\\n');
  const public_jwk = publicKey.export({ format: 'jwk' });
  const first = await call('identityKeys.create', { body: { kid: 'one', public_key_pem } });
  await call('identityKeys.create', { body: { public_jwk } });
  await call('identityKeys.revoke', { path: { key_id: first.id } });
  expect((await call('identityKeys.list')).data).toMatchObject([
    { public_jwk, revoked_at: expect.any(String) },
    { public_jwk, revoked_at: null },
  ]);
  expect((await refusal('identityKeys.create', { body: { kid: 'one', public_jwk } })).status).toBe(409);
  for (const body of [
    {},
    { public_jwk, public_key_pem },
    { public_jwk: { ...public_jwk, x: public_jwk.y } },
    { public_jwk: privateKey.export({ format: 'jwk' }) },
    { public_key_pem: privateKey.export({ type: 'pkcs8', format: 'pem' }) },
    { public_jwk: generateKeyPairSync('ed25519').publicKey.export({ format: 'jwk' }) },
  ])
    expect((await refusal('identityKeys.create', { body })).status).toBe(400);
});

test('the audit log has changes of configuration, without traffic, refusals or secrets', async () => {
  const { call, request, refusal, appId, clock } = await testServer();
  const made = await request('apiKeys.create', { body: keyFields });
  await call('notifications.create', { body: hello });
  await call('users.upsert', { body: { external_id: 'a' } });
  await refusal('apps.update', { body: { timezone: 'nowhere' } });
  await clock.advance(HOUR);
  const body = { provider: 'netgsm', usercode: 'shop', msgheader: 'SHOP', password: 'hunter2' };
  await call('channels.upsert', { key: made.body.key, path: { channel: 'sms' }, body });
  const log = await request('organization.auditLogs');
  expect(log.body.data).toMatchObject([
    { action: 'channel.upsert', target_id: 'sms', actor_id: made.body.id, metadata: { fields: Object.keys(body) } },
    { action: 'api_key.create', target_id: made.body.id, app_id: appId, request_id: made.headers['x-request-id'] },
  ]);
  for (const secret of ['hunter2', made.body.key]) expect(log.text).not.toContain(secret);
  const [later, earlier] = log.body.data;
  const found = async (query) => (await call('organization.auditLogs', { query })).data;
  expect(await found({ from: later.created_at })).toEqual([later]);
  expect(await found({ to: later.created_at })).toEqual([earlier]);
  expect(await found({ action: 'api_key.create' })).toEqual([earlier]);
});

test('usage adds up by metric, app and day', async () => {
  const server = await testServer();
  await seedUsers(await server.scope(), 90);
  await server.call('notifications.create', { body: hello });
  await server.call('notifications.create', { body: hello, key: await server.newKey({ test: true }) });
  await server.call('events.send', { body: { events: [{ name: 'buy', external_id: 'user_42' }] } });
  const report = await server.call('organization.usage', { query: { days: 7 } });
  expect(report.apps).toMatchObject([{ messages_sent: 1, active_subscriptions: 95, mau: 31 }]);
  expect(report.daily).toHaveLength(7);
  expect(report.daily.at(-1)).toMatchObject({ messages_sent: 1, api_requests: 3, events_ingested: 1 });
  await server.clock.advance(31 * DAY);
  expect(await used(server)).toMatchObject({ messages_sent: 0, api_requests: 1, active_subscriptions: 95, mau: 0 });
});

test('each quota gives its last units to exactly as many concurrent requests', async () => {
  const server = await onPlan({ subscribers: 8, messages_per_month: 3, apps: 4, members: 3 });
  const subscribe = (n) => ({ external_id: `u${n}`, subscriptions: [{ channel: 'ios_push', token: `token-${n}` }] });
  for (const [id, body, metric, limit] of [
    ['users.upsert', subscribe, 'active_subscriptions', 8],
    ['notifications.create', () => hello, 'messages_sent', 3],
    ['apps.create', () => ({ name: 'Shop' }), 'apps', 4],
  ]) {
    const refused = (await times(12, (n) => server.request(id, { body: body(n) }))).filter(
      ({ status }) => status > 299,
    );
    const error = { code: 'HS_QUOTA_EXCEEDED', details: { metric, limit, used: limit } };
    expect(refused).toMatchObject(Array(9).fill({ status: 429, body: { error } }));
  }
  const scope = await server.scope();
  const member = (n) => ({ email: `m${n}@example.com`, name: 'Member', role: 'viewer', app_scopes: [] });
  await times(12, (n) => transact(scope, (inside) => addMember(inside, member(n))).catch(() => {}));
  expect((await server.call('organization.members')).data).toHaveLength(3);
  expect(await used(server)).toMatchObject({ active_subscriptions: 8, messages_sent: 3, apps: 4, members: 3 });
  await server.call('users.delete', { path: user42 });
  await server.call('users.upsert', { body: subscribe(99) });
  await server.services.db
    .updateTable('subscriptions')
    .set({ status: 'invalid' })
    .where('token', '=', 'token-99')
    .execute();
  expect((await used(server)).active_subscriptions).toBe(3);
});

test('a trial lends a plan until it ends', async () => {
  const { call, refusal, clock, services } = await testServer({ plan: 'free' });
  const trial = { trial_plan_code: 'growth', trial_ends_at: after(clock.now().toISOString(), DAY) };
  await services.db.updateTable('organizations').set(trial).execute();
  await call('organization.auditLogs');
  expect(await call('organization.usage')).toMatchObject({ plan_code: 'growth', trialing: true });
  await clock.advance(DAY);
  expect((await refusal('organization.auditLogs')).details).toEqual({ feature: 'audit_logs', plan: 'free' });
  expect(await call('organization.get')).toMatchObject({ plan_code: 'free', settings: { retentionDays: 30 } });
});

test('history and idempotency keys expire, and a message that still waits does not', async () => {
  const server = await onPlan({ retention_days: 10 });
  const { call, clock, count } = server;
  await seedUsers(await server.scope(), 1800);
  const target = { filters: { all: [{ field: 'tag:bucket', op: 'exists' }] }, channels: ['ios_push', 'android_push'] };
  await call('notifications.create', { body: { ...hello, target, idempotency_key: 'all' } });
  await call('notifications.create', { body: { ...hello, send_after: after(clock.now().toISOString(), 20 * DAY) } });
  await call('apps.update', { body: { name: 'Renamed' } });
  await call('events.send', { body: { events: [{ name: 'buy', external_id: 'user_42' }] } });
  const counts = () => Promise.all(['idempotency_keys', 'audit_entries', 'events', 'messages'].map(count));
  await clock.advance(23 * HOUR);
  expect(await counts()).toEqual([1, 1, 1, 2]);
  await clock.advance(8 * DAY);
  expect(await counts()).toEqual([0, 1, 1, 2]);
  await clock.advance(13 * DAY);
  expect([...(await counts()), await count('deliveries'), await count('outbox')]).toEqual([0, 0, 0, 1, 1, 1]);
  await clock.advance(365 * DAY);
  expect(await Promise.all(['messages', 'deliveries', 'outbox', 'users'].map(count))).toEqual([0, 0, 0, 1801]);
});
