import { boolean, integer, json, nullable, table, text, time } from '../db/columns.ts';

export const settings = table(
  { name: text<'signing_secret' | 'demo_app_id' | 'vault_check' | 'clock_offset_ms'>(), value: text() },
  { primaryKey: ['name'] },
);

export const idempotency_keys = table(
  {
    app_id: text(),
    test: boolean(),
    key: text(),
    digest: text(),
    /** The request that holds the lease. */
    owner: text(),
    /** The end of the lease while `response` is null, and of the stored response's life after that. */
    expires_at: time(),
    response: nullable(text()),
    /** The user whose personal data the response holds. */
    user_id: nullable(text()),
  },
  {
    primaryKey: ['app_id', 'test', 'key'],
    indexes: [{ on: ['expires_at'] }, { on: ['user_id'], where: 'user_id is not null' }],
  },
);

export const jobs = table(
  {
    id: text(),
    kind: text(),
    app_id: text(),
    test: boolean(),
    payload: json<object>(),
    /** While a job is leased, this is when its lease ends. */
    due_at: time(),
    owner: nullable(text()),
    failures: integer(),
  },
  { indexes: [{ on: ['kind', 'due_at'] }, { on: ['due_at'] }] },
);
