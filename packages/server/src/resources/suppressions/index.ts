import { sql } from 'kysely';
import { sha256 } from '../../core/ids.ts';
import { matching, page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { remove, select } from '../../core/store.ts';
import { canonicalToken } from '../subscriptions/tokens.ts';
import { suppress } from './suppress.ts';

export const suppressions: Resource = {
  handlers: {
    'suppressions.list': (context) => {
      const { query } = context;
      const { channel, reason, value } = query;
      const all = select(context, 'suppressions');
      if (value !== undefined) {
        const token_hash = sha256(canonicalToken(value.includes('@') ? 'email' : (channel ?? 'sms'), value, 'value'));
        return page(context, matching(all, { channel, reason, token_hash }), query);
      }
      const sieve = sql<boolean>`channel = coalesce(${channel ?? null}, channel) and reason = coalesce(${reason ?? null}, reason)`;
      return page(context, all, query, channel || reason ? sieve : undefined);
    },

    'suppressions.create': (context) => suppress(context, context.body, 'api'),

    'suppressions.remove': (context) => remove(context, 'suppressions', context.path.suppression_id),
  },
};
