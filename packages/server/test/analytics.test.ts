import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../src/core/time.ts';
import { stepsReached } from '../src/resources/analytics/funnel.ts';
import { hello, testServer } from './support.ts';

const track = (server, ...events) =>
  server.call('events.send', { body: { events: events.map((event) => ({ external_id: 'user_42', ...event })) } });

test('delivery reports count what was sent, opened and failed, and compare periods', async () => {
  const server = await testServer();
  await server.call('notifications.create', { body: hello });
  await server.clock.advance(31 * DAY);
  await server.call('notifications.create', {
    body: { ...hello, target: { include_external_ids: ['user_42'], channels: ['ios_push', 'sms'] } },
  });
  await server.call('client.deliveryOpened', {
    path: { delivery_id: (await server.outbox.list({ channel: 'ios_push' }))[1].id },
    body: {},
  });

  const report = await server.call('analytics.messages', { query: { group_by: 'channel', compare: true } });
  expect(report).toMatchObject({ totals: { sent: 2, opened: 1, open_rate: 0.5 }, previous: { sent: 1, opened: 0 } });
  expect(await server.call('analytics.messages', { query: { group_by: 'channel', format: 'csv' } })).toBe(
    'key,label,sent,delivered,failed,opened,clicked,converted\nios_push,ios_push,1,1,0,1,0,0\nsms,sms,1,1,0,0,0,0\n',
  );
  const overview = await server.call('analytics.overview');
  expect(overview).toMatchObject({ range: '7d', kpis: { sent: 2, active_subscriptions: 5, new_subscriptions: 0 } });
  expect(overview.series.map(({ sent }) => sent)).toEqual([0, 0, 0, 0, 0, 0, 0, 2]);
  expect((await server.call('analytics.providers')).rows[0]).toMatchObject({
    channel: 'ios_push',
    sent: 1,
    failure_rate: 0,
    latency_p50_ms: expect.any(Number),
  });
  expect((await server.refusal('analytics.messages', { query: { from: '2001-01-01T00:00:00Z' } })).message).toMatch(
    /^from: must be at most/,
  );
});

test("engagement is counted on the app's clock", async () => {
  const server = await testServer();
  await server.call('apps.update', { body: { timezone: 'Asia/Kathmandu' } });
  const { id } = await server.call('notifications.create', { body: hello });
  await server.call('client.deliveryOpened', {
    path: { delivery_id: (await server.outbox.list())[0].id },
    body: { button_id: 'b' },
  });
  const [{ opened_at }] = (await server.call('notifications.deliveries', { path: { message_id: id } })).data;
  const local = new Date(Date.parse(opened_at) + 5.75 * HOUR);
  const { cells } = await server.call('analytics.engagement');
  expect(cells.filter(({ opened }) => opened)).toEqual([
    { weekday: local.getUTCDay(), hour: local.getUTCHours(), opened: 1, clicked: 1 },
  ]);
});

test('subscriptions, events, funnels and retention come from stored rows', async () => {
  const server = await testServer();
  const { subscriptions } = await server.call('users.upsert', {
    body: { external_id: 'b', subscriptions: [{ channel: 'email', token: 'b@example.com' }] },
  });
  await server.call('subscriptions.update', {
    path: { subscription_id: subscriptions[0].id },
    body: { status: 'unsubscribed' },
  });
  await server.clock.advance(7 * DAY);
  await track(server, { name: 'cart' }, { name: 'cart' }, { name: '-buy', properties: { n: 2 } });
  expect((await server.call('analytics.retention', { query: { weeks: 2 } })).cohorts).toMatchObject([
    { users: 2, retention: [1, 0.5] },
    { users: 0, retention: [null, null] },
  ]);
  await track(server, { name: '-buy', external_id: 'b' }, { name: 'cart', external_id: 'b' });

  expect((await server.call('analytics.subscriptions')).totals).toEqual({
    active: 5,
    new: 6,
    unsubscribed: 1,
    opt_outs: 0,
    net: 5,
  });
  expect((await server.call('analytics.events')).totals).toEqual({ count: 5, users: 2 });
  expect(await server.call('analytics.events', { query: { group_by: 'name', format: 'csv' } })).toBe(
    "key,count,users\n'-buy,2,2\ncart,3,2\n",
  );
  const steps = [{ name: 'cart' }, { name: '-buy', where: { key: 'n', value: '2' } }];
  expect(await server.call('analytics.funnel', { body: { steps } })).toMatchObject({
    overall_rate: 0.5,
    steps: [{ users: 2 }, { users: 1, drop_off: 1 }],
  });
});

test('a conversion is credited to the last message, once if its definition says so', async () => {
  const server = await testServer();
  await track(server, { name: 'buy' });
  await server.call('events.updateDefinition', {
    path: { name: 'buy' },
    body: { is_conversion: true, outcome_unique: true, outcome_unattributed: true },
  });
  await track(server, { name: 'buy', value: 1 });
  await server.call('notifications.create', { body: hello });
  await server.outbox.list();
  await track(server, { name: 'buy', value: 10 }, { name: 'buy', value: 10 });
  const { id: message_id } = await server.call('notifications.create', { body: hello });
  await server.call('client.deliveryOpened', {
    path: { delivery_id: (await server.outbox.list({ message_id }))[0].id },
    body: {},
  });
  await track(server, { name: 'buy', value: 100 });
  expect((await server.call('analytics.conversions')).totals).toEqual({
    conversions: 3,
    direct: 1,
    influenced: 1,
    unattributed: 1,
    revenue: 111,
  });
  expect((await server.call('notifications.get', { path: { message_id } })).counts.converted).toBe(1);
});

test('a funnel finds the best try that a search of all tries finds', () => {
  const name = fc.constantFrom('a', 'b', 'c');
  fc.assert(
    fc.property(
      fc.array(name, { minLength: 2, maxLength: 4 }),
      fc.array(name, { maxLength: 9 }),
      fc.nat(8),
      (steps, names, window) => {
        const search = (step, from, start) =>
          Math.max(
            step,
            ...names.map((given, at) =>
              at >= from && given === steps[step] && at - (start ?? at) <= window
                ? search(step + 1, at + 1, start ?? at)
                : 0,
            ),
          );
        const events = names.map((given, at) => ({
          name: given,
          properties: {},
          occurred_at: new Date(at).toISOString(),
        }));
        expect(
          stepsReached(
            steps.map((step) => ({ name: step })),
            events,
            window,
          ),
        ).toBe(search(0, 0));
      },
    ),
  );
});
