import { sql } from 'kysely';
import type { Scope } from '../../core/scope.ts';
import { datesOf, type Period } from './period.ts';
import { count, partsOf, tally, total, totalsBy } from './tally.ts';

const acts = ['opened', 'clicked'] as const;
const HOURS_IN_WEEK = 7 * 24;

/** Opens and clicks, by when they happened on the app's clock. */
export async function engagementReport(scope: Scope, period: Period) {
  const { DateTime } = await import('luxon');
  const { timezone } = scope.app;
  const local = (time: string) => DateTime.fromISO(time, { zone: timezone });
  const found: { date: string | null; cell: string; opened?: number; clicked?: number }[] = [];
  for (const act of acts) {
    const time = sql.ref(`${act}_at`);
    // Every zone's offset is a whole number of quarter hours.
    const keys = { hour: sql`substr(${time}, 1, 13)`, quarter: sql`cast(substr(${time}, 15, 2) as integer) / 15` };
    for (const row of await tally(partsOf(scope, 'deliveries', [`${act}_at`, period]), keys, { count })) {
      const at = local(`${row.hour}:00Z`).plus({ minutes: 15 * Number(row.quarter) });
      found.push({ date: at.toISODate(), cell: `${(at.weekday % 7) * 24 + at.hour}`, [act]: row.count });
    }
  }
  const dates = datesOf({ from: `${local(period.from).toISODate()}`, to: `${local(period.to).toISODate()}` });
  const cells = Array.from({ length: HOURS_IN_WEEK }, (_, cell) => `${cell}`);
  return {
    timezone,
    totals: total(found, acts),
    cells: totalsBy(found, 'cell', acts, cells).map(([cell, sums]) => ({
      weekday: Math.floor(+cell / 24),
      hour: +cell % 24,
      ...sums,
    })),
    rows: totalsBy(found, 'date', acts, dates).map(([date, sums]) => ({ date, ...sums })),
  };
}
