import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { listCategories } from '../preferences/choices.ts';

const SESSION_TIMEOUT_SECONDS = 30;

export async function clientConfig(scope: Scope): Promise<Model<'ClientConfig'>> {
  const { db, app } = scope;
  const { identityVerificationRequired, inApp, androidChannels = [], allowedOrigins = [], webPush = {} } = app.settings;
  const web = await db
    .selectFrom('channels')
    .select('config')
    .where('app_id', '=', app.id)
    .where('channel', '=', 'web_push')
    .executeTakeFirst();
  return {
    app_id: app.id,
    name: app.name,
    identity_verification_required: identityVerificationRequired !== false,
    identity_verification_mode: app.identity_verification_mode,
    platforms: { ios: false, android: false, web: false, email: false, sms: false, ...app.platform_flags },
    session: { timeout_seconds: SESSION_TIMEOUT_SECONDS },
    in_app: { min_interval_seconds: inApp?.minIntervalSeconds ?? 0 },
    android_channels: androidChannels.map((channel) => ({
      description: null,
      sound: null,
      vibration: true,
      group: null,
      ...channel,
    })),
    categories: await listCategories(scope),
    web: {
      vapid_public_key: web?.config.vapid_public_key ?? null,
      allowed_origins: allowedOrigins,
      service_worker_path: webPush.serviceWorkerPath ?? null,
      service_worker_scope: webPush.serviceWorkerScope ?? null,
      prompt: webPush.prompt ?? null,
      welcome_notification: webPush.welcomeNotification ?? null,
      custom_link: webPush.customLink ?? null,
      click_behavior: webPush.clickBehavior ?? null,
      prompt_backoff_days: webPush.promptBackoffDays ?? null,
    },
  };
}
