// What becomes of a delivery that is due. No I/O.
import type { Model } from '../../core/contract.ts';
import { SECOND, toTime } from '../../core/time.ts';
import type { Row } from '../../db/schema.ts';
import { firstZone, nextActiveHour, nextTimeOfDay, quietUntil } from './local-time.ts';
import type { Due, Outgoing } from './queue.ts';
import { type Throttle, takeTurn } from './throttle.ts';

export type Verdict =
  | { action: 'send'; throttle?: Throttle }
  | { action: 'wait'; until: string; released_at: string; throttle?: Throttle }
  | { action: 'suppress'; reason: string }
  | { action: 'cancel' | 'park' | 'expire' };

export interface Facts {
  now: number;
  app: Pick<Row<'apps'>, 'settings' | 'timezone'>;
  message: Pick<Outgoing, 'status' | 'paused' | 'options' | 'throttle' | 'target' | 'scheduled_for' | 'created_at'>;
  delivery: Due;
  optedOut: boolean;
  suppression: Model<'SuppressionReason'> | undefined;
  capped: boolean;
}

export const isReachable = (status: Model<'SubscriptionStatus'>, includeUnsubscribed: boolean | undefined): boolean =>
  status === 'subscribed' || (status === 'unsubscribed' && includeUnsubscribed === true);

export const ttlOf = ({ app, message }: Pick<Facts, 'app' | 'message'>): number | undefined =>
  message.options.ttl ?? app.settings.defaultTtlSeconds;

const zoneOf = ({ delivery, app }: Facts): string =>
  firstZone([delivery.device?.timezone, delivery.properties?.timezone, app.timezone]);

/** Counts from the message's start, so that a long queue does not push anyone to the next day. */
function releaseTime(facts: Facts): number {
  const { delivery, message } = facts;
  if (delivery.released_at !== null) return Date.parse(delivery.released_at);
  const start = Date.parse(message.scheduled_for ?? message.created_at);
  const { delayed_option, delivery_time_of_day } = message.options;
  if (delayed_option === 'timezone' && delivery_time_of_day)
    return nextTimeOfDay(start, zoneOf(facts), delivery_time_of_day);
  return delivery.last_active_at === null ? start : nextActiveHour(start, Date.parse(delivery.last_active_at));
}

/** A message for a person must not reach whoever has signed in on their device since. */
function changedHands({ delivery, message: { target } }: Facts): boolean {
  if (delivery.user_id === null || delivery.owner_id === delivery.user_id || delivery.merged_into !== null)
    return false;
  if (target.all && !target.filters && !target.excluded_segments?.length) return false;
  return !target.include_subscription_ids?.includes(delivery.subscription_id);
}

function refusal(facts: Facts): string | undefined {
  const status = facts.delivery.subscription_status;
  if (status === null) return 'subscription_deleted';
  if (!isReachable(status, facts.message.options.include_unsubscribed)) return `subscription_${status}`;
  if (changedHands(facts)) return 'owner_changed';
  if (facts.suppression) return `suppression_${facts.suppression}`;
  return facts.optedOut ? 'category_opt_out' : undefined;
}

export function decide(facts: Facts): Verdict {
  const { now, app, message } = facts;
  const { quiet_hours_exempt, frequency_cap_exempt, throttle_rate_per_minute } = message.options;
  if (message.status === 'cancelled') return { action: 'cancel' };
  if (message.paused) return { action: 'park' };

  const release = releaseTime(facts);
  const expiry = release + (ttlOf(facts) ?? Number.POSITIVE_INFINITY) * SECOND;
  const wait = (until: number, throttle?: Throttle): Verdict => ({
    action: 'wait',
    until: toTime(Math.min(until, expiry)),
    released_at: toTime(release),
    throttle,
  });
  if (now < release) return wait(release);
  if (now >= expiry) return { action: 'expire' };

  const reason = refusal(facts);
  if (reason) return { action: 'suppress', reason };
  const { quietHours } = app.settings;
  if (quietHours && !quiet_hours_exempt) {
    const zone = quietHours.timezoneMode === 'user' ? zoneOf(facts) : firstZone([app.timezone]);
    const until = quietUntil(now, zone, quietHours);
    if (until !== undefined) return wait(until);
  }
  if (facts.capped && !frequency_cap_exempt) return { action: 'suppress', reason: 'frequency_cap' };
  if (!throttle_rate_per_minute) return { action: 'send' };
  const { state, until } = takeTurn(message.throttle, throttle_rate_per_minute, now);
  return until === undefined ? { action: 'send', throttle: state } : wait(until, state);
}
