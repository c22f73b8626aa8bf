import { matching } from '../core/paging.ts';
import type { Db, Row } from '../db/schema.ts';
import type { Rendered } from '../resources/templates/render.ts';

export type OutboxEntry = Omit<Row<'outbox'>, 'rendered'> & Rendered;
export type OutboxFilter = Partial<
  Pick<OutboxEntry, 'app_id' | 'message_id' | 'user_id' | 'external_id' | 'channel' | 'to'>
>;

/** Oldest first. */
export async function listOutbox(db: Db, filter: OutboxFilter): Promise<OutboxEntry[]> {
  const rows = await matching(db.selectFrom('outbox').selectAll(), filter).orderBy('sent_at').orderBy('id').execute();
  return rows.map(({ rendered, ...entry }) => ({ ...entry, ...rendered }));
}
