import type { Scope } from '../../core/scope.ts';
import { insertAll } from '../../db/insert.ts';
import type { NewRow } from '../../db/schema.ts';

export type NewInboxItem = Omit<NewRow<'inbox_items'>, 'id' | 'app_id' | 'created_at'>;

/** A user gets one item for each message: the first one given. */
export function addToInbox({ db, app, now, newId }: Scope, items: NewInboxItem[]): Promise<void> {
  const rows = items.map((item) => ({ ...item, id: newId('inb'), app_id: app.id, created_at: now }));
  return insertAll(db, 'inbox_items', rows, { skipDuplicates: true });
}
