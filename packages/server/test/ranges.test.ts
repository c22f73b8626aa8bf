import { expect, test } from 'vitest';
import { select } from '../src/core/store.ts';
import { keyRanges } from '../src/db/ranges.ts';
import { seedUsers } from './large-data.ts';
import { testServer } from './support.ts';

test('key ranges cover a query once and in order, and let other work run between them', async () => {
  const scope = await (await testServer()).scope();
  await seedUsers(scope, 2000);
  const users = select(scope, 'users');
  const ids = [];
  let [parts, turns] = [0, 0];
  for await (const range of keyRanges(users, { columns: ['last_active_at', 'id'], descending: true })) {
    ids.push(...(await range.execute()).map(({ id }) => id));
    expect(turns).toBe(parts++);
    setImmediate(() => turns++);
  }
  expect(parts).toBeGreaterThan(2);
  expect(ids).toEqual(
    (await users.orderBy('last_active_at', 'desc').orderBy('id', 'desc').execute()).map(({ id }) => id),
  );
});
