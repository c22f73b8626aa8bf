import { invalid } from '../../core/errors.ts';
import { after, DAY, toTime } from '../../core/time.ts';

const DEFAULT_DAYS = 30;
const MAX_DAYS = 732;

/** From `from` up to and including `to`. */
export interface Period {
  from: string;
  to: string;
}

export function periodOf(now: string, { to = now, from = after(to, -DEFAULT_DAYS * DAY) }: Partial<Period>): Period {
  if (from > to) throw invalid('from', 'must not be after to');
  if (to > after(from, MAX_DAYS * DAY)) throw invalid('from', `must be at most ${MAX_DAYS} days before to`);
  return { from, to };
}

/** The equally long period just before. */
export const periodBefore = ({ from, to }: Period): Period => ({
  from: after(from, Date.parse(from) - Date.parse(to) - 1),
  to: after(from, -1),
});

/** The dates from the first to the last, so that a series has no gaps. */
export function datesOf({ from, to }: Period): string[] {
  const first = Date.parse(from.slice(0, 10));
  const length = (Date.parse(to.slice(0, 10)) - first) / DAY + 1;
  return Array.from({ length }, (_, index) => toTime(first + index * DAY).slice(0, 10));
}
