// A rate-limited server on fake timers, so that minutes of pacing take milliseconds and no load can sway them.
import { type ClientOptions, Pushizo } from '@pushizo/node';
import { vi } from 'vitest';

export class TokenBucket {
  #tokens: number;
  #at = performance.now();

  constructor(
    readonly capacity: number,
    readonly perSecond = capacity,
  ) {
    this.#tokens = capacity;
  }

  draw() {
    const now = performance.now();
    this.#tokens = Math.min(this.capacity, this.#tokens + ((now - this.#at) * this.perSecond) / 1000);
    this.#at = now;
    const passed = this.#tokens >= 1 - 1e-9;
    if (passed) this.#tokens--;
    const reset = Math.ceil(((passed ? this.capacity : 1) - this.#tokens) / this.perSecond);
    const headers = {
      'x-ratelimit-limit': String(this.capacity),
      'x-ratelimit-remaining': String(Math.max(0, Math.floor(this.#tokens))),
      'x-ratelimit-reset': String(reset),
      ...(!passed && { 'retry-after': String(reset) }),
    };
    return { passed, headers };
  }
}

interface World {
  limit: number;
  /** A limit in front of the API, whose 429s are bare pages. */
  edge?: { perSecond: number; burst: number; retryAfter?: number };
  /** Each way takes from half of this to all of it. */
  latencyMs?: number;
  seed?: number;
}

/** Call `vi.useRealTimers()` and `vi.restoreAllMocks()` afterwards. */
export function simulate({ limit, edge, latencyMs = 10, seed = 1 }: World) {
  vi.useFakeTimers({ loopLimit: 1e7 });
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  vi.spyOn(Math, 'random').mockImplementation(random);

  const usual = new TokenBucket(limit);
  const narrow = new TokenBucket(5, 5 / 300);
  const edgeBucket = edge && new TokenBucket(edge.burst, edge.perSecond);
  const counts = { rejected: 0, open: 0, mostOpen: 0 };

  function answer(url: string) {
    if (edgeBucket && !edgeBucket.draw().passed) {
      return { status: 429, headers: edge.retryAfter ? { 'retry-after': String(edge.retryAfter) } : {} };
    }
    const { passed, headers } = (url.endsWith('/export') ? narrow : usual).draw();
    return { status: passed ? 200 : 429, headers };
  }

  const oneWay = () => (latencyMs * (1 + random())) / 2;
  const fetch = (url: string) =>
    new Promise<Response>((resolve) => {
      counts.mostOpen = Math.max(counts.mostOpen, ++counts.open);
      setTimeout(() => {
        const { status, headers } = answer(url);
        if (status === 429) counts.rejected++;
        setTimeout(() => {
          counts.open--;
          resolve({ status, headers: Object.entries(headers), text: async () => '{}' } as unknown as Response);
        }, oneWay());
      }, oneWay());
    });

  const client = (options: ClientOptions = {}) =>
    new Pushizo({ apiKey: 'key', appId: 'app_1', baseUrl: 'http://127.0.0.1:1', fetch, ...options });

  /** Runs the calls to their end. */
  async function run(calls: Promise<unknown>[]) {
    const start = performance.now();
    let results: PromiseSettledResult<unknown>[] | undefined;
    Promise.allSettled(calls).then((settled) => {
      results = settled;
    });
    while (!results) {
      vi.advanceTimersToNextTimer();
      // The async timer functions wait for a real tick each, which is far slower than emptying the microtasks.
      await new Promise((resolve) => process.nextTick(resolve));
    }
    const lost = results.filter(({ status }) => status === 'rejected').length;
    return { lost, seconds: (performance.now() - start) / 1000, ...counts };
  }

  return { client, run };
}

export const burst = (hs: Pushizo, count: number) => Array.from({ length: count }, () => hs.segments.get('seg_1'));
