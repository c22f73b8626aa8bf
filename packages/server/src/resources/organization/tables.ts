import type { Model } from '../../core/contract.ts';
import { integer, json, nullable, table, tallyTable, text, time } from '../../db/columns.ts';

type Organization = Model<'Organization'>;

export const organizations = table({
  id: text(),
  name: text(),
  slug: text(),
  plan_code: text(),
  /** The plan that applies instead of `plan_code` until `trial_ends_at`. */
  trial_plan_code: nullable(text()),
  trial_ends_at: nullable(time()),
  status: text<Organization['status']>(),
  settings: json<Organization['settings']>(),
  created_at: time(),
});

export type Metric = 'messages_sent' | 'api_requests' | 'events_ingested';

/** Counters by UTC day. One counter is spread over slots, so that concurrent transactions rarely wait for one row. */
export const usage = table(
  { org_id: text(), metric: text<Metric>(), day: text(), app_id: text(), slot: integer(), used: integer() },
  { primaryKey: ['org_id', 'metric', 'day', 'app_id', 'slot'] },
);

export const subscriptions_counted = tallyTable({ of: 'subscriptions', column: 'status', value: 'subscribed' });
