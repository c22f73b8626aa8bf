import type { RateLimit } from '../response.ts';

/** The refill of this much time is left unspent, to absorb jitter. */
const RESERVE_MS = 100;
/** A 429 shows that others spend too. A deeper reserve lets each of them see the level fall before it is empty. */
const SHARED_RESERVE_MS = 700;
const SHARED_FOR_MS = 60_000;

/** The client's copy of a token bucket on the server. Times are milliseconds on a steady clock. */
export class Bucket {
  readonly #refillMs: number;
  /** 0 until a response reports it. */
  #limit = 0;
  #tokens = 0;
  #updatedAt = 0;
  #sharedUntil = 0;

  /** `refillMs` is how long the bucket takes to fill from empty. */
  constructor(refillMs: number) {
    this.#refillMs = refillMs;
  }

  /** How long until a request may leave. */
  delay(now: number): number {
    if (this.#limit === 0) return 0;
    const reserveMs = now < this.#sharedUntil ? SHARED_RESERVE_MS : RESERVE_MS;
    const missing = 1 + Math.floor((this.#limit * reserveMs) / this.#refillMs) - this.#tokensAt(now);
    return Math.max(0, (missing * this.#refillMs) / this.#limit);
  }

  take(now: number): void {
    this.#tokens = this.#tokensAt(now) - 1;
    this.#updatedAt = now;
  }

  /** Corrects the copy by a response's headers. `inFlight` counts the requests that are still unanswered. */
  correct({ limit, remaining }: RateLimit, inFlight: number, now: number): void {
    // A known bucket is only ever lowered: fewer tokens than the copy has means that someone else is spending too.
    this.#tokens = limit === this.#limit ? Math.min(this.#tokensAt(now), remaining) : remaining - inFlight;
    this.#limit = limit;
    this.#updatedAt = now;
  }

  markShared(now: number): void {
    this.#sharedUntil = now + SHARED_FOR_MS;
  }

  #tokensAt(now: number): number {
    return Math.min(this.#limit, this.#tokens + ((now - this.#updatedAt) * this.#limit) / this.#refillMs);
  }
}
