import type { ResponseHeaders } from '../core/headers.ts';

export interface WireRequest {
  method: string;
  /** With its query. */
  path: string;
  headers: Record<string, string>;
  body: string | Uint8Array | undefined;
  /** Whether a second copy of this request would do no harm. */
  safeToRepeat: boolean;
}

/** A whole response. */
export interface Reply {
  status: number;
  headers: ResponseHeaders;
  body: string;
}

/** An attempt that got no whole response. */
export interface Lost {
  reason: 'network' | 'timeout' | 'aborted';
  /** False only when the server cannot have seen the request. */
  sent: boolean;
  cause: unknown;
}

export type Settle = (result: Reply | Lost) => void;

/** A request under way. */
export interface Exchange {
  readonly sent: boolean;
  abort(): void;
}

/** Moves bytes, and nothing else: it never retries, follows a redirect, times out or throws. */
export interface Transport {
  send(request: WireRequest, settle: Settle): Exchange;
  close(): Promise<void>;
}
