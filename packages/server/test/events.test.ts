import { expect, test } from 'vitest';
import { after, DAY } from '../src/core/time.ts';
import { audienceServer } from './audience-support.ts';
import { user42 } from './support.ts';

const buy = (fields = {}) => ({ name: 'buy', external_id: 'user_42', ...fields });

test('a definition sums up the events of its name', async () => {
  const server = await audienceServer();
  await server.upsert('ada');
  const { now } = await server.scope();
  const send = (events) => server.call('events.send', { body: { events } });
  const tea = Array(300).fill(buy({ properties: { item: 'tea', constructor: [1] }, occurred_at: now }));
  expect(await Promise.all([send(tea), send(tea)])).toEqual([{ accepted: 300 }, { accepted: 300 }]);
  await send([
    buy({ external_id: 'ada', properties: { item: 'ink', gift: true, note: null }, occurred_at: now }),
    buy({ occurred_at: after(now, -29 * DAY) }),
    buy({ occurred_at: after(now, -30 * DAY) }),
    buy({ name: 'browse' }),
  ]);
  const path = { name: 'buy' };
  const { daily, properties, count_30d } = await server.call('events.getDefinition', { path });
  expect([daily.length, daily[0].count, count_30d]).toEqual([30, 1, 602]);
  expect(daily.at(-1)).toEqual({ date: now.slice(0, 10), count: 601, users: 2 });
  expect(properties).toEqual([
    {
      key: 'item',
      type: 'string',
      values: [
        { value: 'tea', count: 600 },
        { value: 'ink', count: 1 },
      ],
    },
    { key: 'constructor', type: 'array', values: [{ value: '[1]', count: 600 }] },
    { key: 'gift', type: 'boolean', values: [{ value: 'true', count: 1 }] },
  ]);
  await server.call('events.updateDefinition', { path, body: { is_conversion: true } });
  expect((await server.call('events.listDefinitions')).data).toMatchObject([
    { name: 'browse', count_30d: 1, is_conversion: false },
    { name: 'buy', count_30d: 602, is_conversion: true },
  ]);
  expect((await server.refusal('events.getDefinition', { path: { name: 'never' } })).status).toBe(404);
});

test('one bad event refuses its batch, and is named', async () => {
  const server = await audienceServer();
  await server.upsert('ada');
  const [{ id }] = (await server.user('user_42')).subscriptions;
  for (const [event, status] of [
    [{ name: 'buy' }, 400],
    [buy({ external_id: 'nobody' }), 404],
    [buy({ subscription_id: 'sub_none' }), 404],
    [buy({ external_id: 'ada', subscription_id: id }), 400],
    [buy({ properties: { page: 'x'.repeat(140_000) } }), 400],
  ]) {
    const refusal = await server.refusal('events.send', { body: { events: [buy(), event] } });
    expect(refusal).toMatchObject({ status, message: expect.stringContaining('events.1') });
  }
  expect(await server.count('events')).toBe(0);
});

test('a time in the future is recorded as now', async () => {
  const server = await audienceServer();
  await server.call('events.send', { body: { events: [buy({ occurred_at: '2999-01-01T00:00:00Z' })] } });
  const { events, exported_at } = await server.call('users.export', { path: user42 });
  expect(events[0].occurred_at <= exported_at).toBe(true);
});

test('events go when the plan stops keeping history, and so do inbox items that nobody can see', async () => {
  const server = await audienceServer();
  await server.call('events.send', { body: { events: [buy()] } });
  for (const inbox_ttl of [60, undefined])
    await server.reached({ include_external_ids: ['user_42'] }, { add_to_inbox: true, inbox_ttl });
  await server.clock.advance(735 * DAY);
  expect(await Promise.all(['events', 'event_days', 'inbox_items'].map(server.count))).toEqual([0, 0, 1]);
});
