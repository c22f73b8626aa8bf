import { sha256 } from '../src/core/ids.ts';
import { type Scope, transact } from '../src/core/scope.ts';
import { after, DAY } from '../src/core/time.ts';
import { insertAll } from '../src/db/insert.ts';
import type { NewRow } from '../src/db/schema.ts';

const BATCH = 8192;
const plans = ['free', 'free', 'starter', 'pro'];
const channels = ['ios_push', 'android_push', 'email'] as const;
const places = [
  { locale: 'en-US', timezone: 'America/New_York' },
  { locale: 'tr-TR', timezone: 'Europe/Istanbul' },
];

/**
 * Loads users `seed_<from>` and up, each with one subscribed subscription, and announces nothing. Every fourth has the
 * tag `plan: pro`, and all have `bucket` (0 to 99). They were last active up to 89 days ago.
 */
export async function seedUsers(outside: Scope, count: number, from = 0): Promise<void> {
  for (let start = from; start < from + count; start += BATCH) {
    await transact(outside, async (scope) => {
      const { db, app, now, newId } = scope;
      const users: NewRow<'users'>[] = [];
      const subscriptions: NewRow<'subscriptions'>[] = [];
      const days = Array.from({ length: 90 }, (_, day) => after(now, -day * DAY));
      for (let n = start; n < Math.min(start + BATCH, from + count); n++) {
        const [id, channel, last_active_at] = [newId('usr'), channels[n % 3] ?? 'email', days[n % 90] ?? now];
        const token = channel === 'email' ? `seed_${n}@example.com` : `seed-token-${n}`;
        users.push({
          id,
          app_id: app.id,
          external_id: `seed_${n}`,
          tags: { plan: plans[n % 4] ?? 'free', bucket: String(n % 100) },
          properties: { first_name: `Name ${n}` },
          session_count: n % 50,
          usage_seconds: n % 5000,
          first_seen_at: last_active_at,
          last_active_at,
          created_at: now,
          updated_at: now,
        });
        subscriptions.push({
          id: newId('sub'),
          app_id: app.id,
          user_id: id,
          channel,
          token,
          token_hash: sha256(token),
          status: 'subscribed',
          device: places[n % 2] ?? {},
          test_device: false,
          last_active_at,
          opted_in_at: now,
          created_at: now,
        });
      }
      await insertAll(db, 'users', users);
      await insertAll(db, 'subscriptions', subscriptions);
    });
  }
}
