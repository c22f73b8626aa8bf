// The package's public types. They stand alone, so that its declarations need none of its dependencies.
import type { FaultRule } from '@pushizo/faults/rule';
import type { Plan } from '../core/plans.ts';

export type { FaultRule, Plan };

export interface ServerOptions {
  /** The demo organization's plan. The default is `enterprise`. */
  plan?: string;
  /** Replaces the plan's rate limit. */
  apiRps?: number;
  /** A SQLite path or a PostgreSQL URL. The default is a throw-away file. */
  database?: string;
  /** A Redis URL, to share rate limits between servers. They then follow Redis's clock. */
  redis?: string;
  /** Of the JSON log on standard error. `info` adds a line for each request. The default is `warn`. */
  logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
  /** The default is any free port. */
  port?: number;
  /** Changes to the built-in plans, or new plans, which start from Enterprise. */
  plans?: Record<string, Partial<Plan>>;
  /** Webhooks go only to loopback, and no name is resolved. Deliveries to any other URL fail without a connection. */
  webhooksLoopbackOnly?: boolean;
  /** Encrypts stored secrets. The default is PUSHIZO_SECRET_KEY, or else a private file beside the database. */
  secretKey?: string;
  /** The addresses and ranges of the proxies in front. By default X-Forwarded-For is ignored. */
  trustProxy?: string[];
}

/** One delivery, as its recipient got it. */
export interface OutboxEntry {
  /** The delivery's id. */
  id: string;
  app_id: string;
  message_id: string;
  subscription_id: string;
  user_id: string | null;
  external_id: string | null;
  channel: string;
  /** The token, address or number. */
  to: string;
  sent_at: string;
  language: string | null;
  title: string | null;
  subtitle: string | null;
  body: string | null;
  url: string | null;
  image_url: string | null;
  icon_url: string | null;
  buttons: { id: string; text: string; url?: string; icon?: string }[];
  data: Record<string, string>;
  email: { subject: string; preheader: string | null; html: string; text: string } | null;
  sms: { body: string; encoding: string; characters: number; segments: number } | null;
  /** The channel's own fields, under the names that they have in a request. */
  fields: Record<string, unknown>;
}

export type OutboxFilter = Partial<
  Record<'app_id' | 'message_id' | 'user_id' | 'external_id' | 'channel' | 'to', string>
>;

export interface Controls {
  clock: {
    now(): Date;
    /** Moves the server's one clock, and runs what fell due. */
    advance(ms: number): Promise<void>;
  };
  outbox: {
    /** Finishes the sends that are due, then lists what each recipient got, oldest first. */
    list(filter?: OutboxFilter): Promise<OutboxEntry[]>;
    /** Makes a delivery bounce. An email address or a phone number is then suppressed. */
    bounce(deliveryId: string): Promise<void>;
    /** Makes the provider reject a delivery's token, so that its subscription becomes `invalid`. */
    invalidateToken(deliveryId: string): Promise<void>;
  };
  faults: {
    /** Fails the next calls of an operation. */
    add(rule: FaultRule): void;
    /** The rules that are not used up. */
    list(): FaultRule[];
    clear(): void;
  };
  setPlan(plan: string): Promise<void>;
  /** Back to the demo data, the first plan and the real time, with the same credentials. */
  reset(): Promise<void>;
}

export interface Sandbox extends Controls {
  url: string;
  /** An organization-wide admin key. */
  apiKey: string;
  appId: string;
  /** The key of `identity_hash` in the demo app. */
  sdkSecret: string;
  close(): Promise<void>;
}

/** Starts a sandbox on loopback, with a demo organization, an app and the user `user_42`. */
export declare function startServer(options?: ServerOptions): Promise<Sandbox>;
