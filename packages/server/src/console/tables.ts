import { boolean, integer, nullable, table, text, time } from '../db/columns.ts';

/** It holds no header, body, query or path argument, since any of them could be a secret. */
export const request_log = table(
  {
    id: text(),
    /** Empty for a request that was not admitted. */
    org_id: text(),
    /** Null for an organization-wide key. */
    app_id: nullable(text()),
    method: text(),
    /** The path as the contract writes it. Null when no operation has it. */
    route: nullable(text()),
    operation: nullable(text()),
    /** Null when the connection closed first. */
    status: nullable(integer()),
    error_code: nullable(text()),
    replayed: boolean(),
    duration_ms: integer(),
    created_at: time(),
  },
  { primaryKey: ['org_id', 'id'] },
);
