import type { RateLimit } from '../response.ts';

/** The part of the bucket that is left unspent. It absorbs jitter, and other processes' calls between two reports. */
const RESERVE = 0.1;

/** When a request left, and how many had left by then. */
export interface Turn {
  startedAt: number;
  number: number;
}

/** The client's copy of a token bucket on the server. Times are milliseconds on a steady clock. */
export class Bucket {
  readonly #refillMs: number;
  /** 0 until a response reports it. */
  #limit = 0;
  #tokens = 0;
  #updatedAt = 0;
  #taken = 0;

  /** `refillMs` is how long the bucket takes to fill from empty. */
  constructor(refillMs: number) {
    this.#refillMs = refillMs;
  }

  /** How long until a request may leave. */
  delay(now: number): number {
    if (this.#limit === 0) return 0;
    const missing = 1 + Math.floor(this.#limit * RESERVE) - this.#refilled(this.#tokens, now - this.#updatedAt);
    return Math.max(0, (missing * this.#refillMs) / this.#limit);
  }

  take(now: number): Turn {
    this.#tokens = this.#refilled(this.#tokens, now - this.#updatedAt) - 1;
    this.#updatedAt = now;
    return { startedAt: now, number: ++this.#taken };
  }

  /** Corrects the copy by what the response to `turn` reported. */
  correct({ limit, remaining }: RateLimit, turn: Turn, now: number): void {
    const takenSince = this.#taken - turn.number;
    if (limit === this.#limit) {
      // The most that the server can hold now. Less than the copy means that someone else is spending too.
      const reported = this.#refilled(remaining - takenSince, now - turn.startedAt);
      this.#tokens = Math.min(this.#refilled(this.#tokens, now - this.#updatedAt), reported);
    } else {
      this.#limit = limit;
      this.#tokens = remaining - takenSince;
    }
    this.#updatedAt = now;
  }

  #refilled(tokens: number, elapsedMs: number): number {
    return Math.min(this.#limit, tokens + (elapsedMs * this.#limit) / this.#refillMs);
  }
}
