import type { Resource } from '../../core/resource.ts';
import { expire } from '../../core/retention.ts';
import { findUser } from '../users/lookup.ts';
import { inboxPage, markItem, readAll } from './items.ts';

export const inbox: Resource = {
  // What a user can still see stays.
  retention: [
    expire('inbox_items', 'inb', (items, cutoff) =>
      items.where((item) => item.or([item('expires_at', '<', cutoff), item('archived_at', '<', cutoff)])),
    ),
  ],
  handlers: {
    'inbox.list': async (context) => inboxPage(context, await findUser(context, context.path), context.query),

    'inbox.readAll': async (context) => readAll(context, await findUser(context, context.path)),

    'inbox.read': async (context) =>
      markItem(context, await findUser(context, context.path), context.path.item_id, 'read_at'),

    'inbox.archive': async (context) => {
      await markItem(context, await findUser(context, context.path), context.path.item_id, 'archived_at');
      return { ok: true };
    },
  },
};
