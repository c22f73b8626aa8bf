import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../src/core/time.ts';
import { candidatesFor } from '../src/resources/segments/candidates.ts';
import { audienceServer, device, tagged } from './audience-support.ts';
import { seedUsers } from './large-data.ts';

const vip = tagged('vip', true);
const join = (server, name) => server.upsert(name, { tags: { vip: 'true' }, subscriptions: [device(name)] });

test('a dynamic segment follows its filter, and a static one keeps its members', async () => {
  const server = await audienceServer();
  await join(server, 'ada');
  await server.call('segments.create', { body: { name: 'Now', definition: vip } });
  const { id } = await server.call('segments.create', { body: { name: 'Then', definition: vip, is_dynamic: false } });
  const path = { segment_id: id };
  await join(server, 'grace');
  await server.call('segments.update', {
    path,
    body: { definition: vip, is_dynamic: false, description: 'The same rule' },
  });
  await server.clock.advance(2 * DAY);
  expect(await server.reached({ included_segments: ['Now'] })).toEqual(['ada', 'grace']);
  expect(await server.reached({ included_segments: [id] })).toEqual(['ada']);
  expect(
    await server.reached({
      included_segments: ['Subscribed Users'],
      excluded_segments: ['Then'],
      channels: ['ios_push'],
    }),
  ).toEqual(['demo-ios-token', 'grace']);

  await server.call('segments.update', { path, body: { definition: { none: vip.all } } });
  expect(await server.reached({ included_segments: [id], channels: ['ios_push'] })).toEqual(['demo-ios-token']);
  await server.call('segments.delete', { path });
  await server.clock.advance(2 * DAY);
  expect(await server.count('segment_members')).toBe(0);
  const target = { included_segments: ['Now'], excluded_segments: [id] };
  expect((await server.refusal('notifications.create', { body: { target, contents: { en: 'Hi' } } })).status).toBe(400);
});

test('a name means one segment', async () => {
  const server = await audienceServer();
  const create = (name) => server.request('segments.create', { body: { name, definition: vip } });
  expect((await Promise.all([create('VIPs'), create('VIPs')])).map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await create('Subscribed Users')).status).toBe(409);
  const path = { segment_id: (await create('Others')).body.id };
  expect((await server.refusal('segments.update', { path, body: { name: 'VIPs' } })).status).toBe(409);
  expect((await server.call('segments.list', { query: { q: 'vip' } })).data).toMatchObject([{ name: 'VIPs' }]);
});

test('counts are exact across ranges, and an estimate lasts ten minutes or until the rule changes', async () => {
  const server = await audienceServer();
  await seedUsers(await server.scope(), 10_000);
  const definition = tagged('plan', 'pro');
  const preview = await server.call('segments.preview', { body: { definition, limit: 2 } });
  expect(preview).toMatchObject({
    users: 2501,
    subscriptions: 2505,
    sample: [{ external_id: 'seed_9999' }, { external_id: 'seed_9995' }],
  });
  const frozen = await server.call('segments.create', { body: { name: 'Frozen', definition, is_dynamic: false } });
  expect((await server.call('segments.estimate', { path: { segment_id: frozen.id } })).users).toBe(2501);
  await server.call('segments.delete', { path: { segment_id: frozen.id } });

  const path = { segment_id: (await server.call('segments.create', { body: { name: 'Pro', definition } })).id };
  const estimate = (query) => server.call('segments.estimate', { path, query });
  expect(await estimate()).toMatchObject({ users: 2501, cached: false });
  await server.upsert('ada', { tags: { plan: 'pro' } });
  expect(await estimate()).toMatchObject({ users: 2501, subscriptions: 2505, cached: true });
  expect(await estimate({ force: true })).toMatchObject({ users: 2502, cached: false });
  await server.clock.advance(11 * MINUTE);
  expect((await estimate()).cached).toBe(false);
  expect((await server.call('segments.get', { path })).estimated_count).toBe(2505);
  expect((await server.call('segments.update', { path, body: { definition: vip } })).estimated_count).toBeNull();
  await server.clock.advance(DAY);
  expect(await server.count('segment_members')).toBe(0);
}, 60_000);

test('a segment stays while an unfinished campaign uses it', async () => {
  const server = await audienceServer();
  const { id } = await server.call('segments.create', { body: { name: 'VIPs', definition: vip } });
  const path = { segment_id: id };
  const campaign = await server.call('campaigns.create', {
    body: { name: 'Sale', audience: { all: true, exclude_segments: [id] } },
  });
  expect((await server.call('segments.usedBy', { path })).data).toMatchObject([
    { id: campaign.id, usage: 'exclude', status: 'draft' },
  ]);
  expect((await server.refusal('segments.delete', { path })).status).toBe(409);
  await server.call('campaigns.delete', { path: { campaign_id: campaign.id } });
  await server.call('segments.delete', { path });
  expect((await server.refusal('segments.get', { path })).status).toBe(404);
});

test('a filter that names external ids is tried on those users alone', async () => {
  const server = await audienceServer();
  for (const name of ['ada', 'bob', 'cy']) await join(server, name);
  const is = (value, op = 'eq') => ({ field: 'external_id', op, value });
  const names = (users) => users.map(({ external_id }) => external_id).sort();
  const everyone = ['ada', 'bob', 'cy', 'user_42'];
  for (const [definition, tried, matched] of [
    [{ all: [vip, is(['ada', 'user_42', 'nobody'], 'in')] }, ['ada', 'user_42'], ['ada']],
    [{ any: [is('ada'), { all: [is('bob')] }], none: [is('ada')] }, ['ada', 'bob'], ['bob']],
    [{ all: [is('nobody')] }, [], []],
    [{ any: [is('user_42'), vip] }, everyone, everyone],
    [{ all: [is('ada', 'neq')], none: [is('bob')] }, everyone, ['cy', 'user_42']],
  ]) {
    const candidates = await candidatesFor(await server.scope(), definition, 'definition');
    expect(names(await candidates.execute())).toEqual(tried);
    expect(names((await server.call('users.search', { body: { definition } })).data)).toEqual(matched);
    expect(names((await server.call('segments.preview', { body: { definition } })).sample)).toEqual(matched);
  }
});
