import { expect } from 'vitest';

export async function importAndExport({ hs, server, download }) {
  const file = Buffer.from('external_id,email\nann,ann@example.com\nbob,not an address\n');
  const { id } = await hs.imports.create({ type: 'csv_users', file });
  await server.clock.advance(0);
  expect(await hs.imports.get(id)).toMatchObject({ status: 'completed', stats: { created_users: 1, errors: 1 } });
  expect((await hs.imports.list()).data).toMatchObject([{ id }]);

  const job = await hs.exports.create({ type: 'subscriptions', filters: { channel: 'email' } });
  expect(await download(job.id)).toContain('ann@example.com');
  expect((await hs.exports.list()).data).toMatchObject([{ id: job.id, row_count: 2 }]);
}

export async function analytics({ hs, http, send, server }) {
  const track = async (name, value) => {
    await server.clock.advance(1000);
    await hs.events.send({ events: [{ name, value, external_id: 'user_42' }] });
  };
  await track('purchase');
  await hs.events.updateDefinition('purchase', { is_conversion: true });
  const [, [opened]] = [await send(), await send()];
  await http.call('client.deliveryOpened', { path: { delivery_id: opened.id }, body: {} });
  await track('cart_viewed');
  await track('purchase', 49.5);
  await server.clock.advance(1000);

  expect((await hs.analytics.overview()).kpis).toMatchObject({ sent: 2, opened: 1, active_subscriptions: 5 });
  expect((await hs.analytics.messages({ group_by: 'channel' })).rows).toMatchObject([{ key: 'ios_push', sent: 2 }]);
  expect(await hs.analytics.messages({ group_by: 'channel', format: 'csv' })).toMatch(/^ios_push,/m);
  expect((await hs.analytics.providers()).totals).toMatchObject({ sent: 2, failed: 0 });
  expect((await hs.analytics.engagement()).totals).toMatchObject({ opened: 1 });
  expect((await hs.analytics.subscriptions()).totals).toMatchObject({ active: 5, new: 5 });
  expect((await hs.analytics.events({ name: 'purchase' })).totals).toEqual({ count: 2, users: 1 });
  expect((await hs.analytics.conversions()).totals).toMatchObject({ direct: 1, revenue: 49.5 });
  const funnel = await hs.analytics.funnel({ steps: ['cart_viewed', 'purchase', 'review'].map((name) => ({ name })) });
  expect(funnel.steps.map(({ users }) => users)).toEqual([1, 1, 0]);
  expect((await hs.analytics.retention()).cohorts).toContainEqual(expect.objectContaining({ users: 1 }));
}
