import { createHash } from 'node:crypto';
import { transact } from '../src/core/scope.ts';
import { find } from '../src/core/store.ts';
import { mergeUsers } from '../src/resources/users/merge.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const fromNow = (server, ms) => new Date(server.services.clock.ms() + ms).toISOString();

/** A user with one iOS device, and that device's proof of ownership. */
export async function addUser(server, external_id, { test_device = false, ...fields } = {}) {
  const token = `token-of-${external_id}`;
  const body = { external_id, ...fields, subscriptions: [{ channel: 'ios_push', token }] };
  const user = await server.call('users.upsert', { body });
  const subscription_id = user.subscriptions[0].id;
  if (test_device)
    await server.services.db
      .updateTable('subscriptions')
      .set({ test_device })
      .where('id', '=', subscription_id)
      .execute();
  return { id: user.id, proof: { subscription_id, token_hash: createHash('sha256').update(token).digest('hex') } };
}

export const addSegment = async (server, tag, value) =>
  (
    await server.call('segments.create', {
      body: { name: `${tag} ${value}`, definition: { all: [{ field: `tags.${tag}`, op: 'eq', value }] } },
    })
  ).id;

/** Everything sent so far, as sorted lines of `user: text`. */
export const received = async (server) =>
  (await server.outbox.list()).map(({ external_id, body }) => `${external_id}: ${body}`).sort();

export async function merge(server, gone, kept) {
  await transact(await server.scope(), async (scope) =>
    mergeUsers(scope, await find(scope, 'users', gone.id), await find(scope, 'users', kept.id)),
  );
}
