// Reads and locks a batch of the queue. Deliveries are always locked before messages, and messages in order.
import type { Model } from '../../core/contract.ts';
import { isIn } from '../../db/expressions.ts';
import { prepared } from '../../db/prepared.ts';
import type { Db, Row } from '../../db/schema.ts';
import { type Progress, progressColumns } from './progress.ts';
import type { Lane } from './tables.ts';

/** A delivery with its subscription and user as they are now. Their fields are null once they are deleted. */
export interface Due
  extends Pick<
    Row<'deliveries'>,
    'id' | 'message_id' | 'subscription_id' | 'user_id' | 'variant_id' | 'channel' | 'released_at' | 'attempt_count'
  > {
  owner_id: string | null;
  subscription_status: Model<'SubscriptionStatus'> | null;
  token: string | null;
  token_hash: string | null;
  device: Model<'Device'> | null;
  external_id: string | null;
  tags: Record<string, string> | null;
  properties: Record<string, unknown> | null;
  merged_into: string | null;
  last_active_at: string | null;
}

// biome-ignore format: a list
const outgoingColumns = [
  'app_id', 'test', 'category', 'target', 'options', 'paused', 'scheduled_for', 'created_at', 'split', 'content',
] as const;
export type Outgoing = Progress & Pick<Row<'messages'>, (typeof outgoingColumns)[number]>;

export const earliestDue = prepared((db, { lane }: { lane: Lane }) =>
  db
    .selectFrom('deliveries')
    .select('due_at')
    .where('lane', '=', lane)
    .where('due_at', 'is not', null)
    .orderBy('due_at')
    .limit(1),
);

export const dueIds = prepared((db, { lane, now, limit }: { lane: Lane; now: string; limit: number }) =>
  db
    .selectFrom('deliveries')
    .select('id')
    .where('lane', '=', lane)
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(limit)
    .forUpdate()
    .skipLocked(),
);

/** Those of the deliveries that are still due and that no other replica holds. */
export const lockDue: (db: Db, args: { ids: string[]; now: string }) => Promise<Due[]> = prepared((db, { ids, now }) =>
  db
    .selectFrom('deliveries as d')
    .leftJoin('subscriptions as s', 's.id', 'd.subscription_id')
    .leftJoin('users as u', (join) => join.on((row) => row('u.id', '=', row.fn.coalesce('s.user_id', 'd.user_id'))))
    .select(['d.id', 'd.message_id', 'd.subscription_id', 'd.user_id', 'd.variant_id', 'd.channel'])
    .select(['d.released_at', 'd.attempt_count'])
    .select(['s.user_id as owner_id', 's.status as subscription_status', 's.token', 's.token_hash', 's.device'])
    .select(['u.external_id', 'u.tags', 'u.properties', 'u.last_active_at'])
    .select((row) =>
      row
        .selectFrom('users as former')
        .select('former.merged_into')
        .whereRef('d.user_id', '!=', 's.user_id')
        .whereRef('former.id', '=', 'd.user_id')
        .as('merged_into'),
    )
    .where(isIn(db, 'd.id', ids))
    .where('d.due_at', '<=', now)
    .orderBy('d.id')
    .forUpdate('d')
    .skipLocked(),
);

export const lockMessages: (db: Db, args: { ids: string[] }) => Promise<Outgoing[]> = prepared((db, { ids }) =>
  db
    .selectFrom('messages')
    .select([...progressColumns, ...outgoingColumns])
    .where(isIn(db, 'id', ids))
    .orderBy('id')
    .forUpdate(),
);
