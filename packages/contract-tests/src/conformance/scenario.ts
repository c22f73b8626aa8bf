// The form of a scenario, and short ways to write its parts.
import { type Method, methods } from '@pushizo/codegen/sdks';
import { errorCatalogue } from '@pushizo/openapi';
import type { Call, ClientOptions, Command, ErrorKind, ErrorReport } from './protocol.ts';
import { errorBody, type Limits, type Reply, type WireRequest } from './scripted-server.ts';

export const apiKey = 'hs_test_c0nf0rmanceS3cretKey0123456789';
export const appId = 'app_default';

type Expected<T> = { [K in keyof T]?: unknown };

/** Without `error`, the command must succeed. */
export interface Expectation {
  value?: unknown;
  error?: Expected<ErrorReport> & { kind: ErrorKind | RegExp };
  /** How long the command takes. */
  ms?: unknown;
}

export type Step =
  | (Command & Expectation)
  | { do: 'pause'; ms: number }
  | { do: 'stopListening' }
  | { do: 'listenAgain'; afterMs: number };

export interface Scenario {
  id: string;
  /** For a fault that only some languages can meet. */
  only?: { languages: string[]; reason: string };
  /** Over the test key, app id and the scripted server's URL. `{url}` in a value stands for that URL. */
  client?: ClientOptions;
  /** Runs in a driver process of its own, with these variables. */
  env?: Record<string, string>;
  replies?: Reply[];
  limits?: Limits;
  steps: Step[];
  /** Every request that arrives, in order; or just their number. */
  requests?: Expected<WireRequest>[] | number;
  /** Over all requests: how many a bucket refused, the connections and keys used, and the range of waits to retry. */
  totals?: Expected<{ rejected: number; sockets: number; keys: number; retrySpread: number }>;
}

export function exampleOf(operation: string): Method['example'] {
  const method = methods.find(({ id }) => id === operation);
  if (!method) throw new Error(`The contract has no operation ${operation}.`);
  return method.example;
}

/** The contract's example call of an operation, with changes. */
export function call(operation: string, changes: Partial<Call> & Expectation = {}): Call & Expectation {
  const { path, query, body } = exampleOf(operation);
  return { do: 'call', operation, path, query, body: body as Call['body'], options: {}, ...changes };
}

export const notification = { target: { include_external_ids: ['user_42'] }, contents: { en: 'Shipped' } };

/** A call that honours idempotency keys, without one. */
export const send = (changes: Partial<Call> & Expectation = {}): Call & Expectation =>
  call('notifications.create', { body: notification, ...changes });

export const ok: Reply = {};

export function failure(code: string, headers?: Reply['headers'], more?: object): Reply {
  const status = errorCatalogue[code]?.status;
  if (!status) throw new Error(`The contract has no error code ${code}.`);
  return { status, headers: { 'x-hs-error-code': code, ...headers }, json: errorBody(code, more) };
}

export const unavailable = failure('HS_SERVICE_UNAVAILABLE');
