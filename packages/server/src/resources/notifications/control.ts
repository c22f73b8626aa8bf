// Cancelling, pausing, resuming and resending. Each runs in the caller's transaction.
import { type Job, schedule } from '../../background/jobs.ts';
import { conflict } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { find, tryFind, update } from '../../core/store.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { discardAudience } from './audience.ts';
import { fanOut } from './fan-out.ts';
import { addCount, isOpen, refund, saveProgress } from './progress.ts';

type Message = Row<'messages'>;
type Sweep = { message_id: string; action: 'cancel' | 'resume' | 'resend'; after: string };

const BATCH = 1000;

/** Changes one batch of a locked message's deliveries. Gives the sweep that goes on from there, if there are more. */
async function sweepBatch(scope: Scope, message: Message, sweep: Sweep): Promise<Sweep | undefined> {
  const { db, now } = scope;
  const batch = await db
    .selectFrom('deliveries')
    .select('id')
    .where('message_id', '=', message.id)
    .where('id', '>', sweep.after)
    .orderBy('id')
    .limit(BATCH)
    .execute();
  const inBatch = isIn(
    db,
    'id',
    batch.map(({ id }) => id),
  );
  const rows = db.updateTable('deliveries');
  const last = batch[BATCH - 1];

  if (sweep.action === 'cancel') {
    // A delivery that the dispatcher holds is passed over. The dispatcher waits for the message, and cancels it itself.
    const free = db.selectFrom('deliveries').select('id').where(inBatch).where('status', '=', 'pending');
    await rows.set({ status: 'cancelled', due_at: null }).where('id', 'in', free.forUpdate().skipLocked()).execute();
  } else if (sweep.action === 'resume') {
    await rows
      .set({ due_at: now })
      .where(inBatch)
      .where('status', '=', 'pending')
      .where('due_at', 'is', null)
      .execute();
  } else if (isOpen(message)) {
    const cleared = { error_code: null, error_message: null, failed_at: null };
    const { numUpdatedRows } = await rows
      .set({ ...cleared, status: 'pending', due_at: now, released_at: now })
      .where(inBatch)
      .where('status', '=', 'failed')
      .where('sent_at', 'is', null)
      .executeTakeFirst();
    addCount(message, 'errored', -Number(numUpdatedRows));
    message.pending += Number(numUpdatedRows);
    if (!last) message.open_jobs -= 1;
    await saveProgress(scope, [message]);
  }
  return last && { ...sweep, after: last.id };
}

export const sweepDeliveries: Job<Sweep> = {
  kind: 'notifications.sweep',
  async run(scope, sweep) {
    const message = await tryFind(scope, 'messages', sweep.message_id);
    const payload = message && (await sweepBatch(scope, message, sweep));
    return payload && { payload };
  },
};

async function startSweep(scope: Scope, message: Message, action: Sweep['action']): Promise<void> {
  const rest = await sweepBatch(scope, message, { message_id: message.id, action, after: '' });
  if (rest) await schedule({ ...scope, test: message.test }, sweepDeliveries, rest);
}

/** Nothing more is sent once this commits, and the quota of the unsent comes back. A finished message is a 409. */
export async function cancelMessage(scope: Scope, id: string): Promise<Message> {
  const message = await find(scope, 'messages', id);
  if (message.status === 'cancelled') return message;
  if (!isOpen(message)) throw conflict(`The message ${id} has ${message.status}, and can no longer be cancelled.`);
  await refund(scope, message, message.pending);
  if (message.audience_id !== null) await schedule(scope, discardAudience, { audience_id: message.audience_id });
  await startSweep(scope, message, 'cancel');
  const ended = { status: 'cancelled', completed_at: scope.now, pending: 0, open_jobs: 0, audience_id: null } as const;
  return update(scope, 'messages', message, ended);
}

/** Holds what is still unsent. It does nothing to a message that has ended. */
export async function pauseMessage(scope: Scope, id: string): Promise<Message> {
  const message = await find(scope, 'messages', id);
  return isOpen(message) ? update(scope, 'messages', message, { paused: true }) : message;
}

export async function resumeMessage(scope: Scope, id: string): Promise<Message> {
  const message = await find(scope, 'messages', id);
  if (!message.paused || !isOpen(message)) return message;
  const start = message.scheduled_for ?? scope.now;
  if (message.audience_id !== null) await schedule({ ...scope, test: message.test }, fanOut, { message_id: id }, start);
  await startSweep(scope, message, 'resume');
  return update(scope, 'messages', message, { paused: false });
}

/**
 * Queues again the deliveries that failed before they were sent, and tells how many there are. They use no more quota.
 * If there are any, the message ends once more in the background.
 */
export async function resendFailed(scope: Scope, id: string): Promise<number> {
  const message = await find(scope, 'messages', id);
  const failures = message.counts.errored ?? 0;
  if (failures === 0 || message.status === 'cancelled') return 0;
  const reopened = {
    status: 'processing',
    error: null,
    completed_at: null,
    paused: message.paused && isOpen(message),
  } as const;
  const open_jobs = message.open_jobs + 1;
  await startSweep(scope, await update(scope, 'messages', message, { ...reopened, open_jobs }), 'resend');
  return failures;
}
