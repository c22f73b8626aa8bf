import { flatDocument } from '@pushizo/openapi';
import { invalid } from '../core/errors.ts';
import { matching } from '../core/paging.ts';
import type { Db, Row } from '../db/schema.ts';
import { tables } from '../db/schema.ts';
import type { OutboxEntry, OutboxFilter } from './types.ts';

const channels = flatDocument.components.schemas.Channel?.enum ?? [];

export const outboxEntry = ({ rendered, ...entry }: Row<'outbox'>): OutboxEntry => ({ ...entry, ...rendered });

/** Oldest first. A misspelt filter is refused, as an empty list could make a test pass by mistake. */
export async function listOutbox(db: Db, filter: OutboxFilter): Promise<OutboxEntry[]> {
  const unknown = Object.keys(filter).find((name) => !Object.hasOwn(tables.outbox.columns, name));
  if (unknown) throw invalid(unknown, 'is not a filter of the outbox');
  if (filter.channel && !channels.includes(filter.channel))
    throw invalid('channel', `must be one of ${channels.join(', ')}`);
  const rows = matching(db.selectFrom('outbox').selectAll(), filter as Partial<Row<'outbox'>>);
  return (await rows.orderBy('sent_at').orderBy('id').execute()).map(outboxEntry);
}
