import type { Task } from '../../background/worker.ts';
import type { Model } from '../../core/contract.ts';
import { isIn } from '../../db/expressions.ts';
import { insertAll } from '../../db/insert.ts';
import type { Db } from '../../db/schema.ts';
import { inTransaction } from '../../db/transaction.ts';
import { pickLanguage } from './language.ts';
import type { Rendered } from './tables.ts';

const BATCH = 500;

function render(content: Model<'Content'>, wanted: string | undefined): Rendered {
  const text = (map: Record<string, string> = {}): string | null =>
    map[pickLanguage(Object.keys(map), wanted) ?? ''] ?? null;
  return {
    language: pickLanguage(Object.keys(content.contents ?? {}), wanted) ?? null,
    title: text(content.headings),
    subtitle: text(content.subtitle),
    body: text(content.contents),
    url: content.url ?? null,
    data: content.data ?? {},
  };
}

async function sendDue(db: Db, now: string): Promise<boolean> {
  const locked = await db
    .selectFrom('deliveries')
    .select('id')
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(BATCH)
    .forUpdate()
    .skipLocked()
    .execute();
  if (locked.length === 0) return false;
  const ids = locked.map(({ id }) => id);
  const due = await db
    .selectFrom('deliveries as d')
    .innerJoin('messages as m', 'm.id', 'd.message_id')
    .innerJoin('subscriptions as s', 's.id', 'd.subscription_id')
    .leftJoin('users as u', 'u.id', 'd.user_id')
    .select(['d.id', 'd.app_id', 'd.message_id', 'd.subscription_id', 'd.user_id', 'd.channel'])
    .select(['m.content', 's.token as to', 's.device', 'u.external_id'])
    .where(isIn(db, 'd.id', ids))
    .execute();
  await insertAll(
    db,
    'outbox',
    due.map((row) => ({ ...row, rendered: render(row.content, row.device.locale), sent_at: now })),
  );
  const delivered = {
    status: 'delivered',
    provider: 'mock',
    attempt_count: 1,
    due_at: null,
    sent_at: now,
    delivered_at: now,
  } as const;
  await db
    .updateTable('deliveries')
    .set(delivered)
    .where(isIn(db, 'id', ids))
    .execute();

  const messageIds = due.map(({ message_id }) => message_id);
  const touched = db
    .selectFrom('messages')
    .select(['id', 'counts', 'started_at'])
    .where(isIn(db, 'id', messageIds));
  for (const { id, counts, started_at } of await touched.orderBy('id').forUpdate().execute()) {
    const sent = (counts.sent ?? 0) + messageIds.filter((other) => other === id).length;
    const finished = sent === counts.targeted;
    const progress = { counts: { ...counts, sent, delivered: sent }, started_at: started_at ?? now, updated_at: now };
    const status = finished
      ? ({ status: 'completed', completed_at: now } as const)
      : ({ status: 'processing' } as const);
    await db
      .updateTable('messages')
      .set({ ...progress, ...status })
      .where('id', '=', id)
      .execute();
  }
  return true;
}

/** Moves due deliveries to the outbox. Both change in one transaction, so each is sent exactly once. */
export const dispatch: Task = {
  name: 'dispatch',
  async nextDueAt({ db }) {
    const waiting = db.selectFrom('deliveries').select('due_at').where('due_at', 'is not', null);
    return (await waiting.orderBy('due_at').limit(1).executeTakeFirst())?.due_at ?? undefined;
  },
  async run(services) {
    const first = await dispatch.nextDueAt?.(services);
    const now = services.clock.now();
    return first !== undefined && first <= now && inTransaction(services.db, (db) => sendDue(db, now));
  },
};
