import { expect, test } from 'vitest';
import { create } from '../src/core/store.ts';
import { createApp } from '../src/resources/apps/create.ts';
import { seedUsers } from './large-data.ts';
import { sendingServer, to, withQuota } from './sending-support.ts';

const plan = (value) => ({ all: [{ field: 'tag:plan', op: 'eq', value }] });
const addresses = (entries) => entries.map((entry) => entry.to).sort();

test('selectors are united, each subscription is reached once, and the rest narrows', async () => {
  const server = await sendingServer();
  await server.addUser('a', { tags: { plan: 'free' }, identity: { crm: 'c1' } });
  const b = await server.addUser('b', { tags: { plan: 'gold' } });
  await server.addUser('c', { tags: { plan: 'gold' } });
  const gold = await server.call('segments.create', { body: { name: 'Gold', definition: plan('gold') } });
  const channels = ['ios_push'];
  const cases = [
    [{ all: true, channels }, ['a', 'b', 'c', 'demo-ios-token']],
    [{ ...to('a', 'a'), include_aliases: { crm: ['c1'], hs_id: [b.id], external_id: ['c'] } }, ['a', 'b', 'c']],
    [{ include_subscription_ids: [b.subscriptions[0].id, 'sub_unknown'] }, ['b']],
    [{ included_segments: [gold.id, 'Gold'], ...to('a', 'b') }, ['a', 'b', 'c']],
    [{ included_segments: ['Subscribed Users'], excluded_segments: ['Gold'], channels }, ['a', 'demo-ios-token']],
    [{ filters: plan('gold') }, ['b', 'c']],
    [{ ...to('a', 'b'), filters: plan('gold') }, ['b']],
    [{ ...to('a', 'b'), excluded_segments: [gold.id] }, ['a']],
    [{ ...to('user_42'), email_to: [' User_42@Example.com'], channels: ['email'] }, ['user_42@example.com']],
    [{ test_devices_only: true }, []],
  ];
  for (const [target, expected] of cases) {
    const { recipients } = await server.call('notifications.estimate', { body: { target } });
    expect([recipients, addresses(await server.deliver({ target }))], JSON.stringify(target)).toEqual([
      expected.length,
      expected,
    ]);
  }
  expect(await server.used()).toBe(await server.count('deliveries'));
});

test('a slip is refused, and never widens a send', async () => {
  const server = await sendingServer();
  const cases = [
    [{ target: {} }, 'target'],
    [{ target: { all: false, channels: ['sms'] } }, 'target'],
    [{ target: { include_external_ids: [], filters: plan('pro') } }, 'target.include_external_ids'],
    [{ target: { include_aliases: { crm: [] }, test_devices_only: true } }, 'target.include_aliases'],
    [{ target: { all: true, excluded_segments: ['Typo'] } }, 'target.excluded_segments.0'],
    [{ target: { all: true, included_segments: ['Typo'] } }, 'target.included_segments.0'],
    [{ target: { filters: { all: [] } } }, 'target.filters.all'],
    [{ target: { email_to: ['a@example.com', 'nobody'] } }, 'target.email_to.1'],
    [{ category: 'typo' }, 'category'],
    [{ contents: { en: '' } }, 'contents'],
    [{ contents: undefined, email_body: 'Only for email' }, 'contents'],
    [{ delayed_option: 'timezone' }, 'delivery_time_of_day'],
    [{ delivery_time_of_day: '09:00' }, 'delayed_option'],
  ];
  for (const [body, path] of cases) {
    const { status, details } = await server.refuseSend(body);
    expect([status, details.issues[0].path]).toEqual([400, path]);
  }
  expect(await server.count('messages')).toBe(0);
});

test('a target that matches nobody is accepted, and names the missing ids', async () => {
  const server = await sendingServer();
  const receipt = await server.send({ target: to('ghost', 'ghost') });
  expect(receipt).toMatchObject({ status: 'queued', recipients_estimate: 0, external_id_missing: ['ghost'] });
  expect((await server.message(receipt)).status).toBe('completed');
});

test("another app's users and subscriptions are out of reach", async () => {
  const server = await sendingServer();
  const user = await server.addUser('a', { identity: { crm: 'c1' } });
  const fields = { name: 'Two', slug: 'two', default_language: 'en', timezone: 'UTC', platform_flags: {} };
  const { id: app_id } = await createApp(await server.scope(), fields);
  const named = {
    ...to('a'),
    include_aliases: { hs_id: [user.id], crm: ['c1'] },
    include_subscription_ids: [user.subscriptions[0].id],
  };
  expect(await server.deliver({ app_id, target: named })).toEqual([]);
  expect(await server.deliver({ app_id, target: { ...named, all: true } })).toEqual([]);
});

test('an unknown address becomes one subscription, also under concurrent sends', async () => {
  const server = await sendingServer();
  const target = { email_to: ['new@example.com', 'NEW@example.com'], include_phone_numbers: ['+90 555 123 45 67'] };
  const estimate = () => server.call('notifications.estimate', { body: { target } });
  expect(await estimate()).toMatchObject({ recipients: 2, new_contacts: 2, by_channel: { email: 1, sms: 1 } });
  expect(await server.deliver({ target }, { key: await server.newKey({ test: true }) })).toEqual([]);
  for (const entries of await Promise.all([1, 2, 3].map(() => server.deliver({ target }))))
    expect(addresses(entries)).toEqual(['+905551234567', 'new@example.com']);
  expect(await estimate()).toMatchObject({ recipients: 2, new_contacts: 0 });
  expect(await server.count('subscriptions')).toBe(7);
});

test('a test key reaches test devices only, and uses no quota', async () => {
  const server = await sendingServer();
  await server.services.db
    .updateTable('subscriptions')
    .set({ test_device: true })
    .where('channel', '=', 'sms')
    .execute();
  const key = await server.newKey({ test: true });
  const send_after = new Date(Date.now() + 600_000).toISOString();
  for (const body of [{ target: to('user_42') }, { target: { all: true } }, { target: { all: true }, send_after }])
    await server.send(body, { key });
  await server.clock.advance(600_000);
  expect((await server.outbox.list()).map(({ channel }) => channel)).toEqual(['sms', 'sms', 'sms']);
  expect(await server.used()).toBe(0);
});

test('include_unsubscribed, and content that suits only some channels', async () => {
  const server = await sendingServer();
  await server.addUser('a', { subscriptions: [{ channel: 'ios_push', token: 'a', status: 'unsubscribed' }] });
  expect(await server.deliver({ target: to('a') })).toEqual([]);
  expect(await server.deliver({ target: to('a'), include_unsubscribed: true })).toHaveLength(1);
  const mail = await server.deliver({ target: to('user_42'), contents: undefined, email_body: 'Hi' });
  expect(mail.map(({ channel }) => channel)).toEqual(['email']);
});

test('a large send is refused whole, or reaches everyone once; one_per_user holds across ranges', async () => {
  const server = await sendingServer(withQuota(2200));
  await seedUsers(await server.scope(), 2100);
  const { db } = server.services;
  const first = await db.selectFrom('subscriptions').selectAll().where('token', '=', 'seed-token-0').executeTakeFirst();
  await server.inTransaction((scope) =>
    create(scope, 'subscriptions', 'sub', { ...first, token: 'newer', token_hash: 'newer', last_active_at: scope.now }),
  );
  const receipt = await server.send({ target: { all: true }, one_per_user: true });
  const entries = await server.outbox.list();
  expect([receipt.recipients_estimate, entries.length, new Set(entries.map((one) => one.user_id)).size]).toEqual([
    2101, 2101, 2101,
  ]);
  expect(entries.find(({ external_id }) => external_id === 'seed_0').to).toBe('newer');
  expect(await server.message(receipt)).toMatchObject({ status: 'completed', counts: { targeted: 2101, sent: 2101 } });

  const refusal = await server.refuseSend({ target: { included_segments: ['Subscribed Users'] } });
  expect(refusal).toMatchObject({ status: 429, code: 'HS_QUOTA_EXCEEDED', details: { limit: 2200, used: 2101 } });
  await server.clock.advance(0);
  expect([await server.count('messages'), await server.count('audience_chunks'), await server.used()]).toEqual([
    1, 0, 2101,
  ]);
});

test('concurrent sends share the last of a quota exactly', async () => {
  const server = await sendingServer(withQuota(12));
  const body = { target: to('user_42'), contents: { en: 'Hi' } };
  const answers = await Promise.all(Array.from({ length: 8 }, () => server.request('notifications.create', { body })));
  expect(answers.filter(({ status }) => status === 202)).toHaveLength(2);
  expect([(await server.outbox.list()).length, await server.used()]).toEqual([10, 10]);
});

test('a scheduled send goes to those who match at its time, or fails whole if they no longer fit the quota', async () => {
  const server = await sendingServer(withQuota(3));
  const later = () => ({
    target: { filters: plan('gold') },
    send_after: new Date(server.clock.now().getTime() + 60_000).toISOString(),
  });
  await server.addUser('a', { tags: { plan: 'gold' } });
  await server.send(later());
  await server.addUser('a', { tags: { plan: 'free' } });
  for (const id of ['b', 'c']) await server.addUser(id, { tags: { plan: 'gold' } });
  await server.clock.advance(60_000);
  expect([addresses(await server.outbox.list()), await server.used()]).toEqual([['b', 'c'], 2]);

  await server.addUser('c', { tags: { plan: 'free' } });
  const receipt = await server.send(later());
  await server.addUser('a', { tags: { plan: 'gold' } });
  await server.clock.advance(60_000);
  expect(await server.message(receipt)).toMatchObject({ status: 'failed', error: expect.stringContaining('quota') });
  expect([await server.count('outbox'), await server.used()]).toEqual([2, 2]);
});

test('the inbox gets one item for each user, also for one without a subscription', async () => {
  const server = await sendingServer();
  await server.addUser('offline', { subscriptions: [] });
  const contents = { en: 'For {{ user.external_id }}' };
  await server.send({ target: to('user_42', 'offline'), contents, add_to_inbox: true, inbox_ttl: 60 });
  await server.send({ target: { all: true }, contents, add_to_inbox: true });
  await server.clock.advance(0);
  const inbox = async (value) =>
    (await server.call('inbox.list', { path: { label: 'external_id', value } })).data.map(({ body }) => body);
  expect(await inbox('user_42')).toEqual(['For user_42', 'For user_42']);
  await server.clock.advance(61_000);
  expect(await inbox('offline')).toEqual(['For offline']);
});

test('messages are listed by label, status and source', async () => {
  const server = await sendingServer();
  const { id } = await server.send({ labels: ['a"b', 'orders'] });
  await server.deliver({ labels: ['Orders'] });
  const list = async (query) => (await server.call('notifications.list', { query })).data.map((one) => one.id);
  expect(await list({ label: 'orders', status: 'completed', kind: 'api' })).toEqual([id]);
  expect(await list({ source: 'campaign' })).toEqual([]);
});
