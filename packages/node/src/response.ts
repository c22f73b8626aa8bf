import { type ResponseHeaders, readRateLimit } from './core/headers.ts';

export interface RateLimit {
  limit: number;
  remaining: number;
  /** Until the bucket is full or, on a 429, until a retry can pass. */
  resetSeconds: number | undefined;
}

export interface ResponseInfo {
  status: number;
  /** By lowercase name. */
  headers: ResponseHeaders;
  requestId: string | undefined;
  rateLimit: RateLimit | undefined;
  /** Whether this is the stored answer to an earlier request with the same idempotency key. */
  replayed: boolean;
}

/** The result of a call. */
export interface ApiPromise<T> extends Promise<T> {
  /** The result together with the response that carried it. */
  withResponse(): Promise<{ data: T; response: ResponseInfo }>;
}

export function describeResponse({ status, headers }: { status: number; headers: ResponseHeaders }): ResponseInfo {
  return {
    status,
    headers,
    requestId: headers['x-request-id'],
    rateLimit: readRateLimit(headers),
    replayed: headers['idempotent-replayed'] === 'true',
  };
}
