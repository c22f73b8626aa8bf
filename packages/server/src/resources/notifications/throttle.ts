import { MINUTE } from '../../core/time.ts';

/** A message's minutes run from its first delivery. Times are in milliseconds. */
export interface Throttle {
  /** The end of the current minute, and how many went in it. */
  ends: number;
  sent: number;
  /** The last minute that deliveries were told to wait for, and how many were. */
  waitFor: number;
  waiting: number;
}

/** Lets one delivery go now, or tells it when to ask again. */
export function takeTurn(state: Throttle | null, rate: number, now: number): { state: Throttle; until?: number } {
  let { ends, sent, waitFor, waiting } = state ?? { ends: now + MINUTE, sent: 0, waitFor: 0, waiting: 0 };
  if (now >= ends) [ends, sent] = [ends + (Math.floor((now - ends) / MINUTE) + 1) * MINUTE, 0];
  if (sent < rate) return { state: { ends, sent: sent + 1, waitFor, waiting } };
  if (waitFor < ends) [waitFor, waiting] = [ends, 0];
  else if (waiting >= rate) [waitFor, waiting] = [waitFor + MINUTE, 0];
  return { state: { ends, sent, waitFor, waiting: waiting + 1 }, until: waitFor };
}
