// What each type of export reads, and the filters that it takes.
import { flatDocument } from '@pushizo/openapi';
import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { find } from '../../core/store.ts';
import { rowsAfter } from '../../db/ranges.ts';
import type { Row } from '../../db/schema.ts';
import { allOf, type Predicate } from '../segments/condition-sql.ts';
import { segmentsCondition } from '../segments/members.ts';

type Filters = Model<'ExportFilters'>;
type Fields = Record<string, unknown>;

interface Source {
  table: 'users' | 'subscriptions' | 'events' | 'deliveries';
  columns: string[];
  /** Besides `from`, `to` and `segment_id`, which all take. */
  filters: (keyof Filters)[];
  statuses?: unknown[];
  expand?(row: Fields): Fields[];
}

const { SubscriptionStatus, DeliveryStatus, Delivery } = flatDocument.components.schemas;

function deliveryEvents(row: Fields): Fields[] {
  return ['sent', 'delivered', 'opened', 'clicked', 'dismissed', 'converted', 'failed'].flatMap((name) => {
    const event = name === 'failed' && row.status === 'bounced' ? 'bounced' : name;
    return row[`${name}_at`] ? [{ ...row, delivery_id: row.id, event, occurred_at: row[`${name}_at`] }] : [];
  });
}

const ofDeliveries = {
  table: 'deliveries',
  filters: ['message_id', 'campaign_id', 'status', 'channel'],
  statuses: DeliveryStatus?.enum,
} satisfies Partial<Source>;

// biome-ignore format: a table
export const sources: Record<Model<'ExportType'>, Source> = {
  users: {
    table: 'users', filters: [],
    columns: ['id', 'external_id', 'tags', 'properties', 'session_count', 'usage_seconds', 'first_seen_at', 'last_active_at', 'created_at'],
  },
  subscriptions: {
    table: 'subscriptions', filters: ['status', 'channel'], statuses: SubscriptionStatus?.enum,
    columns: ['id', 'user_id', 'external_id', 'channel', 'token', 'status', 'unsubscribe_reason', 'device', 'test_device', 'last_active_at', 'created_at'],
  },
  events: {
    table: 'events', filters: ['name'],
    columns: ['id', 'user_id', 'external_id', 'subscription_id', 'name', 'properties', 'value', 'source', 'occurred_at'],
  },
  deliveries: { ...ofDeliveries, columns: [...Object.keys(Delivery?.properties ?? {}), 'external_id'] },
  message_events: {
    ...ofDeliveries, expand: deliveryEvents,
    columns: ['event', 'occurred_at', 'delivery_id', 'message_id', 'subscription_id', 'user_id', 'external_id', 'channel', 'error_code'],
  },
};

/** A filter that would be ignored is refused, so that an export never holds more than was asked for. */
export async function checkFilters(scope: Scope, type: Model<'ExportType'>, filters: Filters): Promise<void> {
  const { filters: own, statuses } = sources[type];
  const unfit = Object.keys(filters).find((name) => !['from', 'to', 'segment_id', ...own].includes(name));
  if (unfit) throw invalid(`filters.${unfit}`, `does not apply to an export of ${type}`);
  const { status, message_id, campaign_id, segment_id } = filters;
  if (status !== undefined && !statuses?.includes(status))
    throw invalid('filters.status', `must be one of ${statuses?.join(', ')}`);
  if (message_id !== undefined) await find(scope, 'messages', message_id);
  if (campaign_id !== undefined) await find(scope, 'campaigns', campaign_id);
  if (segment_id !== undefined) await find(scope, 'segments', segment_id);
}

const BATCH = 2000;

/** Reads the next rows in the order of an index, and sifts them, so that a batch is short however few match. */
export async function readBatch(
  scope: Scope,
  { type, filters }: Row<'export_jobs'>,
  afterId?: string,
): Promise<{ rows: Fields[]; lastId?: string }> {
  const { table, filters: own, expand = (row) => [row] } = sources[type];
  const column = (name: string) => sql.ref(`${table}.${name}`);
  const time = column(table === 'events' ? 'occurred_at' : 'created_at');
  const wanted: Predicate[] = [sql`${column('app_id')} = ${scope.app.id}`, sql`users.merged_into is null`];
  for (const name of own) if (filters[name] !== undefined) wanted.push(sql`${column(name)} = ${filters[name]}`);
  if (filters.from) wanted.push(sql`${time} >= ${filters.from}`);
  if (filters.to) wanted.push(sql`${time} < ${filters.to}`);
  if (filters.segment_id !== undefined) {
    wanted.push(sql`users.id is not null`, await segmentsCondition(scope, [filters.segment_id], 'filters.segment_id'));
  }

  // Deliveries have no index by app, which would slow every send; without a message or a campaign, all are sifted.
  const lead = table === 'deliveries' ? own.slice(0, 2).find((name) => filters[name] !== undefined) : 'app_id';
  const name = table as 'events';
  const found = await rowsAfter(
    scope.db.selectFrom(name).selectAll(name),
    { columns: [`${table}.id`] },
    afterId ? [afterId] : undefined,
  )
    .$if(table !== 'users', (query) =>
      query.leftJoin('users', 'users.id', `${name}.user_id`).select('users.external_id'),
    )
    .$if(lead !== undefined, (query) =>
      query.where(column(`${lead}`), '=', { ...filters, app_id: scope.app.id }[lead ?? 'app_id']),
    )
    .select(sql<number>`case when ${allOf(wanted)} then 1 else 0 end`.as('wanted'))
    .limit(BATCH)
    .execute();
  return { rows: found.filter((row) => row.wanted).flatMap((row) => expand(row)), lastId: found[BATCH - 1]?.id };
}
