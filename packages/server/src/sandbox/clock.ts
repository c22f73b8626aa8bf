import type { Worker } from '../background/worker.ts';
import { invalid } from '../core/errors.ts';
import type { Services } from '../core/services.ts';
import { DAY } from '../core/time.ts';

const MAX_STEP_MS = 3652.5 * DAY;
const name = 'clock_offset_ms';

/** The offset outlives a restart, or stored times and ids would lie in the future. */
export async function restoreClock({ db, clock }: Services): Promise<void> {
  const stored = await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst();
  clock.offsetMs = Number(stored?.value ?? 0);
}

/** Moves the clock, stopping wherever work falls due, so that each piece sees its own time and can set off the next. */
export async function advanceClock({ db, clock }: Services, worker: Worker, ms: number): Promise<void> {
  if (!(typeof ms === 'number' && ms >= 0 && ms <= MAX_STEP_MS))
    throw invalid('ms', `must be from 0 to ${MAX_STEP_MS}, not ${ms}`);
  await worker.drain();
  for (let left = Math.ceil(ms); left > 0; ) {
    const next = await worker.nextDueAt();
    const step = next === undefined ? left : Math.min(left, Math.max(1, Date.parse(next) - clock.ms()));
    clock.offsetMs += step;
    left -= step;
    await worker.drain();
  }
  const value = String(clock.offsetMs);
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
