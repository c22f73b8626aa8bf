import { expect, test } from 'vitest';
import { defaultPlans } from '../src/core/plans.ts';
import { find } from '../src/core/store.ts';
import { invalidateSubscription } from '../src/resources/subscriptions/change.ts';
import { clearOwner } from '../src/resources/subscriptions/owner.ts';
import { audienceServer, device, named } from './audience-support.ts';
import { user42 } from './support.ts';

async function start() {
  const server = await audienceServer();
  return {
    ...server,
    add: (path, body) => server.call('users.addSubscription', { path, body }),
    patch: ({ id }, body) => server.call('subscriptions.update', { path: { subscription_id: id }, body }),
    login: ({ id }, external_id) =>
      server.call('subscriptions.setOwner', { path: { subscription_id: id }, body: { external_id } }),
    apply: (rule, { id }) => server.inside(async (scope) => rule(scope, await find(scope, 'subscriptions', id))),
  };
}

test('only an update ends an opt-out', async () => {
  const server = await start();
  const path = { token_type: 'Email', token: ' USER_42@Example.com' };
  const stopped = await server.call('subscriptions.updateByToken', { path, body: { status: 'unsubscribed' } });
  expect(stopped).toMatchObject({ status: 'unsubscribed', unsubscribe_reason: 'api' });
  expect(await server.patch(stopped, { status: 'unsubscribed' })).toEqual(stopped);
  expect(server.announced.filter(({ type }) => type === 'subscription.unsubscribed')).toHaveLength(1);
  const email = { channel: 'email', token: stopped.token };
  await server.upsert('user_42', { subscriptions: [email, { ...email, status: 'subscribed' }] });
  await server.apply(invalidateSubscription, stopped);
  await server.upsert('ada', { subscriptions: [{ ...email, status: 'subscribed' }] });
  await server.patch(stopped, { token: 'ada@example.com' });
  expect(await server.reached({ include_external_ids: ['ada'] })).toEqual([]);
  expect(await server.patch(stopped, { status: 'subscribed' })).toMatchObject({
    unsubscribed_at: null,
    unsubscribe_reason: null,
  });
  expect(await server.reached({ include_external_ids: ['ada'] })).toEqual(['ada@example.com']);
});

test('the status follows the device and the token', async () => {
  const server = await start();
  const phone = await server.add(user42, device('one', { device: { os: 'iOS', push_capable: false } }));
  expect([phone.status, (await server.patch(phone, { status: 'subscribed' })).status]).toEqual(['pending', 'pending']);
  expect(await server.patch(phone, { device: { push_capable: true } })).toMatchObject({
    status: 'subscribed',
    device: { os: 'iOS' },
  });
  await server.apply(invalidateSubscription, phone);
  expect((await server.add(user42, device('one'))).status).toBe('invalid');
  expect((await server.patch(phone, { token: 'two' })).status).toBe('subscribed');
  const path = { subscription_id: phone.id };
  expect((await server.refusal('subscriptions.update', { path, body: { token: 'demo-ios-token' } })).status).toBe(409);
  expect((await server.call('subscriptions.get', { path })).token).toBe('two');
  await server.call('subscriptions.delete', { path });
  expect(
    (await server.refusal('subscriptions.updateByToken', { path: { token_type: 'iOSPush', token: 'two' }, body: {} }))
      .status,
  ).toBe(404);
});

test('a login names, merges or leaves the owner', async () => {
  const server = await start();
  const first = await server.anonymous({ tags: { plan: 'free' } });
  const phone = await server.add(first, device('phone'));
  expect((await server.login(phone, 'ada')).user_id).toBe(first.value);

  const second = await server.anonymous({ tags: { plan: 'trial', city: 'London' } });
  const [tablet] = [await server.add(second, device('tablet')), await server.add(second, device('watch'))];
  await server.call('users.addAliases', { path: second, body: { identity: { crm: 'C2', shop: 'S2' } } });
  await server.call('users.addAliases', { path: first, body: { identity: { crm: 'C1' } } });
  await server.call('events.send', { body: { events: [{ name: 'browse', subscription_id: tablet.id }] } });
  for (const _ of [1, 2]) await server.login(tablet, 'ada');
  const { user, events } = await server.call('users.export', { path: named('ada') });
  expect(user).toMatchObject({ tags: { plan: 'free', city: 'London' }, subscription_count: 3 });
  expect(events).toHaveLength(1);
  expect(await server.call('subscriptions.getUserIdentity', { path: { subscription_id: tablet.id } })).toEqual({
    identity: { hs_id: first.value, external_id: 'ada', crm: 'C1', shop: 'S2' },
  });
  expect(server.announced.filter(({ type }) => type === 'user.merged')).toMatchObject([
    { user: { id: second.value, merged_into: first.value } },
  ]);
  expect((await server.call('users.list')).data).toHaveLength(2);

  await server.login(tablet, 'grace');
  await server.login(phone, 'grace');
  expect([(await server.user('ada')).subscription_count, (await server.user('grace')).subscription_count]).toEqual([
    1, 2,
  ]);
});

test.each(['login', 'upsert', 'logout'])('an opt-out from a category survives a %s', async (how) => {
  const server = await start();
  await server.call('preferences.createCategory', { body: { key: 'news', name: { en: 'News' } } });
  const choose = (path, choice) =>
    server.call('preferences.setUser', { path, body: { preferences: [{ category: 'news', ...choice }] } });
  const visitor = await server.anonymous();
  const phone = await server.add(visitor, device('phone'));
  await choose(visitor, { opted_in: false });
  await choose(user42, { opted_in: true, channel: 'ios_push' });
  if (how === 'login') await server.login(phone, 'user_42');
  else if (how === 'upsert') await server.add(user42, device('phone'));
  else await server.apply(clearOwner, phone);
  const target = { include_subscription_ids: [phone.id] };
  expect(await server.reached(target, { category: 'news' })).toEqual([]);
  expect(await server.reached(target)).toEqual(['phone']);
});

test('dead tokens make way at the limit of a user, and live ones do not', async () => {
  const server = await start();
  for (let batch = 0; batch < 10; batch++)
    await server.upsert('ada', { subscriptions: Array.from({ length: 20 }, (_, n) => device(`${batch}-${n}`)) });
  const refusal = await server.refusal('users.addSubscription', { path: named('ada'), body: device('extra') });
  expect(refusal.message).toMatch(/201 subscriptions/);
  await server.apply(invalidateSubscription, await server.add(named('ada'), device('3-3')));
  await server.add(named('ada'), device('extra'));
  const tokens = (await server.user('ada')).subscriptions.map(({ token }) => token);
  expect([tokens.length, tokens.includes('3-3')]).toEqual([200, false]);
});

test('the last place under the subscriber quota goes to one request', async () => {
  const server = await start();
  server.services.settings.plans = { ...defaultPlans, enterprise: { ...defaultPlans.enterprise, subscribers: 6 } };
  const attempts = [1, 2, 3, 4].map((n) =>
    server.request('users.upsert', { body: { external_id: `u${n}`, subscriptions: [device(`t${n}`)] } }),
  );
  expect((await Promise.all(attempts)).map(({ status }) => status).sort()).toEqual([201, 429, 429, 429]);
  const spare = await server.add(user42, device('spare', { status: 'unsubscribed' }));
  const resume = { path: { subscription_id: spare.id }, body: { status: 'subscribed' } };
  expect(await server.refusal('subscriptions.update', resume)).toMatchObject({
    code: 'HS_QUOTA_EXCEEDED',
    details: { limit: 6, used: 6 },
  });
  await server.patch(await server.add(user42, device('demo-ios-token')), { status: 'unsubscribed' });
  expect((await server.call('subscriptions.update', resume)).status).toBe('subscribed');
});
