import type { Model } from '../../core/contract.ts';
import { integer, json, nullable, table, tallyTable, text, time } from '../../db/columns.ts';

type Organization = Model<'Organization'>;

export const organizations = table(
  {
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
  },
  { indexes: [{ on: ['slug'], unique: true }] },
);

export type Metric = 'messages_sent' | 'api_requests' | 'events_ingested';

/** Counters by UTC day. One counter is spread over slots, so that concurrent transactions rarely wait for one row. */
export const usage = table(
  { org_id: text(), metric: text<Metric>(), day: text(), app_id: text(), slot: integer(), used: integer() },
  { primaryKey: ['org_id', 'metric', 'day', 'app_id', 'slot'] },
);

export const subscriptions_counted = tallyTable({ of: 'subscriptions', column: 'status', value: 'subscribed' });

export const members = table(
  {
    id: text(),
    org_id: text(),
    account_id: text(),
    email: text(),
    name: text(),
    role: text<Model<'MemberRole'>>(),
    app_scopes: json<string[]>(),
    accepted_at: nullable(time()),
    last_login_at: nullable(time()),
    created_at: time(),
  },
  { indexes: [{ on: ['org_id', 'email'], unique: true }] },
);

export const audit_entries = table(
  {
    id: text(),
    org_id: text(),
    app_id: nullable(text()),
    action: text(),
    actor_type: text<Model<'AuditActorType'>>(),
    actor_id: nullable(text()),
    target_type: nullable(text()),
    target_id: nullable(text()),
    metadata: json<Record<string, unknown>>(),
    ip: nullable(text()),
    request_id: nullable(text()),
    created_at: time(),
  },
  { indexes: [{ on: ['org_id', 'id'] }] },
);
