export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The one clock. It follows the system's, and the sandbox can push it ahead. */
export class Clock {
  offsetMs = 0;

  ms(): number {
    return Date.now() + this.offsetMs;
  }

  now(): string {
    return toTime(this.ms());
  }
}

export const toTime = (ms: number): string => new Date(ms).toISOString();

export const after = (time: string, ms: number): string => toTime(Date.parse(time) + ms);
