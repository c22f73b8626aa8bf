export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The one clock. It follows the system's, and the sandbox can push it ahead. */
export class Clock {
  offsetMs = 0;
  #last = { ms: 0, time: toTime(0) };

  ms(): number {
    return Date.now() + this.offsetMs;
  }

  now(): string {
    const ms = this.ms();
    if (ms !== this.#last.ms) this.#last = { ms, time: toTime(ms) };
    return this.#last.time;
  }
}

export const toTime = (ms: number): string => new Date(ms).toISOString();

export const after = (time: string, ms: number): string => toTime(Date.parse(time) + ms);
