import type { Scope } from '../../core/scope.ts';
import { update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { carryChoices, forgetChoices } from '../preferences/choices.ts';
import { makeRoom } from '../subscriptions/upsert.ts';
import { checkCount, mergeProfile } from './limits.ts';
import { aliasesOf, announceUser, subscriptionsOf } from './views.ts';

/** Tables with one row for each user and key. Where both users have a key, the survivor's row stays. */
const keyedByUser = { aliases: 'label', inbox_items: 'message_id', segment_members: 'snapshot_id' } as const;

async function moveRows({ db }: Scope, from: string, to: string): Promise<void> {
  for (const [table, key] of Object.entries(keyedByUser) as [['aliases', 'label']]) {
    const taken = db.selectFrom(table).select(key).where('user_id', '=', to);
    await db.deleteFrom(table).where('user_id', '=', from).where(key, 'in', taken).execute();
    await db.updateTable(table).set({ user_id: to }).where('user_id', '=', from).execute();
  }
  for (const table of ['subscriptions', 'events', 'deliveries'] as const)
    await db.updateTable(table).set({ user_id: to }).where('user_id', '=', from).execute();
}

/** Folds one locked user into another, whose tags, properties and aliases win. Gives the survivor. */
export async function mergeUsers(scope: Scope, gone: Row<'users'>, kept: Row<'users'>): Promise<Row<'users'>> {
  await makeRoom(scope, kept, (await subscriptionsOf(scope.db, gone)).length, 'external_id');
  await moveRows(scope, gone.id, kept.id);
  checkCount('aliases', (await aliasesOf(scope.db, kept)).length);
  await carryChoices(scope, gone, kept, { optIns: true });
  await forgetChoices(scope, gone);
  const survivor = await update(scope, 'users', kept, {
    ...mergeProfile(gone, kept),
    session_count: kept.session_count + gone.session_count,
    usage_seconds: kept.usage_seconds + gone.usage_seconds,
    first_seen_at: gone.first_seen_at < kept.first_seen_at ? gone.first_seen_at : undefined,
    last_active_at: gone.last_active_at > kept.last_active_at ? gone.last_active_at : undefined,
  });
  const emptied = { merged_into: kept.id, external_id: null, tags: {}, properties: {} };
  await announceUser(scope, 'user.merged', await update(scope, 'users', gone, emptied));
  return survivor;
}
