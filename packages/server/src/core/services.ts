import type { FastifyBaseLogger } from 'fastify';
import type { RequestLog } from '../console/request-log.ts';
import type { Db } from '../db/schema.ts';
import type { RateLimiter } from '../http/rate-limit.ts';
import type { RequestMeter } from '../resources/organization/meter.ts';
import type { NewId } from './ids.ts';
import type { LogLevel } from './log.ts';
import type { Plans } from './plans.ts';
import type { Resource } from './resource.ts';
import type { Clock } from './time.ts';
import type { Vault } from './vault.ts';

export interface Settings {
  /** `dev` is the sandbox. */
  mode: 'dev' | 'serve';
  /** A SQLite path or a PostgreSQL URL. */
  database: string;
  /** A Redis URL. Without it, rate limits are kept in memory. */
  redis?: string;
  logLevel?: LogLevel;
  plans: Plans;
  /** Replaces the `api_rps` of every plan. */
  apiRps?: number;
  /** Encrypts stored secrets. The default is PUSHIZO_SECRET_KEY, or else a private file beside the database. */
  secretKey?: string;
  /** The addresses and ranges of the proxies in front. By default X-Forwarded-For is ignored. */
  trustProxy?: string[];
  /** Webhooks go only to loopback, and no name is resolved. */
  webhooksLoopbackOnly?: boolean;
  /** Hosts that webhooks may go to, whatever their address. */
  webhookAllowedHosts?: string[];
}

/** What one running server shares between its requests and its background work. */
export interface Services {
  settings: Settings;
  db: Db;
  clock: Clock;
  newId: NewId;
  limiter: RateLimiter;
  log: FastifyBaseLogger;
  resources: Resource[];
  /** Signs cursors and links. Kept in the database, so that replicas agree. */
  signingSecret: string;
  vault: Vault;
  requestLog: RequestLog;
  meter: RequestMeter;
  /** Tells the worker that there may be new work. */
  wake(): void;
}
