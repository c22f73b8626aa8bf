import { createHash, createHmac, generateKeyPairSync } from 'node:crypto';
import { createIdentityToken } from '@pushizo/node';
import { expect, test } from 'vitest';
import { DAY } from '../src/core/time.ts';
import { hello, testServer, user42 } from './support.ts';

const digest = (token) => createHash('sha256').update(token).digest('hex');

async function withDevice() {
  const server = await testServer();
  const { sdk_secret } = (await server.scope()).app;
  const hashOf = (externalId) => createHmac('sha256', sdk_secret).update(externalId).digest('hex');
  const register = (body) => server.request('client.registerSubscription', { body: { channel: 'ios_push', ...body } });
  const { subscription_id, user_id } = (await register({ token: 'phone', user: { tags: { seen: 'ad' } }, unknown: 1 }))
    .body;
  const proof = { token_hash: digest('phone') };
  const login = (body, headers) =>
    server.request('client.login', {
      path: { subscription_id },
      body: { ...proof, external_id: 'user_42', ...body },
      headers,
    });
  return { server, hashOf, register, login, subscription_id, user_id, proof };
}

test('the config mirrors the settings', async () => {
  const server = await testServer();
  await server.call('apps.update', { body: { settings: { inApp: { minIntervalSeconds: 9 } } } });
  expect(await server.call('client.getConfig')).toMatchObject({
    identity_verification_required: true,
    in_app: { min_interval_seconds: 9 },
  });
});

test('a device registers once, logs in with proof, and logs out to a new user', async () => {
  const { server, hashOf, register, login, subscription_id, user_id, proof } = await withDevice();
  expect((await register({ token: 'phone' })).body).toMatchObject({ subscription_id, user_id, created: false });
  expect((await register({ token: 'other', user: { external_id: 'user_42' } })).status).toBe(403);
  expect((await login({ identity_hash: hashOf('someone else') })).status).toBe(403);
  expect((await login({ identity_hash: hashOf('user_42'), token_hash: digest('wrong') })).status).toBe(403);
  expect((await login({ identity_hash: hashOf('user_42') })).body.tags).toEqual({ seen: 'ad', plan: 'pro' });
  expect(await server.call('client.logout', { path: { subscription_id }, body: proof })).toMatchObject({
    external_id: null,
    tags: {},
  });
  expect((await server.call('users.getByAlias', { path: user42 })).subscription_count).toBe(5);
});

test('a subscription changes only with proof, and registering again does not undo an opt-out', async () => {
  const { server, register, subscription_id, proof } = await withDevice();
  const path = { subscription_id };
  expect((await server.refusal('client.updateSubscription', { path, body: { opted_in: false } })).status).toBe(403);
  const changed = await server.call('client.updateSubscription', {
    path,
    body: { ...proof, token: 'new', opted_in: false },
  });
  expect(changed).toMatchObject({ id: subscription_id, token: 'new', unsubscribe_reason: 'user_opt_out' });
  expect((await register({ token: 'new' })).body.status).toBe('unsubscribed');
  expect((await server.refusal('client.deleteSubscription', { path, query: proof })).status).toBe(403);
  await server.call('client.deleteSubscription', { path, query: { token_hash: digest('new').toUpperCase() } });
  expect((await server.refusal('subscriptions.get', { path })).status).toBe(404);
});

test("knowing an address opens nothing of an identified user, nor an anonymous user's devices", async () => {
  const { server, hashOf, register, subscription_id, proof } = await withDevice();
  const email = (await server.call('users.getByAlias', { path: user42 })).subscriptions.find(
    ({ channel }) => channel === 'email',
  );
  const guess = { subscription_id: email.id, token_hash: digest(email.token) };
  const own = await register({ channel: 'email', token: 'a@example.com', user: { subscription_id, ...proof } });
  const attempts = [
    await server.request('client.getPreferences', { query: guess }),
    await register({ token: 'intruder', user: guess }),
    await register({ channel: 'email', token: email.token }),
    await register({ channel: 'email', token: email.token, user: { external_id: 'x', identity_hash: hashOf('x') } }),
    await register({
      token: 'intruder',
      user: { subscription_id: own.body.subscription_id, token_hash: digest('a@example.com') },
    }),
  ];
  expect([own.status, ...attempts.map(({ status }) => status)]).toEqual([200, 403, 403, 403, 403, 403]);
  await server.call('client.getPreferences', {
    query: { subscription_id: email.id, identity_hash: hashOf('user_42') },
  });
});

test('an identity token counts only in its mode, for its user and app, while it and its key live', async () => {
  const { server, hashOf, login } = await withDevice();
  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const key = await server.call('identityKeys.create', {
    body: { kid: 'k', public_jwk: pair.publicKey.export({ format: 'jwk' }) },
  });
  const privateKey = pair.privateKey.export({ type: 'pkcs8', format: 'pem' });
  const attempt = async (fields) => {
    const token = await createIdentityToken({
      privateKey,
      kid: 'k',
      appId: server.appId,
      externalId: 'user_42',
      ...fields,
    });
    return (await login({}, { authorization: `Bearer ${token}` })).status;
  };
  expect(await attempt()).toBe(403);
  await server.call('apps.update', { body: { identity_verification_mode: 'jwt' } });
  expect((await login({ identity_hash: hashOf('user_42') })).status).toBe(403);
  for (const fields of [{ externalId: 'x' }, { appId: 'app_x' }, { kid: 'x' }, { now: Date.now() - DAY }])
    expect(await attempt(fields)).toBe(403);
  expect(await attempt()).toBe(200);
  await server.call('identityKeys.revoke', { path: { key_id: key.id } });
  expect(await attempt()).toBe(403);
});

test('profiles, aliases, sessions and events reach the user', async () => {
  const { server, subscription_id, user_id, proof } = await withDevice();
  const path = { user_id };
  const other = await server.call('users.getByAlias', { path: user42 });
  expect((await server.refusal('client.updateUser', { path: { user_id: other.id }, body: { tags: {} } })).status).toBe(
    403,
  );
  await server.call('client.updateUser', { path, body: { tags: { seen: null, a: '1' } } });
  await server.call('client.addAliases', { path, body: { identity: { crm: 'c', old: 'o' } } });
  expect((await server.call('client.removeAlias', { path: { user_id, label: 'old' } })).identity).toEqual({
    hs_id: user_id,
    crm: 'c',
  });
  await server.call('client.recordSession', { body: { subscription_id, ...proof } });
  await server.call('client.recordSession', { body: { subscription_id, ...proof, duration_seconds: 40 } });
  const send = (...events) => server.request('client.sendEvents', { body: { events } });
  expect((await send({ name: 'a', subscription_id, ...proof }, { name: 'b', external_id: 'user_42' })).status).toBe(
    403,
  );
  expect((await send({ name: 'a', user_id: other.id })).status).toBe(400);
  expect((await send({ name: 'a', subscription_id, ...proof })).body).toEqual({ accepted: 1 });
  expect(await server.call('users.export', { path: { label: 'crm', value: 'c' } })).toMatchObject({
    user: { tags: { a: '1' }, session_count: 1, usage_seconds: 40 },
    events: [{ name: 'a', source: 'sdk' }],
  });
});

test('receipts, the inbox and preferences have their effects', async () => {
  const { server, subscription_id, user_id, proof } = await withDevice();
  await server.call('preferences.createCategory', { body: { key: 'news', name: { en: 'News' } } });
  const body = {
    ...hello,
    target: { include_subscription_ids: [subscription_id] },
    add_to_inbox: true,
    category: 'news',
  };
  const { id: message_id } = await server.call('notifications.create', { body });
  await server.call('notifications.create', { body });
  const path = { delivery_id: (await server.outbox.list({ message_id }))[0].id };
  await server.call('client.deliveryReceived', { path });
  await server.call('client.deliveryDismissed', { path });
  await server.call('client.deliveryOpened', { path, body: { button_id: 'b' } });
  expect((await server.call('notifications.get', { path: { message_id } })).counts).toMatchObject({
    delivered: 1,
    opened: 1,
    clicked: 1,
  });

  const auth = { subscription_id, ...proof };
  const inbox = await server.call('client.listInbox', { path: { user_id }, query: auth });
  expect((await server.refusal('client.listInbox', { path: { user_id: 'usr_other' }, query: auth })).status).toBe(403);
  const item = { user_id, item_id: inbox.data[0].id };
  expect((await server.call('client.readInboxItem', { path: item, body: auth })).read).toBe(true);
  expect(await server.call('client.readAllInbox', { path: { user_id }, body: auth })).toEqual({
    updated: 1,
    unread_count: 0,
  });
  await server.call('client.archiveInboxItem', { path: item, query: auth });
  expect((await server.call('client.listInbox', { path: { user_id }, query: auth })).data).toHaveLength(1);

  await server.call('client.setPreferences', {
    body: { ...auth, preferences: [{ category: 'news', opted_in: false }] },
  });
  expect((await server.call('client.getPreferences', { query: auth })).data).toMatchObject([
    { opted_in: false, source: 'sdk' },
  ]);
  await server.call('notifications.create', { body });
  expect(await server.outbox.list()).toHaveLength(2);
});

test('error reports are stored, and have a narrow limit of their own', async () => {
  const server = await testServer();
  const { headers } = await server.request('client.reportErrors', {
    body: { errors: [{ platform: 'web', message: 'Oops' }] },
  });
  expect([headers['x-ratelimit-limit'], await server.count('client_errors')]).toEqual(['20', 1]);
});

test('only allowed origins may call', async () => {
  const server = await testServer();
  const from = async (origin, method) => {
    const { status, headers } = await fetch(`${server.url}/sdk/v1/apps/${server.appId}/config`, {
      method,
      headers: { origin },
    });
    return [status, headers.get('access-control-allow-origin')];
  };
  expect(await from('https://a.example', 'GET')).toEqual([200, 'https://a.example']);
  await server.call('apps.update', { body: { settings: { allowedOrigins: ['https://b.example/'] } } });
  expect(await from('https://b.example', 'OPTIONS')).toEqual([204, 'https://b.example']);
  expect([await from('https://a.example', 'OPTIONS'), await from('https://a.example', 'GET')]).toEqual([
    [403, null],
    [403, null],
  ]);
});
