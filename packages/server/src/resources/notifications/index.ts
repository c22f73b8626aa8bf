import { matching, page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { find, select } from '../../core/store.ts';
import { createMessage } from './create.ts';
import { dispatch } from './dispatch.ts';

export const notifications: Resource = {
  tasks: [dispatch],
  handlers: {
    'notifications.create': (context) =>
      createMessage(context, context.body, {
        source: context.test ? 'test' : 'api',
        requested_by: { type: 'api_key', id: context.key.id },
        idempotency_key: context.request.idempotencyKey,
      }),

    'notifications.get': (context) => find(context, 'messages', context.path.message_id),

    'notifications.list': (context) => {
      const { status, kind, source = kind } = context.query;
      return page(context, matching(select(context, 'messages'), { status, source }), context.query);
    },

    'notifications.deliveries': async (context) => {
      const { id } = await find(context, 'messages', context.path.message_id);
      const filters = { message_id: id, status: context.query.status };
      return page(context, matching(select(context, 'deliveries'), filters), context.query);
    },
  },
};
