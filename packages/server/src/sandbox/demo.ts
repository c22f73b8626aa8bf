import { SetupError } from '../core/errors.ts';
import type { Services } from '../core/services.ts';
import { insert } from '../db/insert.ts';
import { type Db, type Row, type TableName, tables } from '../db/schema.ts';
import { inTransaction } from '../db/transaction.ts';
import { createKey, storedForm } from '../resources/api-keys/keys.ts';
import { createApp } from '../resources/apps/create.ts';
import { createOrganization } from '../resources/organization/create.ts';
import { planNamed } from '../resources/organization/plan.ts';
import { upsertUser } from '../resources/users/upsert.ts';

const DEMO_KEY_NAME = 'Sandbox key';

/** The demo app, which also marks a database as a sandbox's. */
export async function demoAppId(db: Db): Promise<string | undefined> {
  return (await db.selectFrom('settings').select('value').where('name', '=', 'demo_app_id').executeTakeFirst())?.value;
}

export interface Demo {
  app: Row<'apps'>;
  apiKey: string;
  plan: string;
}

async function seed(services: Services, db: Db, apiKey: string, plan_code: string): Promise<Row<'apps'>> {
  const scope = await createOrganization(services, db, { name: 'Demo', slug: 'demo', plan_code });
  const platform_flags = { ios: true, android: true, web: true, email: true, sms: true };
  const app = await createApp(scope, {
    name: 'Demo app',
    slug: 'demo',
    default_language: 'en',
    timezone: 'UTC',
    platform_flags,
  });
  await createKey(scope, { name: DEMO_KEY_NAME, scopes: ['admin'], ip_allowlist: [], test: false }, apiKey);
  const browser = { endpoint: 'https://push.example.com/demo', keys: { p256dh: 'demo-p256dh', auth: 'demo-auth' } };
  await upsertUser(
    { ...scope, app },
    {
      external_id: 'user_42',
      tags: { plan: 'pro' },
      subscriptions: [
        { channel: 'ios_push', token: 'demo-ios-token', device: { os: 'iOS' } },
        { channel: 'android_push', token: 'demo-android-token', device: { os: 'Android' } },
        { channel: 'web_push', token: JSON.stringify(browser) },
        { channel: 'email', token: 'user_42@example.com' },
        { channel: 'sms', token: '+12025550142' },
      ],
    },
  );
  await insert(db, 'settings', { name: 'demo_app_id', value: app.id });
  return app;
}

/** Fills an empty database with the demo data, or makes `apiKey` work on a demo database. */
export function prepareDemo(services: Services, apiKey: string, plan = 'enterprise'): Promise<Demo> {
  planNamed(services.settings.plans, plan);
  return inTransaction(services.db, async (db) => {
    const appId = await demoAppId(db);
    if (appId === undefined) {
      if (!(await db.selectFrom('organizations').select('id').executeTakeFirst()))
        return { app: await seed(services, db, apiKey, plan), apiKey, plan };
      throw new SetupError('The database holds real data, and the sandbox opens only its own databases.');
    }
    const app = await db.selectFrom('apps').selectAll().where('id', '=', appId).executeTakeFirstOrThrow();
    const { org_id } = app;
    await db.updateTable('organizations').set({ plan_code: plan }).where('id', '=', org_id).execute();
    await db
      .updateTable('api_keys')
      .set(storedForm(apiKey))
      .where((key) => key.and({ org_id, name: DEMO_KEY_NAME }))
      .where('app_id', 'is', null)
      .execute();
    return { app, apiKey, plan };
  });
}

/** Empties the database and seeds it again, under the same ids and secrets. */
export function resetDemo(services: Services, { app, apiKey, plan }: Demo): Promise<void> {
  // Tallies go last, since deleting the rows that they count writes to them.
  const names = (Object.keys(tables) as TableName[]).sort(
    (a, b) => Number(!!tables[a].tally) - Number(!!tables[b].tally),
  );
  const keptIds: Record<string, string> = { org: app.org_id, app: app.id };
  const newId = (prefix: string): string => keptIds[prefix] ?? services.newId(prefix);
  return inTransaction(services.db, async (db) => {
    if ((await demoAppId(db)) !== app.id) throw new SetupError('A reset empties only a database of the sandbox.');
    for (const name of names) if (name !== 'settings') await db.deleteFrom(name).execute();
    await db.deleteFrom('settings').where('name', 'in', ['demo_app_id', 'clock_offset_ms']).execute();
    await seed({ ...services, newId }, db, apiKey, plan);
    await db.updateTable('apps').set({ sdk_secret: app.sdk_secret }).execute();
  });
}
