import type { Model } from '../../core/contract.ts';
import { json, nullable, table, text, time } from '../../db/columns.ts';

export const identity_keys = table(
  {
    id: text(),
    app_id: text(),
    kid: text(),
    alg: text<Model<'IdentityKeyAlgorithm'>>(),
    public_jwk: json<Record<string, string>>(),
    label: nullable(text()),
    revoked_at: nullable(time()),
    created_at: time(),
  },
  { indexes: [{ on: ['app_id', 'kid'], unique: true }] },
);
