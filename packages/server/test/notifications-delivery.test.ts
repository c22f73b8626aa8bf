import { expect, test } from 'vitest';
import { on } from '../src/core/events.ts';
import { DAY, HOUR, MINUTE } from '../src/core/time.ts';
import { cancelMessage, pauseMessage, resendFailed, resumeMessage } from '../src/resources/notifications/control.ts';
import { createMessage, planMessage } from '../src/resources/notifications/create.ts';
import { dispatch } from '../src/resources/notifications/dispatch.ts';
import { recordReceipt } from '../src/resources/notifications/receipts.ts';
import { expireMessages } from '../src/resources/notifications/retention.ts';
import { seedUsers } from './large-data.ts';
import { sendingServer, to } from './sending-support.ts';
import { hello, testServer } from './support.ts';

const inOneHour = (server) => new Date(server.clock.now().getTime() + HOUR).toISOString();
const arrivals = async (server) => (await server.outbox.list()).map((one) => [one.to, one.sent_at.slice(11, 16)]);
const listening = (listener) => (services) => {
  services.resources = [...services.resources, { handlers: {}, listeners: [listener] }];
};
const start = (server, input, then = async () => {}) =>
  server.inTransaction(async (scope) => {
    const plan = await planMessage(scope, { ...hello, ...input });
    const message = await createMessage(scope, plan, { source: 'campaign', requested_by: { type: 'system' } });
    await then(scope, message.id);
    return message;
  });

test('send_after holds a message, and a cancel stops it and returns its quota', async () => {
  const server = await sendingServer();
  const [kept, dropped] = [
    await server.send({ send_after: inOneHour(server) }),
    await server.send({ send_after: inOneHour(server) }),
  ];
  const cancel = ({ id }) => server.request('notifications.cancel', { path: { message_id: id } });
  expect([(await server.message(kept)).status, await server.used()]).toEqual(['queued', 2]);
  for (const _ of [1, 2]) expect((await cancel(dropped)).body.status).toBe('cancelled');
  await server.clock.advance(HOUR);
  expect((await server.outbox.list()).map((one) => one.message_id)).toEqual([kept.id]);
  expect([(await server.deliveries(dropped))[0].status, await server.used()]).toEqual(['cancelled', 1]);
  expect((await cancel(kept)).status).toBe(409);
  expect(await server.deliver({ send_after: '2020-01-01T00:00:00Z' })).toHaveLength(1);
});

test("each recipient gets it at the time of day of their device, else their own, else the app's", async () => {
  const server = await sendingServer();
  await server.advanceTo('00:10');
  const device = { timezone: 'Europe/Istanbul' };
  await server.addUser('a', { subscriptions: [{ channel: 'ios_push', token: 'a', device }] });
  await server.addUser('b', { properties: { timezone: 'Asia/Kolkata' } });
  await server.addUser('c', { properties: { timezone: 'Mars/Olympus' } });
  await server.send({ target: to('a', 'b', 'c'), delayed_option: 'timezone', delivery_time_of_day: '09:00', ttl: 60 });
  await server.clock.advance(DAY);
  expect(await arrivals(server)).toEqual([
    ['b', '03:30'],
    ['a', '06:00'],
    ['c', '09:00'],
  ]);
});

test('optimized waits for the hour in which the user was last active', async () => {
  const server = await sendingServer();
  await server.advanceTo('18:20');
  await server.addUser('a');
  await server.advanceTo('02:00');
  await server.send({ target: to('a'), delayed_option: 'optimized' });
  await server.clock.advance(DAY);
  expect(await arrivals(server)).toEqual([['a', '18:00']]);
});

test('quiet hours hold what is not exempt, and its ttl can run out meanwhile', async () => {
  const server = await sendingServer();
  await server.setSettings({ quietHours: { start: '22:00', end: '07:00', timezoneMode: 'user' } });
  await server.advanceTo('23:00');
  await server.send();
  await server.send({ quiet_hours_exempt: true });
  const shortLived = await server.send({ ttl: 3600 });
  await server.clock.advance(DAY);
  expect((await arrivals(server)).map(([, time]) => time)).toEqual(['23:00', '07:00']);
  expect(await server.message(shortLived)).toMatchObject({ status: 'completed', counts: { expired: 1 } });
});

test('a throttle lets so many go each minute, also after a pause', async () => {
  const server = await sendingServer();
  const { id } = await server.send({ target: to('user_42'), throttle_rate_per_minute: 2 });
  expect(await server.outbox.list()).toHaveLength(2);
  await server.inTransaction((scope) => pauseMessage(scope, id));
  await server.clock.advance(10 * MINUTE);
  expect(await server.outbox.list()).toHaveLength(2);
  await server.inTransaction((scope) => resumeMessage(scope, id));
  expect(await server.outbox.list()).toHaveLength(4);
  await server.clock.advance(MINUTE);
  expect(await server.message({ id })).toMatchObject({ status: 'completed', counts: { sent: 5 } });
});

test('a frequency cap counts messages, not devices', async () => {
  const server = await sendingServer();
  await server.setSettings({ frequencyCap: { max: 2, windowHours: 1 } });
  const target = to('user_42');
  const receipts = await Promise.all([1, 2, 3].map(() => server.send({ target })));
  expect(await server.outbox.list()).toHaveLength(10);
  const reasons = (await Promise.all(receipts.map(server.deliveries))).flat().map((one) => one.suppression_reason);
  expect(reasons.filter(Boolean)).toEqual(Array(5).fill('frequency_cap'));
  expect(await server.deliver({ frequency_cap_exempt: true })).toHaveLength(1);
  await server.clock.advance(HOUR);
  expect(await server.deliver({ target })).toHaveLength(5);
});

test('what changes between accepting and sending is respected', async () => {
  const server = await sendingServer();
  await server.call('preferences.createCategory', { body: { key: 'news', name: { en: 'News' } } });
  for (const id of ['out', 'left', 'lent', 'stays']) await server.addUser(id);
  const target = { ...to('out', 'left', 'lent', 'stays'), email_to: ['user_42@example.com'] };
  const receipt = await server.send({ target, category: 'news', send_after: inOneHour(server) });
  const preferences = [{ category: 'news', opted_in: false }];
  await server.call('preferences.setUser', { path: { label: 'external_id', value: 'out' }, body: { preferences } });
  await server.addUser('left', { subscriptions: [{ channel: 'ios_push', token: 'left', status: 'unsubscribed' }] });
  await server.addUser('borrower', { subscriptions: [{ channel: 'ios_push', token: 'lent' }] });
  await server.call('suppressions.create', { body: { channel: 'email', value: 'user_42@example.com' } });
  await server.clock.advance(HOUR);
  expect((await server.outbox.list()).map((one) => one.to)).toEqual(['stays']);
  expect((await server.deliveries(receipt)).flatMap((one) => one.suppression_reason ?? []).sort()).toEqual([
    'category_opt_out',
    'owner_changed',
    'subscription_unsubscribed',
    'suppression_manual',
  ]);
});

test('a text that cannot be rendered fails that delivery alone, and resending sends only that one', async () => {
  const server = await sendingServer();
  await server.addUser('a', { tags: { n: '2' } });
  await server.addUser('b', { tags: { n: '999999999' } });
  const receipt = await server.send({ target: to('a', 'b'), contents: { en: '{% for i in (1..n) %}x{% endfor %}' } });
  expect(await server.message(receipt)).toMatchObject({ status: 'completed', counts: { sent: 1, errored: 1 } });
  expect((await server.deliveries(receipt)).map((one) => one.error_code).sort()).toEqual([null, 'render_failed']);
  await server.addUser('b', { tags: { n: '3' } });
  expect(await server.inTransaction((scope) => resendFailed(scope, receipt.id))).toBe(1);
  expect((await server.outbox.list()).map((one) => one.body)).toEqual(['xx', 'xxx']);
  expect(await server.message(receipt)).toMatchObject({ status: 'completed', counts: { sent: 2, errored: 0 } });
  expect(await server.used()).toBe(2);
});

test('a delivery that breaks its transaction holds up no other, and is not lost', async () => {
  let broken = true;
  const server = await sendingServer(
    {},
    listening(
      on('delivery.sent', async (_scope, load) => {
        if (broken && (await load()).some(({ delivery }) => delivery.channel === 'sms')) throw new Error('Broken');
      }),
    ),
  );
  const receipt = await server.send({ target: to('user_42') });
  expect(await server.outbox.list()).toHaveLength(4);
  broken = false;
  await server.clock.advance(HOUR);
  expect(await server.message(receipt)).toMatchObject({ status: 'completed', counts: { sent: 5 } });
  expect(await server.outbox.list()).toHaveLength(5);
  expect(server.logged.splice(0)).not.toEqual([]);
});

test('a single send overtakes a large one, and several dispatchers send each delivery once', async () => {
  const server = await sendingServer();
  await seedUsers(await server.scope(), 2000);
  const send_after = inOneHour(server);
  const ids = Array.from({ length: 2000 }, (_, n) => `seed_${n}`);
  const large = await server.send({ target: to(...ids), send_after });
  const single = await server.send({ send_after: new Date(Date.parse(send_after) + 1).toISOString() });
  server.services.clock.offsetMs += HOUR + 1;
  await Promise.all([
    server.clock.advance(0),
    ...[1, 2, 3].map(async () => {
      for (const _ of [1, 2, 3, 4]) await dispatch.run(server.services);
    }),
  ]);
  const entries = await server.outbox.list();
  expect(new Set(entries.map((one) => one.subscription_id)).size).toBe(2001);
  expect(entries.findIndex((one) => one.message_id === single.id)).toBeLessThan(2000);
  expect([entries.length, await server.used(), (await server.message(large)).counts.sent]).toEqual([2001, 2001, 2000]);
});

test('a large message can be paused, resumed and cancelled part of the way', async () => {
  const server = await sendingServer();
  await seedUsers(await server.scope(), 1295);
  const { id } = await start(server, { target: { all: true }, throttle_rate_per_minute: 100 }, pauseMessage);
  expect(await server.outbox.list()).toEqual([]);
  await server.inTransaction((scope) => resumeMessage(scope, id));
  await server.clock.advance(0);
  await server.inTransaction((scope) => cancelMessage(scope, id));
  await start(server, { target: { all: true } }, cancelMessage);
  await server.clock.advance(HOUR);
  const statuses = await server.services.db.selectFrom('deliveries').select('status').execute();
  expect(statuses.filter(({ status }) => status === 'cancelled')).toHaveLength(1200);
  expect([await server.count('outbox'), await server.used(), await server.count('audience_chunks')]).toEqual([
    100, 100, 0,
  ]);
});

test('an A/B test, its control group and its winner share the audience without overlap', async () => {
  const server = await sendingServer();
  await seedUsers(await server.scope(), 295);
  const variant = (id, weight_percent) => ({
    id,
    name: id,
    weight_percent,
    is_control: id === 'control',
    content: { contents: { en: id } },
  });
  const split = {
    seed: 's',
    test_percentage: 50,
    variants: [variant('a', 40), variant('b', 40), variant('control', 20)],
  };
  const trial = await start(server, { target: { all: true }, split });
  const winner = { variant_id: 'b', test_message_id: trial.id };
  const rest = await start(server, { target: { all: true }, split: { ...split, winner } });
  const bodies = async ({ id }) =>
    [...new Set((await server.outbox.list({ message_id: id })).map((one) => one.body))].sort();
  expect([await bodies(trial), await bodies(rest)]).toEqual([['a', 'b'], ['b']]);
  const reached = (await server.outbox.list()).map((one) => one.subscription_id);
  expect(trial.holdout).toBeGreaterThan(0);
  expect([reached.length, new Set(reached).size, await server.used()]).toEqual(Array(3).fill(300 - trial.holdout));
});

test('each receipt counts and is announced once', async () => {
  const heard = [];
  const server = await sendingServer(
    {},
    listening(async (_scope, type) => void heard.push(type)),
  );
  const receipt = await server.send({ target: { ...to('user_42'), channels: ['ios_push', 'web_push', 'email'] } });
  const byChannel = Object.fromEntries((await server.deliveries(receipt)).map((one) => [one.channel, one.id]));
  heard.length = 0;
  const reports = [
    ['ios_push', { type: 'opened', button_id: 'yes' }],
    ['ios_push', { type: 'received' }],
    ['ios_push', { type: 'converted' }],
    ['web_push', { type: 'token_invalid' }],
    ['email', { type: 'bounced' }],
  ];
  for (const [channel, report] of [...reports, ...reports])
    await server.inTransaction((scope) => recordReceipt(scope, byChannel[channel], report));
  expect((await server.message(receipt)).counts).toEqual({
    targeted: 3,
    sent: 3,
    delivered: 1,
    opened: 1,
    clicked: 1,
    converted: 1,
    failed: 1,
    bounced: 1,
  });
  expect(heard.filter((type) => /^(delivery|subscription)/.test(type))).toEqual([
    'delivery.delivered',
    'delivery.opened',
    'delivery.clicked',
    'subscription.invalidated',
    'delivery.failed',
    'delivery.bounced',
  ]);
  expect(await server.deliver({ target: { ...to('user_42'), channels: ['web_push', 'email'] } })).toEqual([]);
});

test('retention removes a message that ended long ago, and keeps one that is still waiting', async () => {
  const server = await sendingServer();
  await server.deliver();
  const waiting = await server.send({ send_after: new Date(Date.now() + 90 * DAY).toISOString() });
  await server.clock.advance(DAY);
  while (await server.inTransaction((scope) => expireMessages(scope, scope.now, 100)));
  expect((await server.call('notifications.list')).data.map(({ id }) => id)).toEqual([waiting.id]);
  expect([await server.count('deliveries'), await server.count('outbox')]).toEqual([1, 0]);
});

test("a user without a language gets the app's", async () => {
  const server = await testServer();
  await server.call('apps.update', { body: { default_language: 'tr' } });
  await server.call('notifications.create', { body: { ...hello, contents: { en: 'Hello', tr: 'Merhaba' } } });
  expect(await server.outbox.list()).toMatchObject([{ language: 'tr', body: 'Merhaba' }]);
});
