import { schedule } from '../../background/jobs.ts';
import { invalid } from '../../core/errors.ts';
import { matching, page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { transact } from '../../core/scope.ts';
import { find, select } from '../../core/store.ts';
import { jsonListHas } from '../../db/expressions.ts';
import { noteEndedMessages } from '../campaigns/runs.ts';
import { discardAudience, selectAudience } from './audience.ts';
import { cancelMessage, sweepDeliveries } from './control.ts';
import { createMessage, planMessage } from './create.ts';
import { dispatch } from './dispatch.ts';
import { fanOut, selectOnTime } from './fan-out.ts';
import { expireMessages } from './retention.ts';

export const notifications: Resource = {
  tasks: [dispatch],
  retention: [expireMessages],
  jobs: [fanOut, selectOnTime, sweepDeliveries, discardAudience],
  handlers: {
    'notifications.create': {
      async staged(context, commit) {
        const plan = await planMessage(context, context.body);
        const { id: audience_id, external_id_missing } = plan.audience;
        try {
          return await commit(async (scope) => {
            const { id, status, pending } = await createMessage(scope, plan, {
              source: context.test ? 'test' : 'api',
              requested_by: { type: 'api_key', id: context.key.id },
              idempotency_key: context.request.idempotencyKey,
            });
            return { id, status, recipients_estimate: pending, external_id_missing };
          });
        } catch (error) {
          if (audience_id !== null)
            await transact(context, (scope) => schedule(scope, discardAudience, { audience_id }));
          throw error;
        }
      },
    },

    'notifications.estimate': {
      async staged(context) {
        const { target, include_unsubscribed } = context.body;
        const audience = await selectAudience(context, { target, options: { include_unsubscribed } }, { keep: false });
        const { count, by_channel, newContacts, external_id_missing } = audience;
        for (const { channel } of newContacts) by_channel[channel] = (by_channel[channel] ?? 0) + 1;
        return {
          recipients: count + newContacts.length,
          by_channel,
          new_contacts: newContacts.length,
          external_id_missing,
        };
      },
    },

    'notifications.get': (context) => find(context, 'messages', context.path.message_id),

    'notifications.cancel': async (context) => {
      const message = await cancelMessage(context, context.path.message_id);
      await noteEndedMessages(context, [message]);
      return message;
    },

    'notifications.list': (context) => {
      const { status, label, kind, source = kind } = context.query;
      if (kind !== undefined && kind !== source)
        throw invalid('kind', 'is another name for source, and differs from it');
      const query = matching(select(context, 'messages'), { status, source });
      return page(
        context,
        label === undefined ? query : query.where(jsonListHas(context.db, 'labels', label)),
        context.query,
      );
    },

    'notifications.deliveries': async (context) => {
      const { id } = await find(context, 'messages', context.path.message_id);
      const filters = { message_id: id, status: context.query.status };
      return page(context, matching(context.db.selectFrom('deliveries').selectAll(), filters), context.query);
    },
  },
};
