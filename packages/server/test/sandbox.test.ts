import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { faultKinds } from '@pushizo/faults';
import { sandboxDocument } from '@pushizo/openapi';
import { createValidator } from '@pushizo/openapi/validate';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '../src/core/time.ts';
import { tables } from '../src/db/schema.ts';
import { startServer } from '../src/index.ts';
import { hello, testServer, user42 } from './support.ts';

async function control(server, method, path, body, headers) {
  const response = await fetch(`${server.url}${path}`, {
    method,
    headers: { authorization: `Bearer ${server.apiKey}`, 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

const to = (channel) => ({ body: { ...hello, target: { include_external_ids: ['user_42'], channels: [channel] } } });

test('the clock fires what falls due at its own time, and the outbox shows it', async () => {
  const server = await testServer();
  const send_after = new Date(Date.now() + 5 * HOUR).toISOString();
  await server.call('notifications.create', { body: { ...hello, send_after } });
  expect((await control(server, 'GET', '/_sandbox/outbox')).data).toEqual([]);
  const { now } = await control(server, 'POST', '/_sandbox/clock/advance', { ms: DAY });
  expect(Date.parse(now)).toBeGreaterThan(Date.now() + 23 * HOUR);
  expect((await control(server, 'GET', '/_sandbox/clock')).now >= now).toBe(true);
  const [entry] = (await control(server, 'GET', '/_sandbox/outbox?external_id=user_42')).data;
  expect(Date.parse(entry.sent_at) - Date.parse(send_after)).toSatisfy((late) => late >= 0 && late < HOUR);
  expect(createValidator(sandboxDocument())({ $ref: '#/components/schemas/OutboxEntry' }, entry)).toEqual([]);
  await expect(server.outbox.list({ externalId: 'user_42' })).rejects.toThrow(/externalId: is not a filter/);
  await expect(server.clock.advance(-1)).rejects.toThrow(/^ms/);
});

test('faults are added, listed and cleared over HTTP', async () => {
  const server = await testServer();
  const rule = { operation: 'users.list', kind: 'error', code: 'HS_SERVICE_UNAVAILABLE', times: 3 };
  expect((await control(server, 'POST', '/_sandbox/faults', { ...rule, operation: 'nope' })).error.message).toMatch(
    /^operation/,
  );
  await control(server, 'POST', '/_sandbox/faults', rule);
  expect((await server.refusal('users.list')).status).toBe(503);
  expect((await control(server, 'GET', '/_sandbox/faults')).data).toEqual([{ ...rule, times: 2 }]);
  await control(server, 'DELETE', '/_sandbox/faults');
  await server.call('users.list');
  const { paths } = await control(server, 'GET', '/_sandbox/openapi.json');
  expect(paths['/_sandbox/faults'].post.requestBody.content['application/json'].schema.properties.kind.enum).toEqual(
    faultKinds,
  );
});

test('a delivery can bounce, a token go invalid, and the plan change', async () => {
  const server = await testServer();
  await server.call('notifications.create', to('email'));
  await server.call('notifications.create', to('ios_push'));
  const [email, push] = await server.outbox.list();
  await control(server, 'POST', `/_sandbox/deliveries/${email.id}/bounce`);
  await control(server, 'POST', `/_sandbox/deliveries/${push.id}/invalidate-token`);
  expect((await control(server, 'POST', '/_sandbox/deliveries/dlv_x/bounce')).status).toBe(404);
  expect((await server.call('suppressions.list')).data).toMatchObject([{ reason: 'bounce' }]);
  expect((await server.call('subscriptions.get', { path: push })).status).toBe('invalid');
  expect((await server.call('analytics.overview')).top_errors).toHaveLength(2);

  expect((await control(server, 'PUT', '/_sandbox/plan', { plan: 'gold' })).error.message).toMatch(
    /must be one of free/,
  );
  await control(server, 'PUT', '/_sandbox/plan', { plan: 'free' });
  expect((await server.refusal('journeys.list')).code).toBe('HS_PLAN_FEATURE_REQUIRED');
});

test('a reset restores the demo data, the clock and the plan, and touches no other server', async () => {
  const [server, other] = [await testServer(), await testServer()];
  const rows = async () =>
    Object.fromEntries(await Promise.all(Object.keys(tables).map(async (name) => [name, await server.count(name)])));
  await server.reset();
  const fresh = await rows();
  for (const each of [server, other])
    await each.call('notifications.create', { body: { ...hello, idempotency_key: 'k' } });
  await server.call('users.delete', { path: user42 });
  await server.setPlan('free');
  await server.clock.advance(DAY);
  server.faults.add({ operation: '*', kind: 'error' });

  await control(server, 'POST', '/_sandbox/reset');
  expect(await rows()).toEqual(fresh);
  expect(server.clock.now().getTime()).toBeLessThanOrEqual(Date.now());
  expect((await server.call('organization.get')).plan_code).toBe('enterprise');
  expect((await server.scope()).app.sdk_secret).toBe(server.sdkSecret);
  await server.call('notifications.create', { body: { ...hello, idempotency_key: 'k' } });
  expect([(await server.outbox.list()).length, (await other.outbox.list()).length]).toEqual([1, 1]);
});

test("the controls need the sandbox's key and its own origin", async () => {
  const server = await testServer();
  const reset = (headers) =>
    control(server, 'POST', '/_sandbox/reset', undefined, headers).then(({ status }) => status);
  expect(await reset({ authorization: `Bearer ${await server.newKey()}` })).toBe(401);
  expect(await reset({ origin: 'https://example.com' })).toBe(403);
  expect(await reset({ origin: server.url })).toBe(200);
});

test('a moved clock stays moved after a restart', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pushizo-clock-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const first = await startServer({ database: join(folder, 'sandbox.db') });
  await first.clock.advance(2 * DAY);
  await first.close();
  const second = await startServer({ database: join(folder, 'sandbox.db') });
  await second.close();
  expect(second.clock.now().getTime()).toBeGreaterThan(Date.now() + DAY);
});

test("the console's log shows outcomes to those whose requests they were, and no secrets", async () => {
  const server = await testServer();
  const send = () => server.request('notifications.create', { body: { ...hello, idempotency_key: 'k' } });
  await send();
  const replay = await send();
  const appKey = await server.newKey();
  await server.request('subscriptions.updateByToken', {
    path: { token_type: 'ios_push', token: 'secret-token' },
    body: {},
    key: appKey,
  });
  const log = (key, query = '') =>
    control(server, 'GET', `/console/api/requests${query}`, undefined, { authorization: `Bearer ${key}` });

  const all = await log(server.apiKey);
  expect(all.requests.map(({ status, error_code, replayed }) => [status, error_code, replayed])).toEqual([
    [404, 'HS_NOT_FOUND', false],
    [202, null, true],
    [202, null, false],
  ]);
  expect(JSON.stringify(all)).not.toMatch(/secret-token|hs_live/);
  expect((await log(server.apiKey, `?request_id=${replay.headers['x-request-id']}`)).requests).toMatchObject([
    { replayed: true },
  ]);
  expect((await log(appKey)).requests).toHaveLength(1);
  expect((await log(await server.newKey({ scopes: ['users:read'] }))).status).toBe(403);
});
