import type { Scope } from '../../core/scope.ts';
import { tryFind, update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { carryChoices } from '../preferences/choices.ts';
import { tryFindUser } from '../users/lookup.ts';
import { mergeUsers } from '../users/merge.ts';
import { createUser } from '../users/upsert.ts';
import { announceUser } from '../users/views.ts';
import { makeRoom } from './upsert.ts';

export interface Ownership {
  user: Row<'users'>;
  subscription: Row<'subscriptions'>;
}

async function moveToNewUser(
  scope: Scope,
  known: Row<'subscriptions'>,
  external_id: string | null,
): Promise<Ownership> {
  const user = await createUser(scope, { external_id });
  const subscription = await update(scope, 'subscriptions', known, { user_id: user.id });
  await announceUser(scope, 'user.created', user);
  return { user, subscription };
}

/**
 * A login: gives a locked subscription to the user with this external id. An anonymous owner becomes that user, by
 * taking the id or by a merge. From an identified owner, only the subscription moves.
 */
export async function setOwner(scope: Scope, known: Row<'subscriptions'>, external_id: string): Promise<Ownership> {
  const owner = known.user_id === null ? undefined : await tryFind(scope, 'users', known.user_id);
  if (owner?.external_id === external_id) return { user: owner, subscription: known };
  const named = await tryFindUser(scope, { label: 'external_id', value: external_id });
  if (owner?.external_id === null) {
    const user = await (named ? mergeUsers(scope, owner, named) : update(scope, 'users', owner, { external_id }));
    await announceUser(scope, 'user.updated', user);
    return { user, subscription: { ...known, user_id: user.id } };
  }
  if (!named) return moveToNewUser(scope, known, external_id);
  await makeRoom(scope, named, 1, 'external_id');
  const subscription = await update(scope, 'subscriptions', known, { user_id: named.id });
  await announceUser(scope, 'user.updated', named);
  return { user: named, subscription };
}

/** A logout: moves a locked subscription to a new anonymous user, who keeps the old owner's opt-outs and nothing else. */
export async function clearOwner(scope: Scope, known: Row<'subscriptions'>): Promise<Ownership> {
  const moved = await moveToNewUser(scope, known, null);
  if (known.user_id !== null) await carryChoices(scope, { id: known.user_id }, moved.user);
  return moved;
}
