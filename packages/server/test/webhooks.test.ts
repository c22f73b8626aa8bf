import { once } from 'node:events';
import { createServer } from 'node:http';
import { constructWebhookEvents, verifyWebhookSignature } from '@pushizo/node';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, SECOND } from '../src/core/time.ts';
import { allowsTarget, checkUrl } from '../src/resources/webhooks/targets.ts';
import { post } from '../src/resources/webhooks/transport.ts';
import { hello, testServer } from './support.ts';

async function receiver(answer = (response) => response.end('ok')) {
  const endpoint = { answer, got: [], url: '' };
  const server = createServer(async (request, response) => {
    endpoint.got.push({ headers: request.headers, body: Buffer.concat(await request.toArray()).toString() });
    endpoint.answer(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  endpoint.url = `http://127.0.0.1:${server.address().port}/hook`;
  return endpoint;
}

const failure = (response) => response.writeHead(500).end('broken');
const signed = ({ body, headers }, secret) => ({ payload: body, header: headers['pushizo-signature'], secret });

async function setUp(fields = {}, answer = undefined) {
  const server = await testServer();
  const endpoint = await receiver(answer);
  const body = { url: endpoint.url, events: ['user.created'], ...fields };
  const webhook = await server.call('webhooks.create', { body });
  const path = { webhook_id: webhook.id };
  return {
    server,
    endpoint,
    webhook,
    path,
    addUser: (external_id) => server.call('users.upsert', { body: { external_id } }),
    deliveries: async (query = {}) => (await server.call('webhooks.deliveries', { path, query })).data,
    current: () => server.call('webhooks.get', { path }),
  };
}

test('an event arrives signed, with its id and the extra headers, and without private columns', async () => {
  const fields = { events: ['message.completed'], headers: { 'X-Token': 'header-value' } };
  const { server, endpoint, webhook, deliveries, current } = await setUp(fields);
  const message = await server.call('notifications.create', { body: { ...hello, contents: { tr: 'Siparişiniz 🎉' } } });
  await server.clock.advance(0);
  const [event] = constructWebhookEvents(signed(endpoint.got[0], webhook.secret));
  expect(event).toMatchObject({ type: 'message.completed', app_id: server.appId });
  expect(event.data.message).toEqual(await server.call('notifications.get', { path: { message_id: message.id } }));
  expect(endpoint.got).toMatchObject([{ headers: { 'pushizo-event-id': event.id, 'x-token': 'header-value' } }]);
  expect(await deliveries()).toMatchObject([
    { status: 'success', attempt: 1, event_id: event.id, subject_id: message.id, response_body_excerpt: 'ok' },
  ]);
  expect((await server.call('webhooks.list')).data).toEqual([await current()]);
  const stored = JSON.stringify([
    await server.services.db.selectFrom('webhooks').selectAll().execute(),
    await current(),
  ]);
  expect(stored).toContain('X-Token');
  for (const secret of [webhook.secret, 'header-value']) expect(stored).not.toContain(secret);
});

test('a failure is retried with backoff and the same bytes, and still verifies after the clock moved', async () => {
  const { server, endpoint, webhook, addUser, deliveries, current } = await setUp({}, failure);
  await addUser('a');
  await server.clock.advance(HOUR);
  expect(await deliveries()).toMatchObject([{ status: 'failed', attempt: 5, response_status: 500 }]);
  expect(await current()).toMatchObject({ status: 'failing', failure_count: 5 });
  endpoint.answer = (response) => response.end();
  await server.clock.advance(DAY);
  expect(await deliveries()).toMatchObject([{ status: 'success', attempt: 6, error: null, next_retry_at: null }]);
  expect(await current()).toMatchObject({ status: 'active', failure_count: 0, failing_since: null });
  expect(new Set(endpoint.got.map(({ body, headers }) => headers['pushizo-event-id'] + body)).size).toBe(1);
  expect(verifyWebhookSignature(signed(endpoint.got[5], webhook.secret)).ok).toBe(true);
});

test('an endpoint that keeps failing is disabled, and what waited goes out when it is enabled', async () => {
  const { server, endpoint, path, addUser, deliveries, current } = await setUp({}, failure);
  await addUser('a');
  await server.clock.advance(6 * DAY);
  const [dead] = await deliveries({ status: 'dead' });
  expect(dead.attempt).toBe(11);
  await addUser('b');
  await server.clock.advance(DAY);
  expect(await current()).toMatchObject({ status: 'disabled', disabled_reason: expect.stringContaining('5 days') });
  await addUser('missed');
  endpoint.answer = (response) => response.end();
  await server.call('webhooks.update', { path, body: { status: 'active' } });
  await server.clock.advance(0);
  expect(await deliveries()).toMatchObject([{ status: 'success', attempt: 2 }, { status: 'dead' }]);
  const replayed = await server.call('webhooks.replay', { path: { delivery_id: dead.id } });
  expect(replayed).toMatchObject({ status: 'success', replay_of: dead.id, payload: { id: dead.event_id } });
  expect(endpoint.got.at(-1).body).toBe(endpoint.got[0].body);
});

test('batches hold 100 events, respect the name filter, and are retried as they were', async () => {
  const fields = { events: ['event.received'], batch: true, event_filters: { event_names: ['buy'] } };
  const { server, endpoint, webhook } = await setUp(fields, failure);
  const events = Array.from({ length: 160 }, (_, n) => ({ name: n < 150 ? 'buy' : 'view', external_id: 'user_42' }));
  await server.call('events.send', { body: { events } });
  await server.clock.advance(SECOND);
  endpoint.answer = (response) => response.end();
  await server.clock.advance(HOUR);
  const requests = [...new Set(endpoint.got.map(({ body, headers }) => headers['pushizo-event-id'] + body))];
  expect([requests.length, endpoint.got.length]).toEqual([2, 4]);
  const sizes = endpoint.got.slice(2).map((got) => constructWebhookEvents(signed(got, webhook.secret)).length);
  expect(sizes.sort((a, b) => a - b)).toEqual([50, 100]);
});

test('after a rotation both secrets verify for 24 hours', async () => {
  const { server, endpoint, webhook, path } = await setUp();
  const { secret } = await server.call('webhooks.rotateSecret', { path });
  const accepted = async () => {
    const delivery = await server.call('webhooks.test', { path });
    expect(delivery).toMatchObject({ status: 'success', payload: { type: 'webhook.test' } });
    return [webhook.secret, secret].map((key) => verifyWebhookSignature(signed(endpoint.got.at(-1), key)).ok);
  };
  expect(await accepted()).toEqual([true, true]);
  await server.clock.advance(DAY);
  expect(await accepted()).toEqual([false, true]);
});

test('a stalled endpoint holds up no other, and deleting a webhook drops its deliveries', async () => {
  const stalled = [];
  const { server, endpoint, path, addUser } = await setUp({}, (response) => stalled.push(response));
  const quick = await receiver();
  await server.call('webhooks.create', { body: { url: quick.url, events: ['user.created'] } });
  for (const [n, name] of ['a', 'b', 'c'].entries()) {
    await addUser(name);
    await vi.waitFor(() => expect([quick.got.length, stalled.length]).toEqual([n + 1, 1]), 8000);
  }
  await server.call('webhooks.delete', { path });
  stalled[0].end();
  await server.clock.advance(DAY);
  expect([endpoint.got.length, await server.count('webhook_deliveries')]).toEqual([1, 3]);
});

test('bad URLs and headers are refused, and a patch replaces or clears headers', async () => {
  const { server, endpoint, path } = await setUp({ headers: { A: '1' } });
  const refused = [
    { url: 'not a url' },
    { url: 'ftp://127.0.0.1/' },
    { url: 'http://me:pw@127.0.0.1/' },
    ...['Host', 'content-length', 'Pushizo-Signature'].map((name) => ({ headers: { [name]: 'x' } })),
    { headers: { A: 'ş' } },
    { headers: { A: '1', a: '2' } },
  ];
  for (const body of refused) expect((await server.refusal('webhooks.update', { path, body })).status).toBe(400);
  expect((await server.call('webhooks.update', { path, body: { headers: null } })).header_names).toEqual([]);
  await server.call('webhooks.test', { path });
  expect(endpoint.got[0].headers.a).toBeUndefined();
});

test('a request follows no redirect, and is bounded in time and size', async () => {
  const endpoint = await receiver();
  const attempt = (answer, timeoutMs) => {
    endpoint.answer = answer;
    return post({ mode: 'dev', webhooksLoopbackOnly: true }, { url: endpoint.url, headers: {}, body: '{}' }, timeoutMs);
  };
  const redirected = await attempt((response) => response.writeHead(307, { location: endpoint.url }).end());
  expect([redirected.error, endpoint.got.length]).toEqual([expect.stringContaining('Redirects'), 1]);
  const endless = await attempt((response) => response.write('x'.repeat(100_000)));
  expect(endless).toMatchObject({ error: null, response_body_excerpt: 'x'.repeat(1024) });
  expect((await attempt(() => {}, 50)).error).toBe('No answer within 0.05 s.');
});

test('serve connects to loopback only for a host that is allowed by name', async () => {
  const endpoint = await receiver();
  const named = endpoint.url.replace('127.0.0.1', 'localhost');
  const errorOf = async (rules, url) => (await post({ mode: 'serve', ...rules }, { url, headers: {}, body: '' })).error;
  for (const url of [endpoint.url, named]) expect(await errorOf({}, url)).toContain('not a public address');
  expect(await errorOf({ webhookAllowedHosts: ['localhost'] }, endpoint.url)).toContain('not a public address');
  expect(endpoint.got).toEqual([]);
  expect(await errorOf({ webhookAllowedHosts: ['localhost'] }, named)).toBeNull();
});

test('the address rule', () => {
  const inner = ['127.0.0.1', '10.1.2.3', '172.16.0.1', '192.168.1.1', '100.64.0.1', '::1', 'fd00::1'];
  const never = [
    '169.254.1.1',
    '0.0.0.0',
    '224.0.0.1',
    '::',
    'fe80::1',
    '::7f00:1',
    '64:ff9b::7f00:1',
    '2002:7f00:1::',
  ];
  const allowed = (rules, addresses) => addresses.filter((address) => allowsTarget(rules, 'hooks.test', address));
  const outer = ['8.8.8.8', '2606:4700::1'];
  const all = [...inner, ...never, ...outer];
  expect(allowed({ mode: 'serve' }, all)).toEqual(outer);
  expect(allowed({ mode: 'dev' }, all)).toEqual([...inner, ...outer]);
  expect(allowed({ mode: 'dev', webhooksLoopbackOnly: true }, all)).toEqual(['127.0.0.1', '::1']);
  for (const host of ['2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'LOCALHOST.', 'a.localhost'])
    expect(() => checkUrl({ mode: 'serve' }, `http://${host}/`)).toThrow('not a public address');
  fc.assert(
    fc.property(fc.ipV4(), (address) => {
      expect(allowed({ mode: 'serve' }, [address, `::ffff:${address}`]).length).not.toBe(1);
    }),
  );
});
