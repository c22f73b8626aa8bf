// What each provider needs, and how an update combines with the stored secrets.
import { generateKeyPairSync } from 'node:crypto';
import { flatDocument } from '@pushizo/openapi';
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { checkP8, readP12, readServiceAccount, vapidPublicKey } from './credentials.ts';

export type Secrets = Record<string, string | undefined>;

export interface Setup {
  provider: Model<'Provider'>;
  config: Model<'ChannelSettings'>;
  secrets: Secrets;
}

export interface Fault {
  kind: Model<'ChannelFaultKind'>;
  code: string;
  message: string;
}

export const providersOf: Record<Model<'Channel'>, Model<'Provider'>[]> = {
  ios_push: ['apns', 'mock'],
  android_push: ['fcm', 'mock'],
  web_push: ['webpush', 'mock'],
  email: ['smtp', 'ses', 'resend', 'mock'],
  sms: ['twilio', 'netgsm', 'mock'],
};

const publicFields = flatDocument.components.schemas.ChannelSettings?.properties ?? {};

/** A field is a secret unless the contract shows it. */
function split({ provider, ...fields }: Model<'ChannelInput'>): Setup {
  const those = (shown: boolean) =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => name in publicFields === shown));
  return { provider, config: those(true), secrets: those(false) };
}

async function apns({ provider, config, secrets: given }: Setup, stored: Secrets): Promise<Setup> {
  if (given.p8 && given.p12) throw invalid('p12', 'cannot be given with p8');
  const { p8, p12, p12_password } = given.p8 || given.p12 ? given : { ...stored, ...given };
  if (p12 === undefined) {
    if (p8) checkP8(p8);
    return { provider, config: { ...config, auth_type: 'token' }, secrets: { p8 } };
  }
  const certificate = await readP12(p12, p12_password ?? '');
  return { provider, config: { ...certificate, ...config, auth_type: 'certificate' }, secrets: { p12, p12_password } };
}

function webPush({ provider, config, secrets: given }: Setup, stored: Secrets): Setup {
  const vapid_private_key =
    given.vapid_private_key ??
    stored.vapid_private_key ??
    `${generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' }).d}`;
  const derived = vapidPublicKey(vapid_private_key);
  if (config.vapid_public_key === undefined) {
    if (given.vapid_private_key) throw invalid('vapid_public_key', 'is required with vapid_private_key');
  } else if (!derived.equals(Buffer.from(config.vapid_public_key, 'base64url'))) {
    throw invalid('vapid_public_key', 'must come with the vapid_private_key that belongs to it');
  }
  return {
    provider,
    config: { ...config, vapid_public_key: derived.toString('base64url') },
    secrets: { vapid_private_key },
  };
}

/** `stored` is empty when the provider changes. */
export async function setupOf(input: Model<'ChannelInput'>, stored: Secrets): Promise<Setup> {
  const given = split(input);
  if (input.provider === 'apns') return apns(given, stored);
  if (input.provider === 'webpush') return webPush(given, stored);
  if (input.provider !== 'fcm') return { ...given, secrets: { ...stored, ...given.secrets } };
  const { config, private_key } = readServiceAccount(input.service_account);
  return { provider: input.provider, config, secrets: { private_key } };
}

/** What the provider needs beyond the contract's required fields. Each entry lists alternatives. */
function needsOf({ provider, config }: Setup): string[][] {
  const byToken = [['p8', 'p12'], ['key_id'], ['team_id'], ['bundle_id'], ['environment']];
  const needs: Partial<Record<Model<'Provider'>, string[][]>> = {
    apns: config.auth_type === 'token' ? byToken : [['bundle_id']],
    smtp: config.username ? [['password']] : [],
    ses: [['secret_access_key']],
    resend: [['api_key']],
    twilio: [['auth_token'], ['from_number', 'messaging_service_sid']],
    netgsm: [['password']],
  };
  return needs[provider] ?? [];
}

/** The first fault that shows without asking the provider. */
export function faultOf(setup: Setup, now: string): Fault | undefined {
  const held: Record<string, unknown> = { ...setup.config, ...setup.secrets };
  const missing = needsOf(setup).find((names) => names.every((name) => held[name] === undefined));
  if (missing) {
    const message = `${setup.provider} needs ${missing.join(' or ')}.`;
    return missing.some((name) => name in publicFields)
      ? { kind: 'config', code: 'missing_setting', message }
      : { kind: 'auth', code: 'missing_secret', message };
  }
  const { certificate_expires_at: expiry, certificate_environment: validIn, environment } = setup.config;
  if (expiry && expiry <= now)
    return { kind: 'auth', code: 'certificate_expired', message: `The certificate expired at ${expiry}.` };
  if (validIn && environment && validIn !== 'universal' && validIn !== environment)
    return { kind: 'config', code: 'wrong_environment', message: `The certificate is only for ${validIn}.` };
  return undefined;
}
