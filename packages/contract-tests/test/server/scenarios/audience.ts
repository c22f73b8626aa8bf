import { expect } from 'vitest';
import { gone, proUsers, user42 } from './support.ts';

export async function segments({ hs, send }) {
  await hs.users.upsert({ external_id: 'ann', subscriptions: [{ channel: 'ios_push', token: 'phone' }] });
  expect(await hs.segments.preview({ definition: proUsers })).toMatchObject({ users: 1, subscriptions: 5 });
  const { id } = await hs.segments.create({ name: 'Pro', definition: proUsers });
  await hs.segments.update(id, { name: 'Not Pro', definition: { none: proUsers.all } });
  expect(await hs.segments.estimate(id)).toMatchObject({ users: 1, subscriptions: 1 });
  expect(await hs.segments.get(id)).toMatchObject({ name: 'Not Pro', estimated_count: 1 });
  expect(await send({ target: { included_segments: [id] } })).toMatchObject([{ external_id: 'ann' }]);

  const campaign = await hs.campaigns.create({ name: 'Upgrade', audience: { segments: [id] } });
  expect((await hs.segments.usedBy(id)).data).toMatchObject([{ id: campaign.id }]);
  await hs.campaigns.delete(campaign.id);
  expect((await hs.segments.list()).data).toMatchObject([{ id }]);
  await hs.segments.delete(id);
  await gone(hs.segments.get(id));
}

export async function preferences({ hs, send }) {
  const { id } = await hs.preferences.createCategory({ key: 'offers', name: { en: 'Offers' } });
  expect(await send({ category: 'offers' })).toHaveLength(1);
  await hs.preferences.setUser(...user42, { preferences: [{ category: 'offers', opted_in: false }] });
  expect((await hs.preferences.getUser(...user42)).data).toContainEqual(
    expect.objectContaining({ category: 'offers', opted_in: false, explicit: true }),
  );
  expect(await send({ category: 'offers' })).toEqual([]);

  await hs.preferences.updateCategory(id, { name: { en: 'Deals' } });
  expect((await hs.preferences.listCategories()).data).toMatchObject([{ name: { en: 'Deals' }, opted_out_users: 1 }]);
  await hs.preferences.deleteCategory(id);
  expect((await hs.preferences.listCategories()).data).toEqual([]);
}

export async function suppressions({ hs, send }) {
  const text = { target: { include_external_ids: ['user_42'], channels: ['sms'] } };
  const { id } = await hs.suppressions.create({ channel: 'sms', value: '+12025550142' });
  expect((await hs.suppressions.list({ channel: 'sms' })).data).toMatchObject([{ id }]);
  expect(await send(text)).toEqual([]);
  await hs.suppressions.remove(id);
  expect(await send(text)).toMatchObject([{ to: '+12025550142' }]);
}

export async function events({ hs }) {
  const purchase = { name: 'purchase', external_id: 'user_42', properties: { currency: 'EUR' } };
  expect(await hs.events.send({ events: [purchase, purchase] })).toEqual({ accepted: 2 });
  await hs.events.updateDefinition('purchase', { display_name: 'Purchase' });
  expect((await hs.events.listDefinitions()).data).toMatchObject([{ display_name: 'Purchase', count_30d: 2 }]);
  expect((await hs.events.getDefinition('purchase')).properties).toMatchObject([
    { key: 'currency', values: [{ value: 'EUR', count: 2 }] },
  ]);
}
