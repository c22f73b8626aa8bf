// What a row of each type of file says about a user.
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import type { Row } from '../../db/schema.ts';
import { canonicalToken } from '../subscriptions/tokens.ts';
import { identifier, jsonObject, moment, wholeNumber, yesOrNo } from './cells.ts';

export interface Contact {
  external_id?: string;
  tags: Record<string, string>;
  properties: Record<string, unknown>;
  subscriptions: Model<'SubscriptionInput'>[];
  /** History, which only a new user takes. */
  activity?: Partial<Pick<Row<'users'>, 'session_count' | 'usage_seconds' | 'last_active_at'>>;
}

/** The cells that are not empty, by column. */
export type Cells = Record<string, string | undefined>;

export interface Format {
  /** A header has at least one of these. */
  keys: string[];
  synonyms: Record<string, string>;
  read(cells: Cells): Contact;
}

const given = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

function optional<T>(cells: Cells, column: string, read: (text: string, column: string) => T): T | undefined {
  return cells[column] === undefined ? undefined : read(cells[column], column);
}

function tagsOf(cells: Cells): Record<string, string> {
  const entries = Object.entries(optional(cells, 'tags', jsonObject) ?? {}).filter(([, value]) => value !== null);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
}

const csvUsers: Format = {
  keys: ['external_id', 'email', 'phone'],
  // biome-ignore format: a table
  synonyms: {
    externalid: 'external_id', external_user_id: 'external_id', user_id: 'external_id',
    e_mail: 'email', email_address: 'email', e_mail_address: 'email',
    phone_number: 'phone', mobile: 'phone', sms: 'phone', time_zone: 'timezone',
  },
  read(cells) {
    const {
      external_id,
      email,
      phone,
      subscribed,
      unsubscribed,
      language,
      timezone,
      country,
      tags,
      properties,
      ...others
    } = cells;
    const leaves =
      optional(cells, 'subscribed', yesOrNo) === false || optional(cells, 'unsubscribed', yesOrNo) === true;
    const status = leaves ? 'unsubscribed' : undefined;
    const subscriptions: Contact['subscriptions'] = [];
    if (email) subscriptions.push({ channel: 'email', token: canonicalToken('email', email, 'email'), status });
    if (phone)
      subscriptions.push({ channel: 'sms', token: canonicalToken('sms', identifier(phone, 'phone'), 'phone'), status });
    if (!external_id && subscriptions.length === 0) throw invalid('row', 'has no external_id, email or phone');
    return {
      external_id: optional(cells, 'external_id', identifier),
      tags: {
        ...tagsOf(cells),
        ...Object.fromEntries(Object.entries(others).map(([column, text]) => [column.replace(/^tag:/, ''), `${text}`])),
      },
      properties: { ...optional(cells, 'properties', jsonObject), ...given({ language, timezone, country }) },
      subscriptions,
    };
  },
};

// biome-ignore format: a table
const deviceTypes: Record<number, Model<'Channel'>> = {
  0: 'ios_push', 1: 'android_push', 2: 'android_push', 5: 'web_push', 7: 'web_push', 8: 'web_push', 17: 'web_push', 11: 'email', 14: 'sms',
};

function oneSignalSubscription(cells: Cells, address: string): Model<'SubscriptionInput'> {
  const channel = deviceTypes[optional(cells, 'device_type', wholeNumber) ?? -1];
  if (!channel)
    throw invalid('device_type', `"${cells.device_type ?? ''}" is not a kind of device that Pushizo reaches`);
  const { web_p256: p256dh, web_auth: auth, device_model, device_os, game_version } = cells;
  if (channel === 'web_push' && !(p256dh && auth))
    throw invalid('web_auth', 'and web_p256 are needed for a browser; ask for them in the export');
  const token = channel === 'web_push' ? JSON.stringify({ endpoint: address, keys: { p256dh, auth } }) : address;
  const left =
    optional(cells, 'invalid_identifier', yesOrNo) || (optional(cells, 'notification_types', wholeNumber) ?? 1) <= 0;
  return {
    channel,
    token: canonicalToken(channel, token, 'identifier'),
    device: given({
      model: device_model,
      os_version: device_os,
      app_version: game_version,
      timezone: cells.timezone_id,
    }),
    status: left ? 'unsubscribed' : undefined,
  };
}

const oneSignalPlayers: Format = {
  keys: ['identifier'],
  synonyms: { external_id: 'external_user_id' },
  read(cells) {
    const address = optional(cells, 'identifier', identifier);
    return {
      external_id: optional(cells, 'external_user_id', identifier),
      tags: tagsOf(cells),
      properties: given({ language: cells.language, timezone: cells.timezone_id, country: cells.country }),
      subscriptions: address ? [oneSignalSubscription(cells, address)] : [],
      activity: given({
        session_count: optional(cells, 'session_count', wholeNumber),
        usage_seconds: optional(cells, 'playtime', wholeNumber),
        last_active_at: optional(cells, 'last_active', moment),
      }),
    };
  },
};

export const formats: Record<Model<'ImportType'>, Format> = {
  csv_users: csvUsers,
  onesignal_players: oneSignalPlayers,
};
