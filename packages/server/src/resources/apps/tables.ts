import type { Model } from '../../core/contract.ts';
import { json, nullable, table, text, time } from '../../db/columns.ts';

export const apps = table(
  {
    id: text(),
    org_id: text(),
    name: text(),
    slug: text(),
    default_language: text(),
    timezone: text(),
    icon_url: nullable(text()),
    platform_flags: json<Model<'PlatformFlags'>>(),
    settings: json<Model<'AppSettings'>>(),
    status: text<Model<'App'>['status']>(),
    identity_verification_mode: text<Model<'IdentityVerificationMode'>>(),
    sdk_secret: text(),
    /** Every type of event that one of its webhooks listens to. */
    webhook_events: json<Model<'WebhookEventType'>[]>(),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['org_id', 'slug'], unique: true }] },
);
