import type { Model } from '../../core/contract.ts';
import { json, nullable, table, text, time } from '../../db/columns.ts';

export const suppressions = table(
  {
    id: text(),
    app_id: text(),
    channel: text<Model<'SuppressionChannel'>>(),
    /** The SHA-256 of the canonical address, as a subscription's `token_hash` is. */
    token_hash: text(),
    value_masked: text(),
    reason: text<Model<'SuppressionReason'>>(),
    source: text(),
    detail: json<Record<string, unknown>>(),
    expires_at: nullable(time()),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'id'] }, { on: ['app_id', 'token_hash'], unique: true }] },
);
