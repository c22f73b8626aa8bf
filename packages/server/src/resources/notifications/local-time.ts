// Times on a recipient's own clock. Arguments and results are in milliseconds.
import { LRUCache } from 'lru-cache';
import type { Model } from '../../core/contract.ts';
import { DAY, HOUR, MINUTE } from '../../core/time.ts';

let luxon: typeof import('luxon') | undefined;

export async function loadTimeZones(): Promise<void> {
  luxon ??= await import('luxon');
}

function library(): NonNullable<typeof luxon> {
  if (!luxon) throw new Error('loadTimeZones must come first.');
  return luxon;
}

// Asking Intl takes longer than the rest of a delivery, and a batch asks the same few questions.
const knownZones = new LRUCache<string, boolean>({
  max: 2000,
  memoMethod: (name) => library().IANAZone.isValidZone(name),
});
const offsets = new LRUCache<string, number, { zone: string; at: number }>({
  max: 20_000,
  memoMethod: (_key, _stale, { context }) => library().IANAZone.create(context.zone).offset(context.at) * MINUTE,
});

const offsetAt = (zone: string, at: number): number =>
  offsets.memo(`${zone} ${Math.floor(at / MINUTE)}`, { context: { zone, at } });

/** The first of the candidates that names a time zone. */
export const firstZone = (candidates: unknown[]): string =>
  candidates.find((name): name is string => typeof name === 'string' && name.length <= 64 && knownZones.memo(name)) ??
  'UTC';

const sinceMidnight = (timeOfDay: string): number =>
  Number(timeOfDay.slice(0, 2)) * HOUR + Number(timeOfDay.slice(3)) * MINUTE;

/**
 * The first moment from `from` on at which the zone's clocks show `timeOfDay`. A time that the start of summer time
 * skips is read on the clock as it was before, so 02:30 becomes 03:30.
 */
export function nextTimeOfDay(from: number, zone: string, timeOfDay: string): number {
  const today = Math.floor((from + offsetAt(zone, from)) / DAY) * DAY;
  for (let shown = today + sinceMidnight(timeOfDay); ; shown += DAY) {
    const [before, later] = [shown - offsetAt(zone, shown - DAY), shown - offsetAt(zone, shown + DAY)];
    const real = [before, later].filter((moment) => moment + offsetAt(zone, moment) === shown);
    const next = (real.length > 0 ? real : [before]).find((moment) => moment + MINUTE > from);
    if (next !== undefined) return Math.max(next, from);
  }
}

/** The first moment from `from` on in the hour of the day in which the recipient was last active. */
export function nextActiveHour(from: number, lastActive: number): number {
  const start = Math.floor(from / DAY) * DAY + Math.floor((lastActive % DAY) / HOUR) * HOUR;
  return start + HOUR > from ? Math.max(start, from) : start + DAY;
}

/** When the quiet hours end, or undefined if it is not quiet now. */
export function quietUntil(
  now: number,
  zone: string,
  { start, end }: Pick<Model<'QuietHours'>, 'start' | 'end'>,
): number | undefined {
  const sinceStart = (time: number): number => (((time - sinceMidnight(start)) % DAY) + DAY) % DAY;
  const quiet = sinceStart(now + offsetAt(zone, now)) < sinceStart(sinceMidnight(end));
  return quiet ? nextTimeOfDay(now, zone, end) : undefined;
}
