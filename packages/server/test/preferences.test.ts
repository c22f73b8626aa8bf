import { expect, test } from 'vitest';
import { audienceServer } from './audience-support.ts';
import { user42 } from './support.ts';

const target = { include_external_ids: ['user_42'], channels: ['email', 'sms'] };
const [email, sms] = ['user_42@example.com', '+12025550142'];

test('a choice for a channel beats one for all, which beats the default', async () => {
  const server = await audienceServer();
  const { id } = await server.call('preferences.createCategory', {
    body: { key: 'news', name: { en: 'News' }, default_opted_in: false },
  });
  const choose = (choice) =>
    server.call('preferences.setUser', { path: user42, body: { preferences: [{ category: 'news', ...choice }] } });
  const reached = () => server.reached(target, { category: 'news' });
  expect((await server.call('preferences.getUser', { path: user42 })).data).toMatchObject([
    { opted_in: false, explicit: false },
  ]);
  expect(await reached()).toEqual([]);
  await server.call('preferences.updateCategory', { path: { category_id: id }, body: { channels: ['email'] } });
  expect(await reached()).toEqual([sms]);
  await choose({ opted_in: false });
  expect(await reached()).toEqual([]);
  await choose({ opted_in: true });
  const chosen = await choose({ opted_in: false, channel: 'sms' });
  expect(chosen.data).toMatchObject([
    { channel: null, opted_in: true, source: 'api' },
    { channel: 'sms', opted_in: false },
  ]);
  expect(chosen.categories[0].opted_out_users).toBe(1);
  expect(await choose({ opted_in: false, channel: 'sms' })).toEqual(chosen);
  expect(await reached()).toEqual([email]);
  expect((await choose({ opted_in: true, channel: 'sms' })).categories[0].opted_out_users).toBe(0);
});

test('categories have one key each, and take their choices with them', async () => {
  const server = await audienceServer();
  const create = (key, position) =>
    server.request('preferences.createCategory', { body: { key, name: { en: key }, position } });
  const news = (await create('news', 2)).body;
  await create('offers', 1);
  expect((await create('news')).status).toBe(409);
  expect((await server.call('preferences.listCategories')).data.map(({ key }) => key)).toEqual(['offers', 'news']);
  const optOut = (...keys) => ({
    path: user42,
    body: { preferences: keys.map((category) => ({ category, opted_in: false })) },
  });
  expect((await server.refusal('preferences.setUser', optOut('news', 'nwes'))).status).toBe(404);
  await server.call('preferences.setUser', optOut('news', 'news', 'offers'));

  await server.reached(target, { category: 'news', send_after: new Date(Date.now() + 60_000).toISOString() });
  await server.call('preferences.deleteCategory', { path: { category_id: news.id } });
  await server.clock.advance(120_000);
  expect(await server.count('preferences')).toBe(1);
  expect(await server.outbox.list()).toEqual([]);
});
