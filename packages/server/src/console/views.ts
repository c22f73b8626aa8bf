// What the console's routes give its page.
import type { RowOf } from '../db/columns.ts';
import type { OutboxEntry } from '../sandbox/types.ts';
import type { request_log } from './tables.ts';

export interface Session {
  organization: string;
  sandbox: boolean;
  /** Those that a new key can have. */
  scopes: string[];
  apps: { id: string; name: string }[];
}

export interface OutboxView {
  /** Newest first. Null when nothing is newer than what the page has. */
  entries: OutboxEntry[] | null;
}

export interface RequestsView {
  requests: RowOf<typeof request_log>[];
}
