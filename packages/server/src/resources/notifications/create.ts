import { schedule } from '../../background/jobs.ts';
import { emit } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { create } from '../../core/store.ts';
import type { NewRow, Row } from '../../db/schema.ts';
import { spendMessages } from '../organization/quota.ts';
import { requireChunks } from './audience.ts';
import { addContacts } from './contacts.ts';
import { enqueue, fanOut, selectOnTime } from './fan-out.ts';
import type { Plan } from './plan.ts';

export { checkMessage, type MessageInput, type Plan, planMessage } from './plan.ts';

export type Origin = Pick<NewRow<'messages'>, 'source' | 'requested_by'> &
  Partial<Pick<NewRow<'messages'>, 'idempotency_key' | 'campaign_id'>>;

/**
 * Stores a message that `planMessage` checked and counted, and spends its quota, in the scope's transaction. The
 * deliveries of a small message are written with it, and a job writes those of a large one. Either way the message
 * ends in the background, with `message.completed` or `message.failed`.
 */
export async function createMessage(scope: Scope, plan: Plan, origin: Origin): Promise<Row<'messages'>> {
  const { input, content, options, scheduled_for, audience, selectLater } = plan;
  const targeted = audience.count + audience.newContacts.length;
  await spendMessages(scope, targeted);
  await requireChunks(scope, audience);
  const contacts = audience.newContacts.length > 0 ? await addContacts(scope, audience.newContacts) : [];
  // A message for nobody gets an empty audience, so that it too ends in the background.
  const audience_id = audience.id ?? (targeted === 0 && !selectLater ? scope.newId('aud') : null);
  const needsJob = selectLater || audience_id !== null;
  const message = await create(scope, 'messages', 'msg', {
    test: scope.test,
    status: 'queued',
    name: input.name,
    category: input.category,
    template_id: input.template_id,
    labels: input.labels ?? [],
    target: input.target,
    content,
    options,
    split: input.split,
    variants: input.split?.variants.map(({ id, name, weight_percent, is_control }) => ({
      id,
      name,
      weight_percent,
      is_control,
    })),
    counts: { targeted },
    holdout: audience.holdout,
    paused: false,
    pending: targeted,
    open_jobs: needsJob ? 1 : 0,
    audience_id,
    charged_at: scope.now,
    scheduled_for,
    ...origin,
  });
  if (!selectLater) await enqueue(scope, message, [...audience.inline, ...contacts]);
  if (needsJob)
    await schedule(scope, selectLater ? selectOnTime : fanOut, { message_id: message.id }, scheduled_for ?? scope.now);
  await emit(scope, 'message.queued', () => [{ message }]);
  return message;
}
