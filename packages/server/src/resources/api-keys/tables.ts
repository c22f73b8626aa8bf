import type { Model } from '../../core/contract.ts';
import { boolean, json, nullable, table, text, time } from '../../db/columns.ts';

export const api_keys = table(
  {
    id: text(),
    org_id: text(),
    /** Null for an organization-wide key. */
    app_id: nullable(text()),
    name: text(),
    prefix: text(),
    secret_hash: text(),
    test: boolean(),
    scopes: json<Model<'Scope'>[]>(),
    ip_allowlist: json<string[]>(),
    created_by: nullable(text()),
    last_used_at: nullable(time()),
    expires_at: nullable(time()),
    revoked_at: nullable(time()),
    rotated_at: nullable(time()),
    created_at: time(),
  },
  { indexes: [{ on: ['secret_hash'], unique: true }, { on: ['app_id', 'id'] }] },
);
