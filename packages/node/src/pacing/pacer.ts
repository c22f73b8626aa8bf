import { onAbort } from '../core/abort.ts';
import type { RateLimit } from '../response.ts';
import { Brake } from './brake.ts';
import { Bucket } from './bucket.ts';
import { Queue } from './queue.ts';

/** The most requests on the wire before a lane's first response tells the limit. */
const COLD_START_REQUESTS = 8;

/** Leave for one request. */
export interface Turn {
  startedAt: number;
}

/** The calls that draw on one of the server's buckets. */
export class Lane {
  readonly bucket: Bucket;
  readonly brake = new Brake();
  readonly waiting = new Queue<(turn: Turn) => void>();
  inFlight = 0;
  answered = false;
  timer: ReturnType<typeof setTimeout> | undefined;

  constructor(refillSeconds: number) {
    this.bucket = new Bucket(refillSeconds * 1000);
  }
}

/** What a response tells the pacer. */
export interface Report {
  rateLimit: RateLimit | undefined;
  /** Set on a 429 that asks the client to slow down. */
  pauseMs: number | undefined;
}

/** Decides when each request leaves: when a connection is free, the bucket has a token and the brake allows it. */
export class Pacer {
  readonly #maxConnections: number;
  readonly #enabled: boolean;
  readonly #usual = new Lane(1);
  readonly #narrow = new Map<string, Lane>();
  #inFlight = 0;

  constructor(maxConnections: number, enabled: boolean) {
    this.#maxConnections = maxConnections;
    this.#enabled = enabled;
  }

  /** An operation with a limit of its own has a lane of its own, so that it never holds up the others. */
  lane(operation: string, limitSeconds: number | undefined): Lane {
    if (limitSeconds === undefined) return this.#usual;
    const lane = this.#narrow.get(operation) ?? new Lane(limitSeconds);
    this.#narrow.set(operation, lane);
    return lane;
  }

  /** A turn, if one is free now and nobody is waiting. */
  enter(lane: Lane): Turn | undefined {
    if (lane.waiting.first || !this.#hasRoom(lane)) return undefined;
    const now = performance.now();
    return this.#delay(lane, now) === 0 ? this.#take(lane, now) : undefined;
  }

  /** Queues for a turn; a retry goes first. Gives nothing if the signal is aborted meanwhile. */
  wait(lane: Lane, isRetry: boolean, signal: AbortSignal | undefined): Promise<Turn | undefined> {
    return new Promise((resolve) => {
      const entry = lane.waiting.add((turn) => {
        stopListening();
        resolve(turn);
      }, isRetry);
      const stopListening = onAbort(signal, () => {
        lane.waiting.remove(entry);
        if (!lane.waiting.first) this.#setTimer(lane, undefined);
        resolve(undefined);
      });
      if (!lane.timer) this.#admit(lane);
    });
  }

  /** Ends a turn. There is no report when no response came. */
  leave(lane: Lane, turn: Turn, report: Report | undefined): void {
    this.#inFlight--;
    lane.inFlight--;
    if (report && this.#enabled) {
      const now = performance.now();
      lane.answered = true;
      if (report.rateLimit) lane.bucket.correct(report.rateLimit, lane.inFlight, now);
      if (report.pauseMs === undefined) lane.brake.accept(now);
      else {
        lane.brake.reject(report.pauseMs, turn.startedAt, now);
        lane.bucket.markShared(now);
      }
    }
    // The narrow lanes go first: they take few connections, and a long usual queue would starve them.
    for (const narrow of this.#narrow.values()) this.#admit(narrow);
    this.#admit(this.#usual);
  }

  #hasRoom(lane: Lane): boolean {
    const cold = this.#enabled && !lane.answered;
    return this.#inFlight < this.#maxConnections && !(cold && lane.inFlight >= COLD_START_REQUESTS);
  }

  #delay(lane: Lane, now: number): number {
    return Math.max(lane.bucket.delay(now), lane.brake.delay(now));
  }

  #take(lane: Lane, now: number): Turn {
    this.#inFlight++;
    lane.inFlight++;
    lane.brake.take(now);
    lane.bucket.take(now);
    return { startedAt: now };
  }

  #admit(lane: Lane): void {
    for (let entry = lane.waiting.first; entry && this.#hasRoom(lane); entry = lane.waiting.first) {
      const now = performance.now();
      const delay = this.#delay(lane, now);
      if (delay > 0) {
        this.#setTimer(lane, delay);
        return;
      }
      lane.waiting.remove(entry);
      entry.value(this.#take(lane, now));
    }
    this.#setTimer(lane, undefined);
  }

  /** A lane has a timer only while a call waits on the clock, so an idle client lets the process end. */
  #setTimer(lane: Lane, delay: number | undefined): void {
    clearTimeout(lane.timer);
    lane.timer = delay === undefined ? undefined : setTimeout(() => this.#admit(lane), Math.ceil(delay));
  }
}
