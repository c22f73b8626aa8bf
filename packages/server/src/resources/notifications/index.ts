import { sql } from 'kysely';
import { schedule } from '../../background/jobs.ts';
import { invalid } from '../../core/errors.ts';
import { page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { transact } from '../../core/scope.ts';
import { find, select } from '../../core/store.ts';
import { jsonListHas } from '../../db/expressions.ts';
import { noteEndedMessages } from '../campaigns/runs.ts';
import { allOf, type Predicate } from '../segments/condition-sql.ts';
import { discardAudience, selectAudience } from './audience.ts';
import { cancelMessage, sweepDeliveries } from './control.ts';
import { createMessage, planMessage } from './create.ts';
import { dispatch } from './dispatch.ts';
import { fanOut, selectOnTime } from './fan-out.ts';
import { expireMessages } from './retention.ts';

function sieveOf(filters: Record<string, string | undefined>, more: Predicate[] = []): Predicate | undefined {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined);
  const all = [...given.map(([column, value]): Predicate => sql`${sql.ref(column)} = ${value}`), ...more];
  return all.length > 0 ? allOf(all) : undefined;
}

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
      const labelled = label === undefined ? [] : [jsonListHas(context.db, 'labels', label)];
      return page(context, select(context, 'messages'), context.query, sieveOf({ status, source }, labelled));
    },

    'notifications.deliveries': async (context) => {
      const { id } = await find(context, 'messages', context.path.message_id);
      const deliveries = context.db.selectFrom('deliveries').selectAll().where('message_id', '=', id);
      return page(context, deliveries, context.query, sieveOf({ status: context.query.status }));
    },
  },
};
