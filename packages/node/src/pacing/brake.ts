/** A 429 after little traffic says little about the limit, so the traffic counts as at least this many a second. */
const LEAST_MEASURED_RATE = 10;
const SLOWEST_RATE = 0.5;
const DOUBLING_MS = 4000;
/** Timers fire late, so requests may catch up by this much. */
const CATCH_UP_MS = 20;

/**
 * Slows requests after a 429 that the bucket did not foresee: the edge's limit, or other processes on the key.
 * It pauses for the hint, resumes evenly at half the rate that was getting through, and doubles that every 4 s.
 */
export class Brake {
  /** Requests a second when the pause ends. */
  #rate = Number.POSITIVE_INFINITY;
  #appliedAt = Number.NEGATIVE_INFINITY;
  #resumesAt = 0;
  #nextAt = 0;
  /** A count that fades by 1/e each second, which makes it the recent rate a second. */
  #accepted = 0;
  #acceptedAt = 0;

  /** How long until a request may leave. */
  delay(now: number): number {
    return Math.max(0, this.#nextAt - now);
  }

  take(now: number): void {
    this.#nextAt = Math.max(this.#nextAt, now - CATCH_UP_MS) + 1000 / this.#allowedRate(now);
  }

  accept(now: number): void {
    this.#accepted = this.#acceptedRate(now) + 1;
    this.#acceptedAt = now;
  }

  /** Reacts to a 429 for a request that left at `startedAt`. */
  reject(pauseMs: number, startedAt: number, now: number): void {
    // Requests that were already on the wire at the last cut tell nothing new about the rate.
    if (startedAt > this.#appliedAt) {
      const measured = Math.max(this.#acceptedRate(now), LEAST_MEASURED_RATE);
      this.#rate = Math.max(Math.min(this.#allowedRate(now), measured) / 2, SLOWEST_RATE);
      this.#appliedAt = now;
    }
    this.#resumesAt = Math.max(this.#resumesAt, now + pauseMs);
    this.#nextAt = Math.max(this.#nextAt, this.#resumesAt);
  }

  #allowedRate(now: number): number {
    return this.#rate * 2 ** (Math.max(0, now - this.#resumesAt) / DOUBLING_MS);
  }

  #acceptedRate(now: number): number {
    return this.#accepted * Math.exp((this.#acceptedAt - now) / 1000);
  }
}
