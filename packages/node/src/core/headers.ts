import type { RateLimit } from '../response.ts';

export type ResponseHeaders = Readonly<Record<string, string | undefined>>;

/** Whether a header carries this text unchanged: printable ASCII, with no space at either end. */
export const fitsHeader = (text: string): boolean => /^[!-~](?:[ -~]*[!-~])?$/.test(text);

function readNumber(text: string | undefined): number | undefined {
  const value = text ? Number(text) : Number.NaN;
  return value >= 0 && Number.isFinite(value) ? value : undefined;
}

export function readRateLimit(headers: ResponseHeaders): RateLimit | undefined {
  const limit = readNumber(headers['x-ratelimit-limit']);
  const remaining = readNumber(headers['x-ratelimit-remaining']);
  if (!limit || remaining === undefined) return undefined;
  return { limit, remaining, resetSeconds: readNumber(headers['x-ratelimit-reset']) };
}

/** The milliseconds that a response asks the caller to wait, if it says. `now` is the wall clock. */
export function readHint(status: number, headers: ResponseHeaders, now: number): number | undefined {
  const retryAfter = headers['retry-after'] ?? '';
  const seconds = readNumber(retryAfter);
  if (seconds !== undefined) return seconds * 1000;
  if (retryAfter.endsWith('GMT')) {
    // The server's own clock, where it gives one, spares the wait any skew between the two.
    const untilDate = Date.parse(retryAfter) - (Date.parse(headers.date ?? '') || now);
    if (!Number.isNaN(untilDate)) return Math.max(0, untilDate);
  }
  // On other statuses the reset is the time until the bucket is full, which says nothing about a retry.
  const reset = status === 429 ? readNumber(headers['x-ratelimit-reset']) : undefined;
  return reset === undefined ? undefined : reset * 1000;
}
