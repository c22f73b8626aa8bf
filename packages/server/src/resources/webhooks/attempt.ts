// One attempt: the signed request, and what its outcome means for the deliveries and the webhook.
import { version } from '../../../package.json' with { type: 'json' };
import type { Services } from '../../core/services.ts';
import { hmac } from '../../core/signing.ts';
import { after, DAY, HOUR, MINUTE, SECOND } from '../../core/time.ts';
import type { Row } from '../../db/schema.ts';
import { secretsOf } from './secrets.ts';
import type { Outcome } from './transport.ts';

type Webhook = Row<'webhooks'>;
export type Delivery = Row<'webhook_deliveries'>;
export type Health = Pick<
  Webhook,
  'status' | 'disabled_reason' | 'failure_count' | 'failing_since' | 'last_success_at' | 'last_failure_at'
>;

// biome-ignore format: a list
const RETRY_WAITS = [10 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 12 * HOUR, DAY, DAY, DAY];
const FAILING_AFTER_FAILURES = 3;
const DISABLED_AFTER_DAYS = 5;

export async function send(services: Services, webhook: Webhook, id: string, events: string[]): Promise<Outcome> {
  const { post } = await import('./transport.ts');
  const { current, previous, headers } = secretsOf(services, webhook);
  const body = webhook.batch ? `{"events":[${events.join(',')}]}` : events.join('');
  const rotating = previous && (webhook.previous_secret_expires_at ?? '') > services.clock.now();
  // The receiver compares this with its own clock, which the sandbox does not move.
  const t = Math.floor(Date.now() / SECOND);
  const signatures = (rotating ? [current, previous] : [current]).map((key) => `v1=${hmac(key, `${t}.${body}`)}`);
  return post(services.settings, {
    url: webhook.url,
    body,
    headers: {
      'User-Agent': `Pushizo-Webhooks/${version}`,
      ...headers,
      'Content-Type': 'application/json',
      'Pushizo-Event-Id': id,
      'Pushizo-Signature': `t=${t},${signatures.join(',')}`,
    },
  });
}

type Progress = Outcome & Pick<Delivery, 'attempt' | 'status' | 'due_at' | 'next_retry_at' | 'delivered_at'>;

/** What a delivery is after its attempt of this number. */
export function progressAfter(attempt: number, outcome: Outcome, now: string, waits = RETRY_WAITS): Progress {
  const ended = { ...outcome, attempt, due_at: null, next_retry_at: null, delivered_at: null };
  if (outcome.error === null) return { ...ended, status: 'success', delivered_at: now };
  const wait = waits[attempt - 1];
  if (wait === undefined) return { ...ended, status: 'dead' };
  // On a whole second, retries fall due together, and the sandbox's clock has few stops to make.
  const due_at = after(now, wait - (Date.parse(now) % SECOND));
  return { ...ended, status: 'failed', due_at, next_retry_at: due_at };
}

export function healthAfter(before: Health, { error }: Outcome, now: string): Health {
  const { status, disabled_reason, last_success_at, last_failure_at } = before;
  const same = { status, disabled_reason, last_success_at, last_failure_at };
  if (error === null) {
    const cleared = { ...same, failure_count: 0, failing_since: null, last_success_at: now };
    return status === 'failing' ? { ...cleared, status: 'active' } : cleared;
  }
  const failing_since = before.failing_since ?? now;
  const failed = { ...same, failure_count: before.failure_count + 1, failing_since, last_failure_at: now };
  if (status === 'disabled' || failed.failure_count < FAILING_AFTER_FAILURES) return failed;
  if (after(failing_since, DISABLED_AFTER_DAYS * DAY) > now) return { ...failed, status: 'failing' };
  return { ...failed, status: 'disabled', disabled_reason: `Every attempt failed for ${DISABLED_AFTER_DAYS} days.` };
}
