import { flatDocument } from '@pushizo/openapi';
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { emit } from '../../core/events.ts';
import { present } from '../../core/present.ts';
import type { Scope } from '../../core/scope.ts';
import { create } from '../../core/store.ts';
import { insertAll } from '../../db/insert.ts';
import type { NewRow } from '../../db/schema.ts';
import { spendMessages } from '../organization/quota.ts';
import { resolveRecipients } from './recipients.ts';

const { Content = {}, SendOptions = {} } = flatDocument.components.schemas;

export type Origin = Pick<NewRow<'messages'>, 'source' | 'requested_by'> &
  Partial<Pick<NewRow<'messages'>, 'idempotency_key' | 'campaign_id'>>;

/** Stores a message with its pending deliveries and spends their quota, all in the scope's transaction. */
export async function createMessage(
  scope: Scope,
  input: Model<'NotificationInput'>,
  origin: Origin,
): Promise<Model<'NotificationReceipt'>> {
  const { db, app, now, newId, test } = scope;
  if (Object.keys(input.contents ?? {}).length === 0 && !input.email_body && !input.content_available) {
    throw invalid('contents', 'is required');
  }
  const { recipients, external_id_missing } = await resolveRecipients(scope, input.target);
  await spendMessages(scope, recipients.length);
  const scheduled_for = input.send_after && input.send_after > now ? input.send_after : null;
  const message = await create(scope, 'messages', 'msg', {
    ...origin,
    test,
    status: recipients.length > 0 ? 'queued' : 'completed',
    name: input.name,
    category: input.category,
    content: present(Content, input) as Model<'Content'>,
    options: present(SendOptions, input) as Model<'SendOptions'>,
    target: input.target,
    labels: input.labels ?? [],
    counts: { targeted: recipients.length },
    scheduled_for,
  });
  const deliveries = recipients.map(
    ({ id, user_id, channel }): NewRow<'deliveries'> => ({
      id: newId('dlv'),
      app_id: app.id,
      message_id: message.id,
      subscription_id: id,
      user_id,
      channel,
      status: 'pending',
      attempt_count: 0,
      due_at: scheduled_for ?? now,
      send_after: scheduled_for,
      created_at: now,
    }),
  );
  await insertAll(db, 'deliveries', deliveries);
  await emit(scope, 'message.queued', () => [{ message }]);
  return { id: message.id, status: message.status, recipients_estimate: recipients.length, external_id_missing };
}
