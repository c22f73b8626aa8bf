import type { Hooks } from './hooks.ts';

/** Settings that a client has and that one call may override. */
interface SharedOptions {
  /** The app that calls are about. The client's default is `PUSHIZO_APP_ID`. */
  appId?: string | undefined;
  /** Attempts after the first. The default is 3. */
  maxRetries?: number | undefined;
  /** The time that one attempt may take, its body included and its wait in the queue not. The default is 30,000. */
  timeoutMs?: number | undefined;
  headers?: Record<string, string> | undefined;
}

export interface RequestOptions extends SharedOptions {
  /** Your name for this request. For 24 hours, the same key gets the first answer again and creates nothing. */
  idempotencyKey?: string | undefined;
  /** Ends the call at once, whether it is queued, on the wire or waiting to retry. */
  signal?: AbortSignal | undefined;
}

export interface ClientOptions extends SharedOptions {
  /** The default is `PUSHIZO_API_KEY`. */
  apiKey?: string | undefined;
  /** The default is `PUSHIZO_BASE_URL`, else the hosted API. */
  baseUrl?: string | undefined;
  /** Gives a UUID to each call that takes an idempotency key and has none. On by default. */
  autoIdempotencyKey?: boolean | undefined;
  /** Holds calls back to stay within the rate limit. On by default. */
  pacing?: boolean | undefined;
  /** The most requests on the wire at once. The default is 64. */
  maxConnections?: number | undefined;
  userAgent?: string | undefined;
  hooks?: Hooks | undefined;
  /** Sends requests through this `fetch`. */
  fetch?: Fetch | undefined;
  /** Sends requests through this dispatcher of undici 7 or later, such as a `ProxyAgent`. */
  dispatcher?: Dispatcher | undefined;
  /** Replaces the wait between attempts, for tests. */
  sleep?: ((ms: number, signal?: AbortSignal) => Promise<unknown>) | undefined;
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** Loose on purpose, so that the dispatchers of any copy of undici fit. */
export interface Dispatcher {
  dispatch(options: never, handler: never): boolean;
}
