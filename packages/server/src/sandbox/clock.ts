import type { Worker } from '../background/worker.ts';
import type { Clock } from '../core/time.ts';

/** Moves the clock, stopping wherever work falls due, so that each piece sees its own time and can set off the next. */
export async function advanceClock(clock: Clock, worker: Worker, ms: number): Promise<void> {
  if (!(ms >= 0 && Number.isFinite(ms)))
    throw new RangeError(`The clock only moves forward, by milliseconds; got ${ms}.`);
  await worker.drain();
  for (let left = Math.ceil(ms); left > 0; ) {
    const next = await worker.nextDueAt();
    const step = next === undefined ? left : Math.min(left, Math.max(1, Date.parse(next) - clock.ms()));
    clock.offsetMs += step;
    left -= step;
    await worker.drain();
  }
}
