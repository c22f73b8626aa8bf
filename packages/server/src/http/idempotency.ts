// The idempotency protocol: claim the key, do the work, and store the answer in the work's own transaction.
import { flatDocument } from '@pushizo/openapi';
import { stringify } from 'safe-stable-stringify';
import { ApiError, invalid } from '../core/errors.ts';
import { sha256 } from '../core/ids.ts';
import type { Scope } from '../core/scope.ts';
import type { Services } from '../core/services.ts';
import { after, DAY, MINUTE } from '../core/time.ts';
import { DatabaseAway } from '../db/away.ts';
import { prepared, preparedChange } from '../db/prepared.ts';
import type { Db, Row } from '../db/schema.ts';
import { inTransaction } from '../db/transaction.ts';

const LEASE_MS = 2 * MINUTE;
const RELEASE_RETRY_MS = 500;
const KEPT_MS = DAY;
const MAX_KEY_LENGTH = Number(flatDocument.components.schemas.IdempotencyKey?.maxLength);

type Claim = Omit<Row<'idempotency_keys'>, 'response' | 'user_id'>;
type Body = { idempotency_key?: string };

/** The request's key, from the header or the body. */
export function idempotencyKeyOf(header: string | undefined, { idempotency_key: inBody }: Body): string | undefined {
  if (header === undefined) return inBody;
  if (header === '' || header.length > MAX_KEY_LENGTH) {
    throw invalid('Idempotency-Key', `must have 1 to ${MAX_KEY_LENGTH} characters`);
  }
  // Clients disagree on how to encode other characters in a header, so one key could arrive as two.
  if (/[^\t -~]/.test(header))
    throw invalid('Idempotency-Key', 'must be ASCII; send any other key as idempotency_key in the body');
  if (inBody !== undefined && inBody !== header)
    throw invalid('idempotency_key', 'differs from the Idempotency-Key header');
  return header;
}

export const requestDigest = (operationId: string, { idempotency_key: _, ...body }: Body): string =>
  sha256(`${operationId}\n${stringify(body)}`);

/**
 * One statement, so that the database picks the winner. A lapsed lease and an expired answer both free the key.
 * The claim need not wait for the disk: the work commits with it or after it, and only if the claim is still there.
 */
const tryClaim = preparedChange(
  (db, { app_id, test, key, digest, owner, expires_at, now }: Claim & { now: string }) =>
    db
      .insertInto('idempotency_keys')
      .values({ app_id, test, key, digest, owner, expires_at })
      .onConflict((conflict) =>
        conflict
          .columns(['app_id', 'test', 'key'])
          .doUpdateSet({ digest, owner, expires_at, response: null, user_id: null })
          .where('idempotency_keys.expires_at', '<=', now),
      ),
  { hurried: true },
);

const readHolder = prepared((db, { app_id, test, key }: Claim) =>
  db
    .selectFrom('idempotency_keys')
    .select(['digest', 'response'])
    .where((row) => row.and({ app_id, test, key })),
);

const storeIfOwner = preparedChange(
  (db, { app_id, test, key, owner, expires_at, response }: Claim & { response: string }) =>
    db
      .updateTable('idempotency_keys')
      .set({ response, expires_at })
      .where((row) => row.and({ app_id, test, key, owner })),
);

const release = prepared((db, { app_id, test, key, owner }: Claim) =>
  db
    .deleteFrom('idempotency_keys')
    .where((row) => row.and({ app_id, test, key, owner }))
    .where('response', 'is', null),
);

/**
 * Frees the key of a request that failed, as soon as the database is back. That is safe even if the commit's outcome is
 * unknown: a commit has stored the answer, and a key with an answer is not released.
 */
async function releaseSoon(services: Services, claim: Claim): Promise<void> {
  try {
    await release(services.db, claim);
  } catch (err) {
    if (!(err instanceof DatabaseAway)) services.log.warn({ err }, 'A key stays held until its lease ends');
    else if (services.clock.now() < claim.expires_at)
      setTimeout(releaseSoon, RELEASE_RETRY_MS, services, claim).unref();
  }
}

class LeaseLost extends Error {}

/** What a request gets when another holds its key. */
async function answerOfHolder(db: Db, claim: Claim): Promise<string> {
  const [holder] = await inTransaction(db, (transaction) => readHolder(transaction, claim));
  if (holder && holder.digest !== claim.digest) {
    throw new ApiError(
      'HS_IDEMPOTENCY_CONFLICT',
      `The idempotency key "${claim.key}" was used for a different request.`,
    );
  }
  if (holder?.response) return holder.response;
  const message = `A request with the idempotency key "${claim.key}" is still running. Retry with the same key.`;
  throw new ApiError('HS_IDEMPOTENCY_IN_PROGRESS', message, { retry_after_seconds: 1 });
}

/** Must be called in the transaction that does the work. It throws, and so undoes the work, if the lease was lost. */
export type StoreResponse = (transaction: Scope, response: string) => Promise<void>;

export async function runOnce(
  { db, app, test, now, newId, services }: Scope,
  key: string,
  digest: string,
  work: (store: StoreResponse) => Promise<string>,
): Promise<{ response: string; replayed: boolean }> {
  const claim: Claim = { app_id: app.id, test, key, digest, owner: newId('own'), expires_at: after(now, LEASE_MS) };
  const claimed = await tryClaim(db, { now, ...claim }).catch((error) => {
    // The claim may have been stored although its answer was lost.
    void releaseSoon(services, claim);
    throw error;
  });
  if (claimed) {
    try {
      const response = await work(async (transaction, response) => {
        const expires_at = after(transaction.now, KEPT_MS);
        const stored = await storeIfOwner(transaction.db, { response, ...claim, expires_at });
        if (!stored) throw new LeaseLost();
      });
      return { response, replayed: false };
    } catch (error) {
      if (!(error instanceof LeaseLost)) {
        await releaseSoon(services, claim);
        throw error;
      }
    }
  }
  return { response: await answerOfHolder(db, claim), replayed: true };
}
