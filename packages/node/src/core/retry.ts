import { ErrorCode } from '../generated/contract.ts';

/** A longer hint is not waited out: the caller gets it on the error. */
export const LONGEST_HINT_MS = 60_000;
const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 8_000;

export interface Failed {
  /** 0 when no whole response came. */
  status: number;
  code?: string | undefined;
  /** False only when the server cannot have seen the request. */
  sent: boolean;
}

export const isRateLimited = ({ status, code }: Failed): boolean => status === 429 && code !== ErrorCode.QUOTA_EXCEEDED;

/** Whether another attempt may help, and cannot do the work twice. */
export function isRetryable(failed: Failed, safeToRepeat: boolean): boolean {
  if (!failed.sent || isRateLimited(failed) || failed.code === ErrorCode.IDEMPOTENCY_IN_PROGRESS) return true;
  const refused = failed.status >= 300 && failed.status < 500;
  return !refused && safeToRepeat;
}

/** The server's hint, plus a backoff that doubles with each attempt. `random` is from 0 to 1. */
export function retryDelay(attempt: number, hintMs: number | undefined, random: number): number {
  const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** (attempt - 1), LONGEST_BACKOFF_MS);
  return (hintMs ?? 0) + (backoff * (1 + random)) / 2;
}
