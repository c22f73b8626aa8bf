// Turns events into deliveries, in the transaction that caused them.
import type { Listener } from '../../core/events.ts';
import { present } from '../../core/present.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { after, SECOND } from '../../core/time.ts';
import { insertAll } from '../../db/insert.ts';
import { prepared } from '../../db/prepared.ts';
import type { NewRow } from '../../db/schema.ts';
import type { Delivery } from './attempt.ts';

/** How long an event waits for others to share its batch. */
export const BATCH_WINDOW_MS = SECOND;

export type Event = Pick<Delivery, 'event_id' | 'event_type' | 'subject_id' | 'body'>;

const eventSchema = { $ref: '#/components/schemas/WebhookEvent' };

/** The first field of an event's data is its subject, or the subject's id. */
function subjectOf(data: object): string | null {
  const [subject] = Object.values(data);
  return typeof subject === 'string' ? subject : (subject?.id ?? null);
}

export function newEvent({ app, now, newId }: Scope, type: string, data: object): Event {
  const id = newId('whe');
  const shown = present(eventSchema, { id, type, created_at: now, app_id: app.id, data }) as { data: object };
  return { event_id: id, event_type: type, subject_id: subjectOf(shown.data), body: JSON.stringify(shown) };
}

const enabledWebhooks = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom('webhooks')
    .select(['id', 'events', 'event_filters', 'batch'])
    .where('app_id', '=', id)
    .where('status', '<>', 'disabled'),
);

export const enqueue: Listener = async (scope, type, load) => {
  const { db, app, now, newId } = scope;
  if (!app.webhook_events.includes(type)) return;
  const listening = (await enabledWebhooks(db, app)).filter(({ events }) => events.includes(type));
  if (listening.length === 0) return;
  const batchDue = after(now, BATCH_WINDOW_MS);
  const rows: NewRow<'webhook_deliveries'>[] = [];
  for (const data of await load()) {
    const name = type === 'event.received' ? (data as { event: { name: string } }).event.name : undefined;
    let event: Event | undefined;
    for (const { id, batch, event_filters } of listening) {
      if (name && event_filters.event_names?.length && !event_filters.event_names.includes(name)) continue;
      event ??= newEvent(scope, type, data as object);
      rows.push({
        ...event,
        id: newId('whd'),
        app_id: app.id,
        endpoint_id: id,
        attempt: 0,
        status: 'pending',
        due_at: batch ? batchDue : now,
        created_at: now,
      });
    }
  }
  await insertAll(db, 'webhook_deliveries', rows);
};

/** Changes an app's webhooks, and notes on the app what they listen to, so that other events cost no query. */
export async function changeWebhooks<T>(scope: Scope, change: () => Promise<T>): Promise<T> {
  const { db, app } = scope;
  await db.selectFrom('apps').select('id').where('id', '=', app.id).forUpdate().execute();
  const result = await change();
  const all = await select(scope, 'webhooks').execute();
  const webhook_events = [...new Set(all.flatMap(({ events }) => events))];
  await db.updateTable('apps').set({ webhook_events }).where('id', '=', app.id).execute();
  return result;
}
