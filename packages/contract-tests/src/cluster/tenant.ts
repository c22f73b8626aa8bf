import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Pushizo } from '@pushizo/node';
import type { Scratch } from './scratch.ts';

export interface Tenant {
  org: string;
  apiKey: string;
  appId: string;
  hs: Pushizo;
}

/** The flags that name the database, and plans that each differ from Enterprise as given. */
export function storeFlags(scratch: Scratch, database: string, changes: Record<string, object> = {}): string[] {
  const unlimited = { subscribers: null, messages_per_month: null, apps: null, members: null };
  const base = { ...unlimited, api_rps: 1_000_000, retention_days: 730, features: [] };
  const plans = Object.entries({ unlimited: {}, ...changes }).map(([code, plan]) => [code, { ...base, ...plan }]);
  const file = join(scratch.folder, `plans-${randomUUID()}.json`);
  writeFileSync(file, JSON.stringify(Object.fromEntries(plans)));
  return ['--database', database, '--plans', file];
}

export const userName = (index: number): string => `user_${index}`;

/** An organization with a key, an app, and users who each have one device, made as an operator would. */
export async function createTenant(
  scratch: Scratch,
  store: string[],
  baseUrl: string,
  { plan = 'unlimited', users = 1 } = {},
): Promise<Tenant> {
  const org = `org-${randomUUID().slice(0, 8)}`;
  await scratch.command('org', 'create', org, '--plan', plan, ...store);
  const apiKey = (await scratch.command('key', 'create', org, ...store)).trim().replace('PUSHIZO_API_KEY=', '');
  const { id: appId } = await new Pushizo({ apiKey, baseUrl }).apps.create({ name: 'Shop' });
  const hs = new Pushizo({ apiKey, baseUrl, appId, maxConnections: 8 });
  await Promise.all(
    Array.from({ length: users }, (_, index) =>
      hs.users.upsert({
        external_id: userName(index),
        subscriptions: [{ channel: 'android_push', token: `device-${index}-`.padEnd(64, '0') }],
      }),
    ),
  );
  return { org, apiKey, appId, hs };
}
