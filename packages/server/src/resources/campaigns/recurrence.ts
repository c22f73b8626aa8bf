import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';

/** The first run after `time`, or null when there is none. Refuses a cron expression or time zone that is not valid. */
export async function nextRun(
  recurrence: Model<'CampaignRecurrence'>,
  appTimezone: string,
  time: string,
): Promise<string | null> {
  const { cron, until, timezone = appTimezone } = recurrence;
  if (cron.trim().split(/\s+/).length !== 5) {
    throw invalid('recurrence.cron', 'must have five fields: minute, hour, day of month, month and day of week');
  }
  const [{ CronExpressionParser }, { IANAZone }] = await Promise.all([import('cron-parser'), import('luxon')]);
  if (!IANAZone.isValidZone(timezone)) throw invalid('recurrence.timezone', `"${timezone}" is not an IANA time zone`);
  try {
    // Without a seed, `H` would mean another time at each call.
    const runs = CronExpressionParser.parse(cron.trim(), { tz: timezone, currentDate: new Date(time), hashSeed: cron });
    const next = runs.next().toDate().toISOString();
    return next <= (until ?? next) ? next : null;
  } catch (error) {
    throw invalid('recurrence.cron', `is not valid: ${(error as Error).message}`);
  }
}
