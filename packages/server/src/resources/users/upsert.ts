import type { BodyOf, Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { emit } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { update } from '../../core/store.ts';
import { insert } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';
import { upsertSubscription } from '../subscriptions/upsert.ts';
import { setAliases } from './aliases.ts';
import { mergeProfile, type ProfilePatch } from './limits.ts';
import { tryFindUser } from './lookup.ts';
import { userDetail } from './views.ts';

type UserFields = Pick<Row<'users'>, 'external_id'> & ProfilePatch;

export function newUser({ app, now, newId }: Scope, fields: UserFields): Row<'users'> {
  const times = { first_seen_at: now, last_active_at: now, created_at: now, updated_at: now };
  const blank = { merged_into: null, session_count: 0, usage_seconds: 0 };
  return {
    id: newId('usr'),
    app_id: app.id,
    external_id: fields.external_id,
    ...mergeProfile(undefined, fields),
    ...blank,
    ...times,
  };
}

/** Announces nothing: the caller does, once the user has their subscriptions. */
export const createUser = (scope: Scope, fields: UserFields): Promise<Row<'users'>> =>
  insert(scope.db, 'users', newUser(scope, fields));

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
