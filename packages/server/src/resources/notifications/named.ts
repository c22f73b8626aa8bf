// The recipients that a target names one by one.
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { sha256 } from '../../core/ids.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import { prepared } from '../../db/prepared.ts';
import type { Db, Row } from '../../db/schema.ts';
import { canonicalToken } from '../subscriptions/tokens.ts';

export const candidateColumns = ['id', 'user_id', 'channel', 'status', 'test_device', 'last_active_at'] as const;
export type Candidate = Pick<Row<'subscriptions'>, (typeof candidateColumns)[number]>;
export type Address = { channel: 'email' | 'sms'; token: string };

export interface Named {
  userIds: Set<string>;
  /** The subscriptions that are named themselves or belong to a named user, by id. */
  candidates: Map<string, Candidate>;
  unknownAddresses: Address[];
  external_id_missing: string[];
}

const MAX_ALIAS_LABELS = 50;

type Values = { app_id: string; values: string[] };

const usersWithSubscriptions = (db: Db) =>
  db
    .selectFrom('users as u')
    .leftJoin('subscriptions as s', 's.user_id', 'u.id')
    .select(['u.id as user_id', 'u.external_id', 's.id', 's.channel', 's.status', 's.test_device', 's.last_active_at']);

const byExternalId = prepared((db, { app_id, values }: Values) =>
  usersWithSubscriptions(db)
    .where('u.app_id', '=', app_id)
    .where(isIn(db, 'u.external_id', values)),
);
const byUserId = prepared((db, { app_id, values }: Values) =>
  usersWithSubscriptions(db)
    .where('u.app_id', '=', app_id)
    .where(isIn(db, 'u.id', values))
    .where('u.merged_into', 'is', null),
);
const aliasHolders = prepared((db, { app_id, label, values }: Values & { label: string }) =>
  db
    .selectFrom('aliases')
    .select('user_id')
    .where((alias) => alias.and({ app_id, label }))
    .where(isIn(db, 'value', values)),
);
const bySubscriptionId = prepared((db, { app_id, values }: Values) =>
  db
    .selectFrom('subscriptions')
    .select(candidateColumns)
    .where('app_id', '=', app_id)
    .where(isIn(db, 'id', values)),
);
const byTokenHash = prepared((db, { app_id, channel, values }: Values & Pick<Address, 'channel'>) =>
  db
    .selectFrom('subscriptions')
    .select([...candidateColumns, 'token'])
    .where((row) => row.and({ app_id, channel }))
    .where(isIn(db, 'token_hash', values)),
);

export async function findAddresses(
  { db, app }: Scope,
  addresses: Address[],
): Promise<{ known: Candidate[]; unknown: Address[] }> {
  const known: Candidate[] = [];
  const unknown: Address[] = [];
  for (const channel of new Set(addresses.map((address) => address.channel))) {
    const tokens = new Set(addresses.filter((address) => address.channel === channel).map(({ token }) => token));
    for (const found of await byTokenHash(db, { app_id: app.id, channel, values: [...tokens].map(sha256) })) {
      known.push(found);
      tokens.delete(found.token);
    }
    for (const token of tokens) unknown.push({ channel, token });
  }
  return { known, unknown };
}

function addressesOf(target: Model<'Target'>): Address[] {
  const read = (channel: Address['channel'], field: 'email_to' | 'include_phone_numbers'): Address[] =>
    (target[field] ?? []).map((given, at) => ({
      channel,
      token: canonicalToken(channel, given, `target.${field}.${at}`),
    }));
  return [...read('email', 'email_to'), ...read('sms', 'include_phone_numbers')];
}

export async function findNamed(scope: Scope, target: Model<'Target'>): Promise<Named> {
  const { db } = scope;
  const app_id = scope.app.id;
  const { external_id = [], hs_id = [], ...aliases } = target.include_aliases ?? {};
  if (Object.keys(aliases).length > MAX_ALIAS_LABELS)
    throw invalid('target.include_aliases', `must have at most ${MAX_ALIAS_LABELS} labels`);
  const userIds = [...hs_id];
  for (const [label, values] of Object.entries(aliases)) {
    for (const { user_id } of await aliasHolders(db, { app_id, label, values })) userIds.push(user_id);
  }
  const missing = new Set([...(target.include_external_ids ?? []), ...external_id]);
  const subscriptionIds = target.include_subscription_ids ?? [];
  const owned = [
    ...(missing.size > 0 ? await byExternalId(db, { app_id, values: [...missing] }) : []),
    ...(userIds.length > 0 ? await byUserId(db, { app_id, values: userIds }) : []),
  ];
  for (const user of owned) missing.delete(user.external_id ?? '');
  const { known, unknown } = await findAddresses(scope, addressesOf(target));
  const candidates = [
    ...owned.filter((row): row is typeof row & Candidate => row.id !== null),
    ...(subscriptionIds.length > 0 ? await bySubscriptionId(db, { app_id, values: subscriptionIds }) : []),
    ...known,
  ];
  return {
    userIds: new Set(owned.map(({ user_id }) => user_id)),
    candidates: new Map(candidates.map((candidate) => [candidate.id, candidate])),
    unknownAddresses: unknown,
    external_id_missing: [...missing],
  };
}
