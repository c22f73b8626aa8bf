import { expect, test } from 'vitest';
import { audienceServer, named } from './audience-support.ts';
import { user42 } from './support.ts';

test('an inbox has one item for each message, until it is archived or expires', async () => {
  const server = await audienceServer();
  await server.upsert('ada');
  for (const [en, inbox_ttl] of [['First'], ['Second'], ['Brief', 60]])
    await server.reached({ include_external_ids: ['user_42'] }, { contents: { en }, add_to_inbox: true, inbox_ttl });
  const list = (query) => server.call('inbox.list', { path: user42, query });
  const { data, unread_count } = await list();
  expect([data.map(({ body }) => body), unread_count]).toEqual([['Brief', 'Second', 'First'], 3]);
  const [brief, second, first] = data.map(({ id }) => ({ path: { ...user42, item_id: id } }));

  const read = await server.call('inbox.read', first);
  await server.clock.advance(61_000);
  expect(await server.call('inbox.read', first)).toEqual({ ...read, read: true });
  expect((await server.refusal('inbox.read', brief)).status).toBe(404);
  expect((await server.refusal('inbox.archive', { path: { ...first.path, ...named('ada') } })).status).toBe(404);
  expect(await list({ limit: 1 })).toMatchObject({ data: [{ body: 'Second' }], has_more: true, unread_count: 1 });

  for (const updated of [1, 0])
    expect(await server.call('inbox.readAll', { path: user42 })).toEqual({ updated, unread_count: 0 });
  await server.call('inbox.archive', second);
  expect((await list()).data).toEqual([read]);
  expect((await list({ include_archived: true })).data).toHaveLength(2);
});
