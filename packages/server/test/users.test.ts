import { expect, test } from 'vitest';
import { tables } from '../src/db/schema.ts';
import { audienceServer, device, named, tagged } from './audience-support.ts';
import { seedUsers } from './large-data.ts';
import { user42 } from './support.ts';

const many = (count, from = 0) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`k${from + n}`, 'v']));

test('a patch merges keys, adds deltas and records purchases', async () => {
  const server = await audienceServer();
  await server.upsert('ada', { tags: { a: '1', b: '2' }, properties: { x: 1, y: { z: null } } });
  const deltas = { session_count: 2, session_time: 90, purchases: [{ sku: 'tea', amount: 2.5, count: 2 }] };
  const body = { tags: { a: null, constructor: 'c' }, properties: { x: null }, deltas };
  const user = await server.call('users.update', { path: named('ada'), body });
  expect([user.tags, user.properties]).toEqual([{ b: '2', constructor: 'c' }, { y: { z: null } }]);
  expect(user).toMatchObject({ session_count: 2, usage_seconds: 90 });
  await server.call('users.update', { path: named('ada'), body: { deltas: { session_count: -9 } } });
  const exported = await server.call('users.export', { path: named('ada') });
  expect(exported.user.session_count).toBe(0);
  expect(exported.events).toMatchObject([{ name: 'purchase', value: 5, properties: { sku: 'tea', count: 2 } }]);
  const huge = { deltas: { purchases: [{ sku: 'x', amount: 1e308, count: 9 }] } };
  expect((await server.refusal('users.update', { path: user42, body: huge })).status).toBe(400);
});

test('concurrent writes to one user all count', async () => {
  const server = await audienceServer();
  const each = (call) => Promise.all(Array.from({ length: 8 }, (_, n) => call(n)));
  await each((n) => server.upsert('ada', { tags: many(1, n), subscriptions: [device('shared')] }));
  await each(() => server.call('users.update', { path: named('ada'), body: { deltas: { session_count: 1 } } }));
  expect(await server.user('ada')).toMatchObject({ tags: many(8), session_count: 8, subscription_count: 1 });
});

test('an alias finds one user, and can be replaced and removed', async () => {
  const server = await audienceServer();
  const { id } = await server.upsert('ada', { identity: { crm: 'C/1' } });
  const add = (path, identity) => server.request('users.addAliases', { path, body: { identity } });
  expect((await add(user42, { crm: 'C/1' })).status).toBe(409);
  expect((await add(user42, { external_id: 'ada' })).status).toBe(409);
  expect((await add(user42, { hs_id: 'x' })).status).toBe(400);
  await add({ label: 'crm', value: 'C/1' }, { crm: 'C/2', external_id: 'lovelace' });
  const path = named('lovelace');
  expect(await server.call('users.getIdentity', { path })).toEqual({
    identity: { hs_id: id, external_id: 'lovelace', crm: 'C/2' },
  });
  for (const _ of [1, 2])
    expect((await server.call('users.removeAlias', { path: { ...path, alias_label: 'crm' } })).aliases).toEqual([]);
  expect((await server.refusal('users.removeAlias', { path: { ...path, alias_label: 'external_id' } })).status).toBe(
    400,
  );
  expect((await add(user42, { crm: 'C/2' })).status).toBe(200);
});

test('what one user can pile up is bounded', async () => {
  const server = await audienceServer();
  const refused = async (body) =>
    (await server.refusal('users.upsert', { body: { external_id: 'ada', ...body } })).message;
  await server.upsert('ada', { tags: many(1000), properties: many(1000) });
  expect(await refused({ tags: many(1, 1000) })).toMatch(/1001 tags/);
  expect(await refused({ properties: many(1, 1000) })).toMatch(/1001 properties/);
  expect(await refused({ properties: { k0: 'x'.repeat(140_000) } })).toMatch(/bytes/);
  for (let n = 0; n < 100; n += 20) await server.upsert('ada', { identity: many(20, n) });
  expect(await refused({ identity: many(1, 100) })).toMatch(/101 aliases/);
  expect((await server.user('ada')).aliases).toHaveLength(100);
});

test('a deletion leaves no trace of the person, and keeps the totals', async () => {
  const server = await audienceServer();
  const visitor = await server.anonymous({ tags: { name: 'Lovelace' } });
  const phone = await server.call('users.addSubscription', { path: visitor, body: device('lovelace-phone') });
  await server.reached({ include_subscription_ids: [phone.id] }, { add_to_inbox: true });
  const { id } = await server.upsert('ada', {
    identity: { crm: 'lovelace' },
    subscriptions: [{ channel: 'email', token: 'lovelace@example.com' }],
  });
  await server.call('subscriptions.setOwner', { path: { subscription_id: phone.id }, body: { external_id: 'ada' } });
  await server.call('events.send', {
    body: { events: [{ name: 'buy', subscription_id: phone.id, value: 3, properties: { by: 'Lovelace' } }] },
  });
  await server.call('preferences.createCategory', { body: { key: 'news', name: { en: 'News' } } });
  await server.call('preferences.setUser', {
    path: named('ada'),
    body: { preferences: [{ category: 'news', opted_in: false }] },
  });
  await server.call('segments.create', {
    body: { name: 'Frozen', definition: { all: [{ field: 'tag:name', op: 'exists' }] }, is_dynamic: false },
  });
  expect(await server.reached({ include_external_ids: ['ada'] })).toHaveLength(2);

  await server.call('users.delete', { path: named('ada') });

  for (const table of Object.keys(tables)) {
    const rows = JSON.stringify(await server.services.db.selectFrom(table).selectAll().execute());
    expect(rows, table).not.toMatch(new RegExp(`lovelace|${id}|${visitor.value}`, 'i'));
  }
  expect([await server.count('events'), await server.count('deliveries')]).toEqual([1, 3]);
  expect((await server.call('preferences.listCategories')).data[0].opted_out_users).toBe(0);
  expect(server.announced.at(-1)).toMatchObject({ type: 'user.deleted', user: { id, external_id: 'ada' } });
  expect((await server.refusal('users.delete', { path: named('ada') })).status).toBe(404);
});

test('a retried upsert neither shows nor brings back a deleted user', async () => {
  const server = await audienceServer();
  const body = { idempotency_key: 'signup-1', tags: { name: 'Lovelace' }, subscriptions: [device('lovelace')] };
  const { id } = await server.upsert('lovelace', body);
  await server.call('users.delete', { path: named('lovelace') });
  const replayed = await server.upsert('lovelace', body);
  expect(replayed.id).toBe(id);
  expect(JSON.stringify(replayed)).not.toMatch(/lovelace/i);
  expect(await server.count('users')).toBe(1);
});

test('a message that waits does not reach a user who was deleted meanwhile', async () => {
  const server = await audienceServer();
  const send_after = new Date(Date.now() + 60_000).toISOString();
  expect(await server.reached({ include_external_ids: ['user_42'] }, { send_after })).toEqual([]);
  await server.call('users.delete', { path: user42 });
  await server.clock.advance(120_000);
  expect(await server.outbox.list()).toEqual([]);
});

test('filtered walks visit each match once, in every order, while others are written', async () => {
  const server = await audienceServer();
  await seedUsers(await server.scope(), 3000);
  const expected = Array.from({ length: 30 }, (_, n) => `seed_${n * 100 + 7}`);
  for (const sort of ['created_at', '-created_at', 'last_active_at', '-last_active_at']) {
    for (const id of ['users.list', 'users.search']) {
      const seen = [];
      let cursor = null;
      do {
        const paging = { sort, limit: 11, ...(cursor && { cursor }) };
        const input =
          id === 'users.list'
            ? { query: { tag: 'bucket:7', ...paging } }
            : { body: { definition: tagged('bucket', 7), ...paging } };
        const page = await server.call(id, input);
        seen.push(...page.data);
        cursor = page.next_cursor;
        await server.upsert(`late_${sort}_${id}_${seen.length}`);
      } while (cursor);
      expect(seen.map(({ external_id }) => external_id).sort()).toEqual(expected.toSorted());
      const keys = seen.map((user) => (sort.endsWith('created_at') ? user.id : user.last_active_at + user.id));
      expect(sort.startsWith('-') ? keys.toReversed() : keys).toEqual(keys.toSorted());
    }
  }
});

test('the list searches ids and narrows by activity', async () => {
  const server = await audienceServer();
  const ada = await server.upsert('Ada_100%', { identity: { crm: 'ÇRM-77' }, tags: { url: 'https://a' } });
  const found = async (query) => (await server.call('users.list', { query })).data.map(({ id }) => id);
  for (const q of [ada.id, 'ada_', '0%', 'Çrm-7']) expect(await found({ q }), q).toEqual([ada.id]);
  expect(await found({ q: 'u_er' })).toEqual([]);
  expect(await found({ tag: 'url:https://a' })).toEqual([ada.id]);
  await server.clock.advance(3_600_000);
  const { id } = await server.call('users.update', { path: user42, body: { deltas: { session_count: 1 } } });
  const between = new Date(Date.now() + 1_800_000).toISOString();
  expect(await found({ last_active_after: between })).toEqual([id]);
  expect(await found({ last_active_before: between })).toEqual([ada.id]);
  expect((await server.refusal('users.list', { query: { tag: 'plan' } })).status).toBe(400);
});
