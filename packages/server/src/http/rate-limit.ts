import { LRUCache } from 'lru-cache';
import { type Clock, SECOND } from '../core/time.ts';

export interface Bucket {
  name: string;
  capacity: number;
  refillPerSecond: number;
}

export interface Draw {
  allowed: boolean;
  /** What is left after the draw, with its fraction. */
  tokens: number;
}

export interface RateLimiter {
  take(bucket: Bucket): Draw | Promise<Draw>;
  /** Fills every bucket. */
  clear(): void;
  /** On a limiter that replicas share: whether they do so now. */
  isShared?(): Promise<boolean>;
  close?(): void;
}

/** Seconds until the bucket is full or, after a refusal, until a retry can pass. */
export function resetSeconds({ capacity, refillPerSecond }: Bucket, { allowed, tokens }: Draw): number {
  return Math.ceil(((allowed ? capacity : 1) - tokens) / refillPerSecond);
}

export class MemoryRateLimiter implements RateLimiter {
  readonly #clock: Clock;
  readonly #levels = new LRUCache<string, { tokens: number; at: number }>({
    maxSize: 100_000,
    sizeCalculation: () => 1,
  });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  clear(): void {
    this.#levels.clear();
  }

  take({ name, capacity, refillPerSecond }: Bucket): Draw {
    const at = this.#clock.ms();
    const last = this.#levels.get(name) ?? { tokens: capacity, at };
    const level = Math.min(capacity, last.tokens + (Math.max(0, at - last.at) / SECOND) * refillPerSecond);
    const allowed = level >= 1;
    const tokens = allowed ? level - 1 : level;
    this.#levels.set(name, { tokens, at });
    return { allowed, tokens };
  }
}
