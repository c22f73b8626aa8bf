import { expect } from 'vitest';
import { variants } from '../tenant.ts';
import { gone, HOUR } from './support.ts';

const sale = { name: 'Sale', audience: { all: true, channels: ['ios_push'] }, content: { contents: { en: 'Sale' } } };

export async function campaigns({ hs, server }) {
  const { id } = await hs.campaigns.create(sale);
  await hs.campaigns.update(id, { content: { contents: { en: 'Half price' } } });
  const copy = await hs.campaigns.duplicate(id);
  const send_at = new Date(server.clock.now().getTime() + HOUR);
  for (const one of [id, copy.id]) await hs.campaigns.schedule(one, { send_at });
  await hs.campaigns.cancel(copy.id);
  await hs.campaigns.pause(id);
  await server.clock.advance(2 * HOUR);
  expect(await server.outbox.list()).toEqual([]);
  await hs.campaigns.resume(id);
  await server.clock.advance(0);

  const sent = await server.outbox.list();
  expect(sent).toMatchObject([{ body: 'Half price' }]);
  expect((await hs.campaigns.messages(id)).data).toMatchObject([{ id: sent[0].message_id }]);
  expect((await hs.campaigns.deliveries(id)).data).toMatchObject([{ id: sent[0].id }]);
  expect((await hs.campaigns.stats(id)).channels).toMatchObject([{ channel: 'ios_push', sent: 1 }]);
  // Nothing failed, so nobody gets it again.
  expect(await hs.campaigns.resendFailed(id)).toMatchObject({ status: 'completed' });
  expect(await server.outbox.list()).toEqual(sent);
  expect((await hs.campaigns.list({ status: 'cancelled' })).data).toMatchObject([{ id: copy.id }]);
  await hs.campaigns.delete(copy.id);
  await gone(hs.campaigns.get(copy.id));
}

export async function approvedAbTest({ hs, server }) {
  await hs.apps.update({ settings: { campaignApprovalRequired: true } });
  for (let n = 0; n < 15; n++)
    await hs.users.upsert({ external_id: `user_${n}`, subscriptions: [{ channel: 'ios_push', token: `phone-${n}` }] });
  const ab_test = { enabled: true, test_percentage: 50, winner: { mode: 'manual' } };
  const campaign = await hs.campaigns.create({ ...sale, variants, ab_test });
  expect(await hs.campaigns.send(campaign.id)).toMatchObject({ status: 'draft', approval: { pending_action: 'send' } });
  expect(await server.outbox.list()).toEqual([]);
  await hs.campaigns.approve(campaign.id);
  const tested = await server.outbox.list();
  expect(await hs.campaigns.get(campaign.id)).toMatchObject({ ab_test: { phase: 'testing' } });

  await hs.campaigns.selectWinner(campaign.id, { variant_id: campaign.variants[1].id });
  const sent = await server.outbox.list();
  expect([sent.length, new Set(sent.map(({ to }) => to)).size]).toEqual([16, 16]);
  // Only the test counts, since the winner's audience would skew the comparison.
  const inTest = variants.map(({ name }) => ({ sent: tested.filter(({ body }) => body === name).length }));
  expect((await hs.campaigns.variantStats(campaign.id)).variants).toMatchObject(inTest);
  expect(sent.filter(({ body }) => body === 'A')).toHaveLength(inTest[0].sent);
}
