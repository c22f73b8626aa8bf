import { expect, test } from 'vitest';
import { addSegment, addUser, fromNow, HOUR, merge } from './engagement-support.ts';
import { testServer } from './support.ts';

const display = (text) => ({
  layout: 'modal',
  blocks: [
    { type: 'title', text },
    { type: 'image', url: 'https://example.com/a.png' },
    { type: 'button', id: 'ok', text: { en: 'OK' }, action: { type: 'dismiss' } },
  ],
});
const basics = { name: 'Welcome', triggers: [{ kind: 'session_start' }], display: display({ en: 'Hi', tr: 'Selam' }) };

async function activate(server, fields = {}, key = undefined) {
  const { id } = await server.call('inAppMessages.create', { body: { ...basics, ...fields }, key });
  await server.call('inAppMessages.setStatus', { path: { message_id: id }, body: { status: 'active' }, key });
  return id;
}
const shown = async (server, user) => (await server.call('client.listInApp', { query: user.proof })).data;
const shownIds = async (server, user) => (await shown(server, user)).map(({ id }) => id);
const report = (server, user, message_id, body) =>
  server.call('client.recordInAppEvent', { path: { message_id }, body: { ...user.proof, ...body } });

test('a device gets the active messages for its audience and dates, by priority and in its language', async () => {
  const server = await testServer();
  const ayse = await addUser(server, 'ayse', { tags: { vip: 'yes' }, properties: { language: 'tr' } });
  const bob = await addUser(server, 'bob');
  const vip = await addSegment(server, 'vip', 'yes');
  await server.call('inAppMessages.create', { body: basics });
  await activate(server, { journey_only: true });
  const forVips = await activate(server, { audience: { included_segments: [vip] } });
  const forOthers = await activate(server, { audience: { excluded_segments: [vip] }, end_at: fromNow(server, HOUR) });
  const later = await activate(server, { priority: 9, start_at: fromNow(server, HOUR) });
  expect(await shown(server, ayse)).toMatchObject([
    { id: forVips, display: { blocks: [{ text: 'Selam' }, { alt: null }, { text: 'OK' }] } },
  ]);
  expect(await shownIds(server, bob)).toEqual([forOthers]);
  await server.clock.advance(2 * HOUR);
  expect(await shownIds(server, ayse)).toEqual([later, forVips]);
  await server.call('inAppMessages.update', { path: { message_id: forVips }, body: { priority: 50 } });
  expect(await shownIds(server, ayse)).toEqual([forVips, later]);
  await server.call('inAppMessages.delete', { path: { message_id: later } });
  expect(await shownIds(server, bob)).toEqual([]);
  expect((await server.call('inAppMessages.list', { query: { status: 'active' } })).data).toHaveLength(3);
});

test('reports are counted, use up impressions, and follow a merge', async () => {
  const server = await testServer();
  const [ann, bob, cat] = [await addUser(server, 'ann'), await addUser(server, 'bob'), await addUser(server, 'cat')];
  const variants = ['a', 'b'].map((id) => ({ id, name: id, weight_percent: 50, display: display({ en: id }) }));
  const id = await activate(server, { variants, frequency: { max_impressions: 3, stop_after_interaction: true } });
  await Promise.all([1, 2].map(() => report(server, ann, id, { type: 'impression', variant_id: 'a' })));
  const [message] = await shown(server, ann);
  expect(message).toMatchObject({ remaining_impressions: 1, last_impression_at: expect.any(String) });
  expect(message.display.blocks[0].text).toBe(message.variant_id);
  await report(server, bob, id, { type: 'click', button_id: 'ok', variant_id: 'a' });
  expect(await shown(server, bob)).toEqual([]);
  expect(await server.call('inAppMessages.get', { path: { message_id: id } })).toMatchObject({
    stats: { impressions: 2, clicks: 1, dismissals: 0, unique_users: 1, ctr: 0.5 },
    variant_stats: [
      { variant_id: 'a', impressions: 2, clicks: 1 },
      { variant_id: 'b', impressions: 0, ctr: 0 },
    ],
  });
  await merge(server, ann, cat);
  expect(await shown(server, cat)).toMatchObject([{ remaining_impressions: 1 }]);
  const query = { ...cat.proof, token_hash: bob.proof.token_hash };
  expect(await server.refusal('client.listInApp', { query })).toMatchObject({ status: 403 });
});

test('what a test key activates reaches test devices only, and it cannot edit a live message', async () => {
  const server = await testServer();
  const key = await server.newKey({ test: true });
  const [tester, real] = [await addUser(server, 'tester', { test_device: true }), await addUser(server, 'real')];
  const id = await activate(server, {}, key);
  expect([await shownIds(server, tester), await shownIds(server, real)]).toEqual([[id], []]);
  const path = { message_id: await activate(server) };
  expect(await server.refusal('inAppMessages.update', { path, body: { priority: 1 }, key })).toMatchObject({
    status: 403,
  });
});

test('bad input is refused with its field, and nothing is stored', async () => {
  const server = await testServer();
  const cases = {
    end_at: { start_at: fromNow(server, HOUR), end_at: fromNow(server, 0) },
    variants: { variants: [{ id: 'a', name: 'a', weight_percent: 60, display: basics.display }] },
    'audience.excluded_segments.0': { audience: { excluded_segments: ['seg_none'] } },
  };
  for (const [path, fields] of Object.entries(cases)) {
    const refusal = await server.refusal('inAppMessages.create', { body: { ...basics, ...fields } });
    expect(refusal).toMatchObject({ status: 400, details: { issues: [{ path }] } });
  }
  expect(await server.count('in_app_messages')).toBe(0);
});
