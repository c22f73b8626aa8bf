// Turns a message's audience into deliveries and inbox items.
import { type Job, schedule } from '../../background/jobs.ts';
import { ApiError } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { tryFind, update } from '../../core/store.ts';
import { MINUTE } from '../../core/time.ts';
import { insertAll } from '../../db/insert.ts';
import type { NewRow, Row } from '../../db/schema.ts';
import { spendMessages } from '../organization/quota.ts';
import { type Audience, requireChunks, selectAudience, withoutDeliveryOf } from './audience.ts';
import { writeInboxItems } from './inbox-items.ts';
import { addCount, isOpen, refund, saveProgress } from './progress.ts';
import type { Lane, Recipient } from './tables.ts';

const MAX_EXPRESS_RECIPIENTS = 50;
/** A batch holds the content of all its messages in memory. */
const MAX_LIGHT_CHARACTERS = 16_000;

function laneOf({ counts, content, split }: Row<'messages'>): Lane {
  if (JSON.stringify([content, split]).length > MAX_LIGHT_CHARACTERS) return 'heavy';
  return (counts.targeted ?? 0) > MAX_EXPRESS_RECIPIENTS ? 'bulk' : 'express';
}

export function enqueue({ db, now, newId }: Scope, message: Row<'messages'>, recipients: Recipient[]): Promise<void> {
  const { id: message_id, app_id, campaign_id, scheduled_for, options } = message;
  const lane = laneOf(message);
  const rows = recipients.map(
    ([subscription_id, user_id, channel, variant_id]): NewRow<'deliveries'> => ({
      id: newId('dlv'),
      app_id,
      message_id,
      subscription_id,
      user_id,
      campaign_id,
      variant_id,
      channel,
      status: 'pending',
      attempt_count: 0,
      lane,
      due_at: scheduled_for !== null && scheduled_for > now ? scheduled_for : now,
      released_at: options.delayed_option ? null : (scheduled_for ?? message.created_at),
      send_after: scheduled_for,
      created_at: now,
    }),
  );
  return insertAll(db, 'deliveries', rows);
}

/** While an audience is walked, a device can change hands and be chosen for both owners, or a new contact can appear. */
async function withoutRepeats(scope: Scope, message: Row<'messages'>, chosen: Recipient[]): Promise<Recipient[]> {
  const { options, target } = message;
  if (!options.one_per_user && !target.email_to && !target.include_phone_numbers) return chosen;
  const unique = [...new Map(chosen.map((recipient) => [recipient[0], recipient])).values()];
  const fresh = await withoutDeliveryOf(scope, message.id, unique, ([id]) => id);
  const repeats = chosen.length - fresh.length;
  if (repeats === 0) return fresh;
  message.pending -= repeats;
  addCount(message, 'targeted', -repeats);
  await refund(scope, message, repeats);
  await saveProgress(scope, [message]);
  return fresh;
}

/** Serves one chunk in each run. A pause ends the job, and resuming starts another. */
export const fanOut: Job<{ message_id: string }> = {
  kind: 'notifications.fan-out',
  async run(scope, { message_id }) {
    const { db } = scope;
    const message = await tryFind(scope, 'messages', message_id);
    if (!message || !isOpen(message) || message.paused || message.audience_id === null) return undefined;
    const chunks = db.selectFrom('audience_chunks').selectAll().where('audience_id', '=', message.audience_id);
    const chunk = await chunks.orderBy('id').limit(1).executeTakeFirst();
    if (!chunk) {
      await update(scope, 'messages', message, { audience_id: null });
      await saveProgress(scope, [{ ...message, open_jobs: message.open_jobs - 1 }]);
      return undefined;
    }
    await enqueue(scope, message, await withoutRepeats(scope, message, chunk.recipients));
    const inbox = await writeInboxItems(scope, message, chunk.inbox);
    if (inbox.length === 0) await db.deleteFrom('audience_chunks').where('id', '=', chunk.id).execute();
    else await db.updateTable('audience_chunks').set({ inbox }).where('id', '=', chunk.id).execute();
    return {};
  },
};

/** Swaps the quota that was set aside for that of the real audience. The message fails whole if that does not fit. */
async function adopt(scope: Scope, message: Row<'messages'>, audience: Audience | ApiError): Promise<void> {
  await refund(scope, message, message.pending);
  try {
    if (audience instanceof ApiError) throw audience;
    await spendMessages(scope, audience.count);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return saveProgress(scope, [
      { ...message, counts: { targeted: 0 }, pending: 0, open_jobs: 0, error: error.message },
    ]);
  }
  await requireChunks(scope, audience);
  const { count: pending, holdout } = audience;
  const audience_id = audience.id ?? scope.newId('aud');
  const changes = { counts: { targeted: pending }, pending, holdout, audience_id, charged_at: scope.now };
  await enqueue(scope, await update(scope, 'messages', message, changes), audience.inline);
  await schedule(scope, fanOut, { message_id: message.id });
}

/** A scheduled message goes to those who meet its criteria when its time comes. */
export const selectOnTime: Job<{ message_id: string }> = {
  kind: 'notifications.select',
  leaseMs: 5 * MINUTE,
  async prepare(outside, { message_id }) {
    const seen = await tryFind(outside, 'messages', message_id);
    if (!seen || !isOpen(seen)) return async () => undefined;
    const audience = await selectAudience(outside, seen, { keep: true }).catch((error) =>
      error instanceof ApiError ? error : Promise.reject(error),
    );
    return async (scope) => {
      const message = await tryFind(scope, 'messages', message_id);
      if (message && isOpen(message)) await adopt(scope, message, audience);
      return undefined;
    };
  },
};
