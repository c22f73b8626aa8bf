import { expect, test } from 'vitest';
import { audienceServer } from './audience-support.ts';

test('a suppressed address gets nothing until its entry expires or is removed', async () => {
  const server = await audienceServer();
  const suppress = (body) => server.call('suppressions.create', { body });
  const reached = () => server.reached({ include_external_ids: ['user_42'], channels: ['email', 'sms'] });
  const listed = async (query) =>
    (await server.call('suppressions.list', { query })).data.map(({ value_masked }) => value_masked);
  const { id } = await suppress({ channel: 'email', value: 'User_42@Example.com ' });
  const again = await suppress({
    channel: 'email',
    value: 'user_42@example.com',
    reason: 'complaint',
    note: 'By phone',
  });
  expect(again).toMatchObject({ id, reason: 'complaint', detail: { note: 'By phone' } });
  await suppress({
    channel: 'sms',
    value: '001 (202) 555-0142',
    expires_at: new Date(Date.now() + 600_000).toISOString(),
  });
  expect(await reached()).toEqual([]);

  expect(await listed({})).toEqual(['+12***42', 'u***@example.com']);
  for (const query of [{ value: '+1 202 555 0142' }, { channel: 'sms' }, { reason: 'manual' }])
    expect(await listed(query)).toEqual(['+12***42']);
  expect(await listed({ value: 'USER_42@example.com', reason: 'complaint' })).toEqual(['u***@example.com']);
  expect(
    (await server.refusal('suppressions.create', { body: { channel: 'sms', value: '555 0142' } })).message,
  ).toMatch(/country code/);

  await server.clock.advance(700_000);
  expect(await reached()).toEqual(['+12025550142']);
  await server.call('suppressions.remove', { path: { suppression_id: id } });
  expect(await reached()).toHaveLength(2);
});
