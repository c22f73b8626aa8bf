// Fixes who gets a message. What is counted here is what the quota is charged for, and exactly what is delivered.
import { type Job, schedule } from '../../background/jobs.ts';
import type { Model } from '../../core/contract.ts';
import { type Scope, transact } from '../../core/scope.ts';
import { after, HOUR } from '../../core/time.ts';
import { isIn } from '../../db/expressions.ts';
import { insertAll } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';
import { speaksOn } from '../templates/fields.ts';
import type { Address, Candidate } from './named.ts';
import { assignVariant, contentOf, contentsOf, type Wording } from './split.ts';
import type { InboxReader, Recipient } from './tables.ts';
import { readTarget, walkSubscriptions, walkUsers } from './target.ts';

/** The size of a batch of the bulk lane, so that fanning out does not run ahead of sending. */
const CHUNK = 256;
const CHUNKS_IN_TRANSACTION = 16;

export interface Audience {
  /** The recipients, not counting `newContacts`. */
  count: number;
  by_channel: Record<string, number>;
  holdout: number;
  /** The recipients that are not in stored chunks: all of them, for a small message. */
  inline: Recipient[];
  /** Names the stored chunks, if there are any. */
  id: string | null;
  chunks: number;
  newContacts: Address[];
  external_id_missing: string[];
}

export interface Aim extends Partial<Wording> {
  target: Model<'Target'>;
  options: Pick<Model<'SendOptions'>, 'include_unsubscribed' | 'one_per_user'>;
}

/** Deletes chunks that no message took, as after a refusal or a kill. */
export const discardAudience: Job<{ audience_id: string }> = {
  kind: 'notifications.discard-audience',
  async run({ db }, { audience_id }) {
    if (await db.selectFrom('messages').select('id').where('audience_id', '=', audience_id).executeTakeFirst()) return;
    const some = db.selectFrom('audience_chunks').select('id').where('audience_id', '=', audience_id).limit(100);
    const { numDeletedRows } = await db.deleteFrom('audience_chunks').where('id', 'in', some).executeTakeFirst();
    return numDeletedRows > 0 ? {} : undefined;
  },
};

/** Throws if a request stalled for so long that its chunks were discarded. */
export async function requireChunks({ db }: Scope, { id, chunks }: Audience): Promise<void> {
  if (id === null) return;
  const counted = db.selectFrom('audience_chunks').select((row) => row.fn.countAll<number>().as('stored'));
  const { stored } = await counted.where('audience_id', '=', id).executeTakeFirstOrThrow();
  if (stored !== chunks) throw new Error(`The audience ${id} has ${stored} of its ${chunks} chunks.`);
}

type Chunk = Pick<Row<'audience_chunks'>, 'recipients' | 'inbox'>;

async function store(outside: Scope, audience: Audience, chunks: Chunk[]): Promise<void> {
  const first = audience.id === null;
  const audience_id = audience.id ?? outside.newId('aud');
  await transact(outside, async (scope) => {
    if (first) await schedule(scope, discardAudience, { audience_id }, after(scope.now, HOUR));
    const rows = chunks.map((chunk) => ({ ...chunk, id: scope.newId('chk'), app_id: scope.app.id, audience_id }));
    await insertAll(scope.db, 'audience_chunks', rows);
  });
  audience.id = audience_id;
  audience.chunks += chunks.length;
}

function takeChunks<T>(items: T[]): T[][] {
  const chunks: T[][] = [];
  while (items.length > 0) chunks.push(items.splice(0, CHUNK));
  return chunks;
}

export async function withoutDeliveryOf<T>(
  { db }: Scope,
  messageId: string,
  found: T[],
  idOf: (item: T) => string,
): Promise<T[]> {
  const rows = await db
    .selectFrom('deliveries')
    .select('subscription_id')
    .where('message_id', '=', messageId)
    .where(isIn(db, 'subscription_id', found.map(idOf)))
    .execute();
  const served = new Set(rows.map((row) => row.subscription_id));
  return found.filter((item) => !served.has(idOf(item)));
}

/** Counts an audience and, with `keep`, keeps it: a small one in memory, a large one in chunks. */
export async function selectAudience(scope: Scope, aim: Aim, { keep }: { keep: boolean }): Promise<Audience> {
  const { target, options, content, split } = aim;
  const selector = await readTarget(scope, target, options.include_unsubscribed);
  const variantOf = (person: string) => (split ? assignVariant(split, person) : null);
  const contentFor = (person: string) => content && contentOf({ content, split }, variantOf(person)?.id ?? null);
  const usable = ({ id, user_id, channel }: Pick<Candidate, 'id' | 'user_id' | 'channel'>): boolean => {
    const said = contentFor(user_id ?? id);
    return !said || speaksOn(said, channel) || variantOf(user_id ?? id)?.is_control === true;
  };
  const newContacts = selector.named.unknownAddresses.filter(
    ({ channel }) =>
      !target.filters &&
      selector.accepts({ channel, status: 'subscribed', test_device: false }) &&
      usable({ id: '', user_id: null, channel }),
  );
  const { external_id_missing } = selector.named;
  const inline: Recipient[] = [];
  const audience: Audience = {
    count: 0,
    by_channel: {},
    holdout: 0,
    inline,
    id: null,
    chunks: 0,
    newContacts,
    external_id_missing,
  };
  const storeRecipients = (): Promise<void> =>
    store(
      scope,
      audience,
      takeChunks(inline).map((recipients) => ({ recipients, inbox: [] })),
    );

  for await (const all of walkSubscriptions(scope, selector, usable, options.one_per_user === true)) {
    // Merging users can move a device across the line between the test and the rest.
    const found = split?.winner
      ? await withoutDeliveryOf(scope, split.winner.test_message_id, all, ({ id }) => id)
      : all;
    for (const { id, user_id, channel } of found) {
      const variant = variantOf(user_id ?? id);
      if (variant?.is_control) audience.holdout += 1;
      if (variant === undefined || variant?.is_control) continue;
      audience.count += 1;
      audience.by_channel[channel] = (audience.by_channel[channel] ?? 0) + 1;
      if (keep) inline.push([id, user_id, channel, variant?.id ?? null]);
    }
    if (inline.length >= CHUNK * CHUNKS_IN_TRANSACTION) await storeRecipients();
  }
  if (inline.length > (audience.id === null ? CHUNK : 0)) await storeRecipients();

  if (!keep || !content || !contentsOf({ content, split }).some((one) => one.add_to_inbox)) return audience;
  for await (const ids of walkUsers(scope, selector)) {
    const readers = ids.flatMap((id): InboxReader[] => {
      const variant = variantOf(id);
      return variant === undefined || variant?.is_control || !contentFor(id)?.add_to_inbox
        ? []
        : [[id, variant?.id ?? null]];
    });
    if (readers.length > 0)
      await store(
        scope,
        audience,
        takeChunks(readers).map((inbox) => ({ recipients: [], inbox })),
      );
  }
  return audience;
}
