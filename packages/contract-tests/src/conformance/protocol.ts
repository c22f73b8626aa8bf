// What the harness and a driver say to each other: one line of JSON for a command, then one for its outcome.

/** An option that is absent is left to the SDK's default. */
export interface ClientOptions {
  apiKey?: string;
  appId?: string;
  baseUrl?: string;
  maxRetries?: number;
  timeoutMs?: number;
  autoIdempotencyKey?: boolean;
  pacing?: boolean;
  /** Register the three hooks, and keep what they see for the `hooks` command. */
  hooks?: true;
  /** Supply an HTTP client or transport of the driver's own, which adds the header `X-Own-Client: yes`. */
  ownHttpClient?: true;
}

export interface CallOptions {
  appId?: string;
  idempotencyKey?: string;
  maxRetries?: number;
  timeoutMs?: number;
  headers?: Record<string, string>;
}

/** Calls one SDK method. The value is its result, as JSON with the wire's names. */
export interface Call {
  do: 'call';
  /** Such as `users.getByAlias`. */
  operation: string;
  /** The path arguments, without the app id. */
  path: string[];
  query: Record<string, unknown>;
  /** For a multipart operation, its parts, with the file's text as `file`. */
  body?: Record<string, unknown>;
  options: CallOptions;
  /**
   * `walk`: all items of a cursor list (the first `take`, if given), as an array. `csv`: the CSV variant's text.
   * `raw`: `{ data, status, headers, requestId, replayed, rateLimit: { limit, remaining, reset } }`, where header
   * names are in lower case and `reset` is in seconds.
   */
  mode?: 'walk' | 'csv' | 'raw';
  take?: number;
  /** Pass the file as a stream that can be read only once. Otherwise, as bytes. */
  stream?: true;
  /** Keys of `body` or `query` whose values must be passed as the language's own time type, offset kept. */
  times?: string[];
  /** Cancel the call after this long, in the language's usual way. */
  cancelAfterMs?: number;
}

export type Command =
  | Call
  /** Replaces the client. The value is `{ printed }`: the client in every way that the language prints or dumps. */
  | { do: 'client'; options: ClientOptions }
  /** The raw `request()`. The value is the parsed answer. */
  | { do: 'request'; method: string; path: string; query: Record<string, string>; body?: object; options: CallOptions }
  /** Makes the call `times` times on the one client, `concurrency` at once. The value is `times`, unless one fails. */
  | { do: 'burst'; call: Call; times: number; concurrency: number }
  /** Makes the call in a forked child, which then exits normally. The value is whether it succeeded. */
  | { do: 'fork'; call: Call }
  /** The value is `{ events, printed }`: `request`, `response` or `retry` for each hook call, and their arguments. */
  | { do: 'hooks' }
  /** Makes this locale, such as `tr-TR`, the default for the rest of the process. */
  | { do: 'locale'; locale: string }
  /** Verifies and parses a payload, given to the SDK as bytes. The value is the events. `now` is in Unix seconds. */
  | { do: 'webhook'; payloadBase64: string; header: string; secrets: string[]; toleranceSeconds?: number; now?: number }
  | { do: 'identityHash'; secret: string; externalId: string }
  | { do: 'identityToken'; privateKeyPem: string; kid: string; appId: string; externalId: string; expiresIn?: number };

/** Told from the error's type, never from its status. `api` is the base type; `argument` is refused locally. */
export type ErrorKind =
  | 'api'
  | 'invalid_request'
  | 'authentication'
  | 'permission_denied'
  | 'not_found'
  | 'conflict'
  | 'idempotency_in_progress'
  | 'rate_limit'
  | 'quota_exceeded'
  | 'server'
  | 'network'
  | 'timeout'
  | 'cancelled'
  | 'argument'
  | 'webhook'
  | 'unexpected';

export interface ErrorReport {
  kind: ErrorKind;
  message: string;
  /** The error in every way that the language prints or dumps it, causes included. */
  printed: string;
  status?: number;
  code?: string;
  details?: unknown;
  requestId?: string;
  docUrl?: string;
  rawBody?: string;
  idempotencyKey?: string;
  retryAfterMs?: number;
  /** Why a webhook was refused. */
  reason?: string;
}

export interface Outcome {
  value?: unknown;
  error?: ErrorReport;
}

/** What a benchmark program gets. It makes that many calls, one at a time, and answers with their number as `value`. */
export interface BenchCommand {
  variant: 'ours' | 'bare' | 'stock';
  /** `post` is `notifications.create` with `body`; `page` is `users.list` with a limit of 200. */
  work: 'post' | 'page';
  body: unknown;
  calls: number;
}
