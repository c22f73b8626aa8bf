import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultPlans } from '../src/core/plans.ts';
import { transact } from '../src/core/scope.ts';
import { nextRun } from '../src/resources/campaigns/recurrence.ts';
import { pValue } from '../src/resources/campaigns/significance.ts';
import { recordReceipt } from '../src/resources/notifications/receipts.ts';
import { addUser, DAY, fromNow, HOUR, MINUTE, received } from './engagement-support.ts';
import { testServer } from './support.ts';

const saying = (en) => ({ contents: { en } });

async function draft(server, fields = {}) {
  const body = { name: 'Sale', audience: { all: true, channels: ['ios_push'] }, content: saying('Sale'), ...fields };
  const campaign = await server.call('campaigns.create', { body });
  const using = (how) => (name, input) =>
    server[how](`campaigns.${name}`, { ...input, path: { campaign_id: campaign.id } });
  const race = async (name, input) =>
    (await Promise.all([1, 2, 3].map(() => using('request')(name, input)))).map(({ status }) => status).sort();
  return { ...campaign, act: using('call'), refusal: using('refusal'), race };
}

const addUsers = (server, count) =>
  Promise.all(Array.from({ length: count }, (_, index) => addUser(server, `u${index}`)));
const open = async (server, ids) =>
  transact(await server.scope(), async (scope) => {
    for (const id of ids) await recordReceipt(scope, id, { type: 'opened' });
  });
const hourly = (server) => `${new Date(fromNow(server, 30 * MINUTE)).getUTCMinutes()} * * * *`;

test('racing sends make one run, whose results are reported', async () => {
  const server = await testServer();
  await addUser(server, 'ann');
  const campaign = await draft(server, { labels: ['winter'] });
  expect(await campaign.race('send')).toEqual([200, 409, 409]);
  expect(await received(server)).toEqual(['ann: Sale', 'user_42: Sale']);
  await open(server, [(await campaign.act('deliveries')).data[0].id]);
  expect(await campaign.act('stats')).toMatchObject({
    campaign: { status: 'completed', run_count: 1, estimated_recipients: 2, stats: { runs: 1, sent: 2, opened: 1 } },
    rates: { open_rate: 0.5, failure_rate: 0 },
    channels: [{ channel: 'ios_push', targeted: 2, sent: 2, opened: 1 }],
    messages: [{ source: 'campaign', campaign_id: campaign.id }],
  });
  for (const action of ['send', 'pause', 'cancel'])
    expect(await campaign.refusal(action)).toMatchObject({ status: 409 });
  expect(await campaign.act('duplicate')).toMatchObject({ status: 'draft', run_count: 0, content: saying('Sale') });
  const listed = async (query) => (await server.call('campaigns.list', { query })).data.length;
  expect([
    await listed({ label: 'winter', channel: 'ios_push' }),
    await listed({ channel: 'sms' }),
    await listed({ q: 'COPY' }),
  ]).toEqual([2, 0, 1]);
  await campaign.act('delete');
  expect(await campaign.refusal('get')).toMatchObject({ status: 404 });
});

test('a pause holds a run, and a cancel ends it', async () => {
  const server = await testServer();
  await addUsers(server, 9);
  const campaign = await draft(server, { delivery: { throttle_per_minute: 1 } });
  await campaign.act('send');
  await server.clock.advance(0);
  expect(await campaign.race('pause')).toEqual([200, 200, 200]);
  const before = (await received(server)).length;
  await server.clock.advance(HOUR);
  expect(await received(server)).toHaveLength(before);
  expect(await campaign.refusal('update', { body: { content: saying('Other') } })).toMatchObject({ status: 409 });
  expect(await campaign.act('resume')).toMatchObject({ status: 'running' });
  await server.clock.advance(2 * MINUTE);
  expect(await campaign.race('cancel')).toEqual([200, 200, 200]);
  const sent = await received(server);
  await server.clock.advance(HOUR);
  expect(await received(server)).toEqual(sent);
  expect([sent.length > before, sent.length < 10, new Set(sent).size]).toEqual([true, true, sent.length]);

  const other = await draft(server, { delivery: { throttle_per_minute: 1 } });
  await other.act('send');
  await server.call('notifications.cancel', { path: { message_id: (await other.act('messages')).data[0].id } });
  await server.clock.advance(0);
  expect(await other.act('get')).toMatchObject({ status: 'cancelled' });
});

test('a scheduled campaign runs once, at its latest time and with its latest content', async () => {
  const server = await testServer();
  const campaign = await draft(server);
  await campaign.act('schedule', { body: { send_at: fromNow(server, HOUR) } });
  await campaign.act('update', { body: { send_at: fromNow(server, 3 * HOUR), content: saying('Later') } });
  await campaign.act('pause');
  await campaign.act('resume');
  await server.clock.advance(2 * HOUR);
  expect(await received(server)).toEqual([]);
  await server.clock.advance(DAY);
  expect(await received(server)).toEqual(['user_42: Later']);
  expect(await campaign.act('get')).toMatchObject({ status: 'completed', type: 'scheduled', next_run_at: null });
});

test('a recurrence runs until its end, and missed runs do not pile up', async () => {
  const server = await testServer();
  const campaign = await draft(server);
  await campaign.act('schedule', { body: { recurrence: { cron: hourly(server), until: fromNow(server, 22 * HOUR) } } });
  const runs = async () => (await received(server)).length;
  await server.clock.advance(2 * HOUR);
  expect(await runs()).toBe(2);
  expect(await campaign.refusal('send')).toMatchObject({ status: 409 });
  await campaign.act('pause');
  await server.clock.advance(8 * HOUR);
  await campaign.act('resume');
  expect(await runs()).toBe(2);
  // As if the server had been down.
  server.services.clock.offsetMs += 10 * HOUR;
  expect(await runs()).toBe(3);
  await server.clock.advance(DAY);
  expect(await campaign.act('get')).toMatchObject({ status: 'completed', run_count: 5, stats: { sent: 5 } });
});

test('a daily time runs once on each local day, also when the clocks change', async () => {
  const timezone = 'America/New_York';
  const dayOf = (time) => Date.parse(new Date(time).toLocaleDateString('sv', { timeZone: timezone }));
  const start = fc.constantFrom('2027-03-12T17:00:00.000Z', '2027-11-05T17:00:00.000Z');
  await fc.assert(
    fc.asyncProperty(start, fc.nat(3), fc.nat(59), async (from, hour, minute) => {
      let time = from;
      for (const _ of [1, 2, 3]) {
        const next = await nextRun(
          { cron: `${minute} ${hour} * * *` },
          timezone,
          new Date(Date.parse(time) + 5).toISOString(),
        );
        expect(dayOf(next) - dayOf(time)).toBe(DAY);
        time = next;
      }
    }),
    { numRuns: 30 },
  );
});

test('nothing goes out without approval, and an edit withdraws it', async () => {
  const server = await testServer();
  await server.services.db
    .updateTable('apps')
    .set({ settings: { campaignApprovalRequired: true } })
    .execute();
  const campaign = await draft(server);
  expect(await campaign.act('schedule', { body: { send_at: fromNow(server, HOUR) } })).toMatchObject({
    status: 'draft',
    approval: { required: true, pending_action: 'schedule' },
  });
  expect(await campaign.act('approve')).toMatchObject({
    status: 'scheduled',
    approval: { approved_by: expect.any(String) },
  });
  expect(await campaign.act('update', { body: { name: 'Renamed', content: saying('Sale') } })).toMatchObject({
    status: 'scheduled',
  });
  const edited = await campaign.act('update', { body: { content: saying('Edited') } });
  expect([edited.status, edited.approval]).toEqual(['draft', { required: true }]);
  expect(await campaign.refusal('approve')).toMatchObject({ status: 409 });
  await campaign.act('send');
  await server.clock.advance(DAY);
  expect(await received(server)).toEqual([]);
  expect(await campaign.race('approve')).toEqual([200, 409, 409]);
  expect(await received(server)).toEqual(['user_42: Edited']);
});

const variants = [
  { name: 'A', weight_percent: 40, content: saying('A') },
  { name: 'B', weight_percent: 40, content: saying('B') },
  { name: 'Control', weight_percent: 20, is_control: true },
];

test.each(['manual', 'auto'])('the %s winner goes to the rest, and nobody gets two messages', async (mode) => {
  const server = await testServer();
  await addUsers(server, 99);
  const ab_test = { enabled: true, test_percentage: 70, winner: { mode, evaluate_after_minutes: 60 } };
  const campaign = await draft(server, { variants, ab_test });
  expect((await campaign.act('update', { body: { variants } })).variants).toEqual(campaign.variants);
  const b = campaign.variants[1].id;
  await campaign.act('send');
  const tested = await server.outbox.list();
  await open(
    server,
    tested.filter(({ body }) => body === 'B').map(({ id }) => id),
  );
  expect(await campaign.act('get')).toMatchObject({ status: 'running', ab_test: { phase: 'testing' } });
  if (mode === 'manual')
    expect(await campaign.race('selectWinner', { body: { variant_id: b } })).toEqual([200, 409, 409]);
  await server.clock.advance(2 * HOUR);

  const all = await server.outbox.list();
  const stats = await campaign.act('variantStats');
  expect(stats).toMatchObject({
    leader: b,
    significance: { significant: true },
    ab_test: { phase: 'winner_sent', winner_variant_id: b },
  });
  expect(new Set(all.map(({ user_id }) => user_id)).size).toBe(all.length);
  expect(all.length + stats.variants[2].holdout).toBe(100);
  expect(all.filter(({ body }) => body === 'A')).toHaveLength(stats.variants[0].sent);
  expect(all.length).toBeGreaterThan(tested.length);
  expect(await campaign.act('get')).toMatchObject({ status: 'completed', run_count: 1 });
});

test('the z-test gives known p-values', async () => {
  const trial = (successes, size) => ({ successes, size });
  expect(await pValue(trial(60, 100), trial(40, 100))).toBeCloseTo(0.004678, 5);
  expect(await pValue(trial(0, 10), trial(0, 10))).toBe(1);
});

test('a spent quota refuses a send, and fails a scheduled run for good', async () => {
  const server = await testServer({
    plans: { enterprise: { ...defaultPlans.enterprise, messages_per_month: 1, features: [] } },
  });
  await addUser(server, 'ann');
  const campaign = await draft(server);
  expect(await campaign.refusal('send')).toMatchObject({ code: 'HS_QUOTA_EXCEEDED' });
  expect(await campaign.refusal('update', { body: { variants } })).toMatchObject({ code: 'HS_PLAN_FEATURE_REQUIRED' });
  await campaign.act('schedule', { body: { recurrence: { cron: hourly(server) } } });
  await server.clock.advance(3 * HOUR);
  expect(await campaign.act('get')).toMatchObject({
    status: 'failed',
    run_count: 0,
    error: expect.stringContaining('HS_QUOTA_EXCEEDED'),
  });
  expect(
    await server.services.db.selectFrom('jobs').select('kind').where('kind', 'like', 'campaigns.%').execute(),
  ).toEqual([]);
});

test('a resend repeats only what failed', async () => {
  const server = await testServer();
  await addUser(server, 'ann', { tags: { times: '100000000000' } });
  const campaign = await draft(server, {
    content: saying('{% assign n = user.tags.times | default: 1 %}{% for i in (1..n) %}x{% endfor %}'),
  });
  await campaign.act('send');
  expect(await received(server)).toEqual(['user_42: x']);
  expect(await campaign.act('stats')).toMatchObject({ rates: { failure_rate: 0.5 }, errors: [{ count: 1 }] });
  await server.call('users.upsert', { body: { external_id: 'ann', tags: { times: '2' } } });
  expect(await campaign.act('resendFailed')).toMatchObject({ status: 'running' });
  expect(await received(server)).toEqual(['ann: xx', 'user_42: x']);
  expect(await campaign.act('resendFailed')).toMatchObject({ status: 'completed', stats: { sent: 2, failed: 0 } });
});

test('what a test key schedules stays test, and it cannot touch a live campaign', async () => {
  const server = await testServer();
  const key = await server.newKey({ test: true });
  await addUser(server, 'tester', { test_device: true });
  const [rehearsal, live] = [await draft(server), await draft(server)];
  await rehearsal.act('schedule', { body: { send_at: fromNow(server, HOUR) }, key });
  await live.act('schedule', { body: { send_at: fromNow(server, DAY) } });
  expect(await live.refusal('update', { body: { content: saying('Oops') }, key })).toMatchObject({ status: 403 });
  await server.clock.advance(2 * HOUR);
  expect(await received(server)).toEqual(['tester: Sale']);
});

test('bad input is refused with its field', async () => {
  const server = await testServer();
  const campaign = await draft(server);
  const pathOf = async (target, action, body) => (await target.refusal(action, { body })).details.issues[0].path;
  for (const cron of ['* * * * * *', '61 * * * *', '0 0 31 2 *', 'a b c d e']) {
    expect(await pathOf(campaign, 'schedule', { recurrence: { cron } })).toBe('recurrence.cron');
  }
  expect(await pathOf(campaign, 'schedule', { recurrence: { cron: '0 9 * * 1', timezone: 'Mars/Base' } })).toBe(
    'recurrence.timezone',
  );
  expect(await pathOf(campaign, 'schedule', { send_at: fromNow(server, -HOUR) })).toBe('send_at');
  expect(await pathOf(campaign, 'update', { audience: { exclude_segments: ['seg_none'] } })).toBe(
    'audience.exclude_segments.0',
  );
  expect(await pathOf(campaign, 'update', { variants: variants.slice(1) })).toBe('variants');
  expect(await pathOf(await draft(server, { audience: {} }), 'send')).toBe('audience');
  expect(await pathOf(await draft(server, { content: {} }), 'send')).toBe('content');
});
