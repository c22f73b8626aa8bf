// Token buckets that replicas share. While Redis is away, each replica limits by itself.
import { once } from 'node:events';
import { Redis, ReplyError } from 'ioredis';
import type { BaseLogger } from 'pino';
import { SetupError } from '../core/errors.ts';
import type { Bucket, Draw, RateLimiter } from './rate-limit.ts';

const TIMEOUT_MS = 1000;
const RECONNECT_MS = 250;

/** Takes as many of the wanted tokens as there are, and returns the level before. A full bucket needs no key. */
const DRAW = `
local capacity, refill, wanted = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local last = redis.call('HMGET', KEYS[1], 'tokens', 'at')
local level = capacity
if last[1] then level = math.min(capacity, last[1] + math.max(0, now - last[2]) * refill / 1000000) end
local left = level - math.min(wanted, math.floor(level))
redis.call('HSET', KEYS[1], 'tokens', left, 'at', now)
redis.call('PEXPIRE', KEYS[1], math.ceil((capacity - left) * 1000 / refill) + 1)
return string.format('%.17g', level)`;

type Client = Redis & { draw(key: string, capacity: number, refill: number, wanted: number): Promise<string> };
type Log = Pick<BaseLogger, 'warn'>;

export class RedisRateLimiter implements RateLimiter {
  readonly #redis: Client;
  readonly #local: RateLimiter;
  readonly #log: Log;
  /** The draws of this turn of the event loop. Those on one bucket share a call. */
  readonly #batches = new Map<string, ((draw: Draw | Promise<Draw>) => void)[]>();
  #prefix = 'pushizo:';
  #failing = false;

  private constructor(url: string, local: RateLimiter, log: Log) {
    this.#local = local;
    this.#log = log;
    this.#redis = new Redis(url, {
      scripts: { draw: { lua: DRAW, numberOfKeys: 1 } },
      // A draw is answered now or locally, and never later.
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      autoResendUnfulfilledCommands: false,
      socketTimeout: TIMEOUT_MS,
      connectTimeout: TIMEOUT_MS,
      disconnectTimeout: 0,
      retryStrategy: () => RECONNECT_MS,
      reconnectOnError: ({ message }) => message.startsWith('READONLY'),
    }) as Client;
    this.#redis.on('error', () => {});
  }

  /** A Redis that is away does not stop the start, but one that refuses the URL's password does. */
  static async open(url: string, local: RateLimiter, log: Log): Promise<RedisRateLimiter> {
    if (!/^rediss?:\/\//.test(url) || !URL.canParse(url) || !/^\/?\d*$/.test(new URL(url).pathname))
      throw new SetupError(
        'The Redis URL must look like redis://:password@host:6379, with the password percent-encoded.',
      );
    const limiter = new RedisRateLimiter(url, local, log);
    try {
      await once(limiter.#redis, 'ready', { signal: AbortSignal.timeout(5 * TIMEOUT_MS) });
    } catch (error) {
      if (error instanceof ReplyError) {
        limiter.close();
        throw new SetupError(`Redis at ${new URL(url).host} refuses the connection: ${(error as Error).message}`);
      }
      limiter.#note(error as Error);
    }
    return limiter;
  }

  take(bucket: Bucket): Promise<Draw> {
    return new Promise((resolve) => {
      const batch = this.#batches.get(bucket.name);
      if (batch) return void batch.push(resolve);
      this.#batches.set(bucket.name, [resolve]);
      setImmediate(() => this.#drawBatch(bucket));
    });
  }

  async isShared(): Promise<boolean> {
    return (await this.#draw({ name: 'probe', capacity: 1, refillPerSecond: 1 }, 1)) !== undefined;
  }

  /** Other servers may use the buckets, so they are left to expire. */
  clear(): void {
    this.#prefix = `pushizo:${crypto.randomUUID()}:`;
    this.#local.clear();
  }

  close(): void {
    this.#redis.disconnect();
  }

  async #drawBatch(bucket: Bucket): Promise<void> {
    const batch = this.#batches.get(bucket.name) ?? [];
    this.#batches.delete(bucket.name);
    let tokens = await this.#draw(bucket, batch.length);
    for (const resolve of batch) {
      if (tokens === undefined) resolve(this.#local.take(bucket));
      else resolve(tokens >= 1 ? { allowed: true, tokens: --tokens } : { allowed: false, tokens });
    }
  }

  async #draw({ name, capacity, refillPerSecond }: Bucket, wanted: number): Promise<number | undefined> {
    try {
      const level = await this.#redis.draw(this.#prefix + name, capacity, refillPerSecond, wanted);
      this.#note(undefined);
      return Number(level);
    } catch (error) {
      this.#note(this.#redis.status === 'ready' ? (error as Error) : new Error('no connection'));
      return undefined;
    }
  }

  #note(error: Error | undefined): void {
    if (this.#failing === Boolean(error)) return;
    this.#failing = Boolean(error);
    if (error) this.#log.warn({ reason: error.message }, 'Redis is away, so this replica limits by itself');
    else this.#log.warn('Redis answers again');
  }
}
