import { expect } from 'vitest';
import { gone, user42 } from './support.ts';

export async function users({ hs }) {
  const ann = ['external_id', 'ann'] as const;
  const { id } = await hs.users.upsert({ external_id: 'ann', tags: { plan: 'free', trial: 'yes' } });
  await hs.users.update(...ann, { tags: { plan: 'team', trial: null }, deltas: { session_count: 2 } });
  expect(await hs.users.getByAlias(...ann)).toEqual(
    expect.objectContaining({ id, tags: { plan: 'team' }, session_count: 2 }),
  );
  expect((await hs.users.list({ tag: 'plan:team' })).data).toMatchObject([{ id }]);
  const definition = { all: [{ field: 'tag:plan', op: 'neq', value: 'team' }] };
  expect((await hs.users.search({ definition })).data).toMatchObject([{ external_id: 'user_42' }]);

  await hs.users.addAliases(...ann, { identity: { crm_id: 'C-1' } });
  expect((await hs.users.getIdentity('crm_id', 'C-1')).identity).toMatchObject({ hs_id: id, external_id: 'ann' });
  await hs.users.removeAlias(...ann, 'crm_id');
  await gone(hs.users.getByAlias('crm_id', 'C-1'));

  await hs.users.addSubscription(...ann, { channel: 'email', token: 'ann@example.com' });
  expect((await hs.users.export(...ann)).user.subscriptions).toMatchObject([{ token: 'ann@example.com' }]);
  await hs.users.delete(...ann);
  await gone(hs.users.getByAlias('hs_id', id));
}

export async function subscriptions({ hs, send }) {
  const { id } = await hs.users.addSubscription(...user42, { channel: 'ios_push', token: 'tablet' });
  await hs.subscriptions.update(id, { device: { model: 'iPad' } });
  await hs.subscriptions.setOwner(id, { external_id: 'ann' });
  expect((await hs.subscriptions.getUserIdentity(id)).identity.external_id).toBe('ann');
  expect(await send({ target: { include_external_ids: ['ann'] } })).toMatchObject([{ to: 'tablet' }]);

  await hs.subscriptions.updateByToken('ios_push', 'tablet', { status: 'unsubscribed' });
  expect(await hs.subscriptions.get(id)).toMatchObject({ status: 'unsubscribed', device: { model: 'iPad' } });
  expect(await send({ target: { include_external_ids: ['ann'] } })).toEqual([]);
  await hs.subscriptions.delete(id);
  await gone(hs.subscriptions.get(id));
}

export async function inbox({ hs, send }) {
  for (const text of ['One', 'Two', 'Three']) await send({ contents: { en: text }, add_to_inbox: true });
  const { data, unread_count } = await hs.inbox.list(...user42);
  expect([unread_count, data.map(({ body }) => body)]).toEqual([3, ['Three', 'Two', 'One']]);
  expect(await hs.inbox.read(...user42, data[0].id)).toMatchObject({ read: true });
  await hs.inbox.archive(...user42, data[1].id);
  expect(await hs.inbox.readAll(...user42)).toEqual({ updated: 1, unread_count: 0 });
  expect((await hs.inbox.list(...user42)).data).toMatchObject([{ body: 'Three' }, { body: 'One', read: true }]);
}
