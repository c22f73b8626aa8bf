// Applies a batch of rows with a few statements: it reads what they touch, merges in memory, and writes the result.
import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { ApiError } from '../../core/errors.ts';
import { emit } from '../../core/events.ts';
import { sha256 } from '../../core/ids.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import { insertAll } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';
import { updateEach } from '../../db/update.ts';
import { subscriberRoom } from '../organization/quota.ts';
import { newSubscription, upsertSubscription } from '../subscriptions/upsert.ts';
import { checkCount, mergeProfile } from '../users/limits.ts';
import { newUser } from '../users/upsert.ts';
import { userSummaries } from '../users/views.ts';
import type { Entry } from './contacts.ts';
import type { Contact } from './formats.ts';

type User = Row<'users'>;
type Subscription = Row<'subscriptions'>;
type Given = Model<'SubscriptionInput'>;

const nameOf = ({ channel, token }: Pick<Given, 'channel' | 'token'>): string => `${channel} ${token}`;

class Batch {
  readonly usersById = new Map<string | null, User>();
  readonly usersByExternalId = new Map<string | null | undefined, User>();
  readonly subscriptions = new Map<string, Subscription>();
  readonly held = new Map<string | null, number>();
  readonly created = new Set<User>();
  readonly updated = new Set<User>();
  readonly added: Subscription[] = [];
  /** Known subscriptions that move or opt out. They take the same road as through the API. */
  readonly changed: { entry: Entry; user: User; given: Given }[] = [];
  room = 0;

  constructor(readonly scope: Scope) {}

  remember(user: User): User {
    this.usersById.set(user.id, user);
    if (user.external_id !== null) this.usersByExternalId.set(user.external_id, user);
    return user;
  }

  async load(contacts: Contact[]): Promise<void> {
    const { db, app } = this.scope;
    const given = contacts.flatMap(({ subscriptions }) => subscriptions);
    for (const channel of new Set(given.map(({ channel }) => channel))) {
      const hashes = given.filter((one) => one.channel === channel).map(({ token }) => sha256(token));
      const found = db
        .selectFrom('subscriptions')
        .selectAll()
        .where('app_id', '=', app.id)
        .where('channel', '=', channel);
      for (const row of await found.where(isIn(db, 'token_hash', hashes)).execute())
        this.subscriptions.set(nameOf(row), row);
    }
    const users = db.selectFrom('users').selectAll().forUpdate();
    const named = users.where('app_id', '=', app.id).where(
      isIn(
        db,
        'external_id',
        contacts.flatMap(({ external_id }) => external_id ?? []),
      ),
    );
    const owners = users.where(
      isIn(
        db,
        'id',
        [...this.subscriptions.values()].flatMap(({ user_id }) => user_id ?? []),
      ),
    );
    for (const user of [...(await named.execute()), ...(await owners.execute())]) this.remember(user);
    const counts = db
      .selectFrom('subscriptions')
      .select(['user_id', sql<number>`count(*)`.as('count')])
      .groupBy('user_id');
    const ids = [...this.usersById.keys()] as string[];
    for (const { user_id, count } of await counts.where(isIn(db, 'user_id', ids)).execute())
      this.held.set(user_id, count);
    this.room = await subscriberRoom(this.scope);
  }

  /** Tells whether the row changes anything. It checks all before it changes anything. */
  take(entry: Entry, { external_id, subscriptions, activity, ...profile }: Contact): boolean {
    const owners = subscriptions.map((given) =>
      this.usersById.get(this.subscriptions.get(nameOf(given))?.user_id ?? null),
    );
    const known = external_id === undefined ? owners.find(Boolean) : this.usersByExternalId.get(external_id);
    if (external_id === undefined && subscriptions.length === 0) return false;
    const merged = mergeProfile(known, profile);
    const fresh = subscriptions.filter((given) => !this.subscriptions.has(nameOf(given)));
    const held = (this.held.get(known?.id ?? null) ?? 0) + fresh.length;
    if (fresh.length > 0) checkCount('subscriptions', held);
    const subscribers = fresh.filter(({ status }) => status !== 'unsubscribed').length;
    if (subscribers > this.room) throw new ApiError('HS_QUOTA_EXCEEDED', "The plan's quota of subscribers is spent.");

    const user = known ?? this.create(external_id, activity);
    let changes =
      !known ||
      fresh.length > 0 ||
      JSON.stringify([user.tags, user.properties]) !== JSON.stringify([merged.tags, merged.properties]);
    Object.assign(user, merged);
    this.room -= subscribers;
    this.held.set(user.id, held);
    for (const given of subscriptions) {
      const stored = this.subscriptions.get(nameOf(given));
      if (!stored) {
        const made = newSubscription(this.scope, user, given);
        this.subscriptions.set(nameOf(given), made);
        this.added.push(made);
      } else if (stored.user_id !== user.id || (given.status ?? stored.status) !== stored.status) {
        this.changed.push({ entry, user, given });
        changes = true;
      }
    }
    if (changes && !this.created.has(user)) this.updated.add(user);
    return changes;
  }

  create(external_id: string | undefined, activity: Contact['activity']): User {
    const { now } = this.scope;
    const { session_count = 0, usage_seconds = 0, last_active_at = now } = activity ?? {};
    const [seen = now] = [last_active_at, now].sort();
    const history = {
      session_count: Math.max(0, session_count),
      usage_seconds: Math.max(0, usage_seconds),
      first_seen_at: seen,
      last_active_at: seen,
    };
    const user = this.remember({ ...newUser(this.scope, { external_id: external_id ?? null }), ...history });
    this.created.add(user);
    return user;
  }

  async save(): Promise<void> {
    const { scope, created, updated, added } = this;
    const { db, now } = scope;
    await insertAll(db, 'users', [...created]);
    await updateEach(
      db,
      'users',
      [...updated].map(({ id, tags, properties }) => [id, { tags, properties, updated_at: now }] as const),
    );
    await insertAll(db, 'subscriptions', added);
    for (const { entry, user, given } of this.changed)
      await noteFault(entry, () => upsertSubscription(scope, user, given));
    await emit(scope, 'subscription.created', () => added.map((subscription) => ({ subscription })));
    for (const [type, users] of [
      ['user.created', created],
      ['user.updated', updated],
    ] as const) {
      await emit(scope, type, async () => (await userSummaries(scope, [...users])).map((user) => ({ user })));
    }
  }
}

async function noteFault<T>(entry: Entry, step: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    entry.fault = error.message;
    return undefined;
  }
}

/** Gives the batch's share of the import's statistics. A row that cannot be applied gets its `fault`. */
export async function applyEntries(scope: Scope, entries: Entry[]): Promise<Required<Model<'ImportStats'>>> {
  const batch = new Batch(scope);
  await batch.load(entries.flatMap(({ contact }) => contact ?? []));
  let skipped = 0;
  for (const entry of entries) {
    const { contact } = entry;
    if (contact && (await noteFault(entry, () => batch.take(entry, contact))) === false) skipped++;
  }
  await batch.save();
  return {
    processed: entries.length,
    created_users: batch.created.size,
    updated_users: batch.updated.size,
    created_subscriptions: batch.added.length,
    skipped,
    errors: entries.filter(({ fault }) => fault).length,
  };
}
