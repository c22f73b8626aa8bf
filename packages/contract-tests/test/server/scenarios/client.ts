// What an app on a device calls. These operations are outside the SDK.
import { generateKeyPairSync } from 'node:crypto';
import { createIdentityToken, identityHash } from '@pushizo/node';
import { expect } from 'vitest';
import { exampleOf, tokenHash } from '../tenant.ts';
import { gone } from './support.ts';

const ann = ['external_id', 'ann'] as const;
const token_hash = tokenHash('phone');

/** A device that is logged in as Ann. Its calls carry its ids and proofs, wherever the operation takes them. */
async function annsPhone({ http, server }) {
  const { subscription_id } = await http.call('client.registerSubscription', {
    body: { channel: 'ios_push', token: 'phone' },
  });
  const proof = { subscription_id, token_hash, identity_hash: identityHash(server.sdkSecret, 'ann') };
  const { user_id } = await http.call('client.login', { path: proof, body: { ...proof, external_id: 'ann' } });
  const path = { subscription_id, user_id };
  return {
    ...path,
    proof,
    ask: (name, more = {}) => http.call(`client.${name}`, { path: { ...path, ...more }, query: proof }),
    tell: (name, body = {}, more = {}) =>
      http.call(`client.${name}`, { path: { ...path, ...more }, body: { ...proof, ...body } }),
  };
}

export async function device(context) {
  const { hs, http, server } = context;
  expect(await http.call('client.getConfig')).toMatchObject({ app_id: server.appId, name: 'Demo app' });
  const { ask, tell, proof, subscription_id } = await annsPhone(context);
  await tell('updateUser', { tags: { plan: 'team' } });
  await tell('recordSession', { app_version: '3.2.0' });
  await tell('addAliases', { identity: { crm_id: 'C-1', shop_id: 'S-1' } });
  await ask('removeAlias', { label: 'shop_id' });
  await tell('sendEvents', { events: [{ name: 'purchase', ...proof }] });
  const { user, events } = await hs.users.export(...ann);
  expect(user).toMatchObject({ tags: { plan: 'team' }, session_count: 1, aliases: [{ label: 'crm_id' }] });
  expect(events).toContainEqual(expect.objectContaining({ name: 'purchase', source: 'sdk' }));
  expect(await tell('reportErrors', exampleOf('client.reportErrors'))).toEqual({ accepted: 1 });

  await tell('updateSubscription', { opted_in: false });
  expect(await hs.subscriptions.get(subscription_id)).toMatchObject({
    status: 'unsubscribed',
    device: { app_version: '3.2.0' },
  });
  await tell('logout');
  expect((await hs.users.getByAlias(...ann)).subscriptions).toEqual([]);
  await ask('deleteSubscription');
  await gone(hs.subscriptions.get(subscription_id));
}

export async function receiving(context) {
  const { hs, send } = context;
  const { ask, tell } = await annsPhone(context);
  await hs.preferences.createCategory({ key: 'offers', name: { en: 'Offers' } });
  const offer = { target: { include_external_ids: ['ann'] }, category: 'offers', add_to_inbox: true };
  const [[opened], [dismissed]] = [await send(offer), await send(offer), await send(offer)];
  await tell('deliveryReceived', {}, { delivery_id: opened.id });
  expect((await hs.notifications.get(opened.message_id)).counts).toEqual({ targeted: 1, sent: 1, delivered: 1 });
  await tell('deliveryOpened', {}, { delivery_id: opened.id });
  await tell('deliveryDismissed', {}, { delivery_id: dismissed.id });
  expect((await hs.notifications.get(opened.message_id)).counts).toMatchObject({ opened: 1 });
  expect((await hs.notifications.get(dismissed.message_id)).counts).not.toHaveProperty('opened');

  const { data } = await ask('listInbox');
  await tell('readInboxItem', {}, { item_id: data[0].id });
  await ask('archiveInboxItem', { item_id: data[1].id });
  expect((await hs.inbox.list(...ann)).data).toMatchObject([{ read: true }, { id: data[2].id }]);
  await tell('readAllInbox');
  expect(await ask('listInbox')).toMatchObject({ unread_count: 0 });

  await tell('setPreferences', { preferences: [{ category: 'offers', opted_in: false }] });
  expect((await ask('getPreferences')).data).toContainEqual(
    expect.objectContaining({ opted_in: false, source: 'sdk' }),
  );
  expect(await send(offer)).toEqual([]);
}

export async function inAppMessages(context) {
  const { hs } = context;
  const { ask, tell } = await annsPhone(context);
  const { id } = await hs.inAppMessages.create(exampleOf('inAppMessages.create'));
  expect((await ask('listInApp')).data).toEqual([]);
  await hs.inAppMessages.update(id, { priority: 70 });
  await hs.inAppMessages.setStatus(id, { status: 'active' });
  expect((await ask('listInApp')).data).toMatchObject([{ id, priority: 70 }]);
  await tell('recordInAppEvent', { type: 'impression' }, { message_id: id });
  await tell('recordInAppEvent', { type: 'click', button_id: 'allow' }, { message_id: id });
  expect((await ask('listInApp')).data).toEqual([]);
  expect((await hs.inAppMessages.list()).data).toMatchObject([{ id, stats: { impressions: 1, clicks: 1 } }]);
  expect(await hs.inAppMessages.get(id)).toMatchObject({ status: 'active' });
  await hs.inAppMessages.delete(id);
  await gone(hs.inAppMessages.get(id));
}

export async function identityKeys({ hs, http, server }) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  await hs.apps.update({ identity_verification_mode: 'jwt' });
  const key = await hs.identityKeys.create({ public_key_pem: publicKey.export({ type: 'spki', format: 'pem' }) });
  const token = createIdentityToken({ privateKey, kid: key.kid, appId: server.appId, externalId: 'ann' });
  const register = {
    headers: { authorization: `Bearer ${token}` },
    body: { channel: 'ios_push', token: 'phone', user: { external_id: 'ann' } },
  };
  expect(await http.call('client.registerSubscription', register)).toMatchObject({ external_id: 'ann' });
  await hs.identityKeys.revoke(key.id);
  expect((await hs.identityKeys.list()).data).toMatchObject([{ id: key.id, revoked_at: expect.any(String) }]);
  expect(await http.refusal('client.registerSubscription', register)).toMatchObject({ status: 403 });
}
