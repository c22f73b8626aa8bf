import type { BodyOf, Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { emit } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { create, update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { upsertSubscription } from '../subscriptions/upsert.ts';
import { setAliases } from './aliases.ts';
import { mergeProfile, type ProfilePatch } from './limits.ts';
import { tryFindUser } from './lookup.ts';
import { userDetail } from './views.ts';

/** Announces nothing: the caller does, once the user has their subscriptions. */
export function createUser(
  scope: Scope,
  fields: Pick<Row<'users'>, 'external_id'> & ProfilePatch,
): Promise<Row<'users'>> {
  const { now } = scope;
  return create(scope, 'users', 'usr', {
    external_id: fields.external_id,
    ...mergeProfile(undefined, fields),
    session_count: 0,
    usage_seconds: 0,
    first_seen_at: now,
    last_active_at: now,
  });
}

export async function upsertUser(scope: Scope, input: BodyOf<'users.upsert'>): Promise<Model<'UserDetail'>> {
  const { external_id = input.external_id, ...aliases } = input.identity ?? {};
  if (external_id === undefined) throw invalid('external_id', 'is required, here or in identity');
  if (external_id !== (input.external_id ?? external_id))
    throw invalid('identity.external_id', 'differs from external_id');

  const known = await tryFindUser(scope, { label: 'external_id', value: external_id });
  const { tags, properties } = input;
  const user = await (known
    ? update(scope, 'users', known, mergeProfile(known, input))
    : createUser(scope, { external_id, tags, properties }));
  await setAliases(scope, user, aliases);
  for (const [index, subscription] of (input.subscriptions ?? []).entries()) {
    await upsertSubscription(scope, user, subscription, `subscriptions.${index}.token`);
  }
  const detail = await userDetail(scope, user);
  await emit(scope, known ? 'user.updated' : 'user.created', () => [{ user: detail }]);
  return detail;
}
