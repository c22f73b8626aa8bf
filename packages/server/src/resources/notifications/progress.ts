// A message's counts and status, which change in the same transaction as its deliveries.
import type { Model } from '../../core/contract.ts';
import { emit } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { updateEach } from '../../db/update.ts';
import { recordUsage } from '../organization/quota.ts';

// biome-ignore format: a list
export const progressColumns = [
  'id', 'status', 'error', 'counts', 'pending', 'open_jobs', 'throttle', 'started_at', 'completed_at',
] as const;
export type Progress = Pick<Row<'messages'>, (typeof progressColumns)[number]>;

export const isOpen = ({ status }: Pick<Progress, 'status'>): boolean => status === 'queued' || status === 'processing';

export function addCount({ counts }: Progress, name: keyof Model<'MessageCounts'>, amount = 1): void {
  counts[name] = (counts[name] ?? 0) + amount;
}

/** Ends a message that has nothing left to do. It has failed if it met errors and reached nobody. */
function conclude(message: Progress, now: string): boolean {
  if (!isOpen(message) || message.pending > 0 || message.open_jobs > 0) return false;
  const { sent = 0, failed = 0, errored = 0 } = message.counts;
  if (sent === 0 && failed + errored > 0) message.error ??= 'No delivery could be sent. Each one names its cause.';
  message.status = message.error === null ? 'completed' : 'failed';
  message.started_at ??= now;
  message.completed_at = now;
  return true;
}

/** Stores the progress of locked messages, and ends and announces those that are done. */
export async function saveProgress(scope: Scope, messages: Progress[]): Promise<void> {
  const { db, now } = scope;
  const ended = messages.filter((message) => conclude(message, now));
  const changes = messages.map(
    ({ id, status, error, counts, pending, open_jobs, throttle, started_at, completed_at }) =>
      [id, { status, error, counts, pending, open_jobs, throttle, started_at, completed_at, updated_at: now }] as const,
  );
  await updateEach(db, 'messages', changes);
  for (const outcome of ['completed', 'failed'] as const) {
    const ids = ended.filter(({ status }) => status === outcome).map(({ id }) => id);
    if (ids.length === 0) continue;
    await emit(scope, `message.${outcome}`, async () => {
      const rows = await db
        .selectFrom('messages')
        .selectAll()
        .where(isIn(db, 'id', ids))
        .execute();
      return rows.map((message) => ({ message }));
    });
  }
}

export async function announceDeliveries(
  scope: Scope,
  type: Model<'WebhookDeliveryEventType'>,
  ids: string[],
  button_id?: string,
): Promise<void> {
  if (ids.length === 0) return;
  await emit(scope, type, async () => {
    const rows = await scope.db
      .selectFrom('deliveries')
      .selectAll()
      .where(isIn(scope.db, 'id', ids))
      .execute();
    return rows.map((delivery) => ({ delivery, button_id }));
  });
}

/** Gives back the quota of recipients who will not be served. */
export async function refund(scope: Scope, message: Row<'messages'>, recipients: number): Promise<void> {
  if (message.test || recipients === 0) return;
  await recordUsage({ ...scope, now: message.charged_at }, 'messages_sent', -recipients);
}
