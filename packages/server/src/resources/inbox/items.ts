import { type RawBuilder, sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { notFound } from '../../core/errors.ts';
import { type Paging, page } from '../../core/paging.ts';
import type { Scope } from '../../core/scope.ts';
import { tryFind, update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';

type User = { id: string };

const live = ({ now }: Scope, user: User): RawBuilder<boolean> =>
  sql`user_id = ${user.id} and (expires_at is null or expires_at > ${now})`;
const unread = sql<boolean>`read_at is null and archived_at is null`;

const withRead = (item: Row<'inbox_items'>): Model<'InboxItem'> => ({ ...item, read: item.read_at !== null });

export async function inboxPage(
  context: Scope & { operation: { id: string } },
  user: User,
  query: Paging & { include_archived?: boolean },
): Promise<Model<'InboxPage'>> {
  const items = context.db.selectFrom('inbox_items').where(live(context, user));
  const listed = query.include_archived ? items : items.where('archived_at', 'is', null);
  const result = await page(context, listed.selectAll(), query);
  const counted = await items.where(unread).select(sql<number>`count(*)`.as('unread_count')).executeTakeFirstOrThrow();
  return { ...result, ...counted, data: result.data.map(withRead) };
}

/** Sets `read_at` or `archived_at`, unless it is already set. */
export async function markItem(
  scope: Scope,
  user: User,
  id: string,
  stamp: 'read_at' | 'archived_at',
): Promise<Model<'InboxItem'>> {
  const item = await tryFind(scope, 'inbox_items', id);
  const expired = typeof item?.expires_at === 'string' && item.expires_at <= scope.now;
  if (!item || item.user_id !== user.id || expired) throw notFound(`${id} in this user's inbox`);
  return withRead(item[stamp] === null ? await update(scope, 'inbox_items', item, { [stamp]: scope.now }) : item);
}

export async function readAll(scope: Scope, user: User): Promise<Model<'InboxReadAll'>> {
  const items = scope.db.updateTable('inbox_items').set({ read_at: scope.now }).where(live(scope, user)).where(unread);
  return { updated: Number((await items.executeTakeFirst()).numUpdatedRows), unread_count: 0 };
}
