import { SetupError } from '../core/errors.ts';
import type { Services } from '../core/services.ts';
import { insert } from '../db/insert.ts';
import type { Db } from '../db/schema.ts';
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

async function seed(services: Services, db: Db, apiKey: string, plan_code: string): Promise<string> {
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
  return app.id;
}

/** Fills an empty database with the demo data, or makes `apiKey` work on a demo database. Gives the app's id. */
export function prepareDemo(services: Services, apiKey: string, plan: string | undefined): Promise<string> {
  if (plan !== undefined) planNamed(services.settings.plans, plan);
  return inTransaction(services.db, async (db) => {
    const plan_code = plan ?? 'enterprise';
    const appId = await demoAppId(db);
    if (appId === undefined) {
      if (!(await db.selectFrom('organizations').select('id').executeTakeFirst()))
        return seed(services, db, apiKey, plan_code);
      throw new SetupError('The database holds real data, and the sandbox opens only its own databases.');
    }
    const { org_id } = await db.selectFrom('apps').select('org_id').where('id', '=', appId).executeTakeFirstOrThrow();
    await db.updateTable('organizations').set({ plan_code }).where('id', '=', org_id).execute();
    await db
      .updateTable('api_keys')
      .set(storedForm(apiKey))
      .where((key) => key.and({ org_id, name: DEMO_KEY_NAME }))
      .where('app_id', 'is', null)
      .execute();
    return appId;
  });
}
