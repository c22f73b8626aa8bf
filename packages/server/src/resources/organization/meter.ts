import type { Task } from '../../background/worker.ts';
import { SECOND } from '../../core/time.ts';
import type { Db, Row } from '../../db/schema.ts';
import { inTransaction } from '../../db/transaction.ts';
import { addUsage } from './quota.ts';

const SAVE_EVERY_MS = 5 * SECOND;

interface Use {
  key: Row<'api_keys'>;
  requests: number;
  last: string;
}

async function store(db: Db, { key, requests, last }: Use): Promise<void> {
  const counter = { org_id: key.org_id, app_id: key.app_id ?? '', day: last.slice(0, 10) };
  if (!key.test) await addUsage(db, { ...counter, metric: 'api_requests', used: requests });
  await db
    .updateTable('api_keys')
    .set({ last_used_at: last })
    .where('id', '=', key.id)
    .where((row) => row('last_used_at', 'is', null).or('last_used_at', '<', last))
    .execute();
}

/** Counts requests in memory, so that none costs a write. A kill loses a few seconds of counts, which no quota uses. */
export class RequestMeter {
  #uses = new Map<string, Use>();
  #saved: Promise<void> = Promise.resolve();

  count(key: Row<'api_keys'>, now: string, requests = 1): void {
    const name = key.id + now.slice(0, 10);
    const use = this.#uses.get(name);
    if (!use) return void this.#uses.set(name, { key, requests, last: now });
    use.requests += requests;
    if (now > use.last) use.last = now;
  }

  /** Resolves once all that was counted so far is stored. Call it outside a transaction. */
  save(db: Db): Promise<void> {
    const uses = [...this.#uses.values()];
    if (uses.length === 0) return this.#saved;
    this.#uses = new Map();
    const saving = this.#saved.then(() =>
      inTransaction(db, async (transaction) => {
        for (const use of uses) await store(transaction, use);
      }),
    );
    this.#saved = saving.catch(() => {
      for (const { key, last, requests } of uses) this.count(key, last, requests);
    });
    return saving;
  }
}

export function meterSaver(): Task {
  let savedAt: number | undefined;
  return {
    name: 'request counts',
    async run({ meter, db, clock }) {
      savedAt ??= clock.ms();
      // A sandbox's reset moves the clock back.
      if (Math.abs(clock.ms() - savedAt) < SAVE_EVERY_MS) return false;
      savedAt = clock.ms();
      await meter.save(db);
      return false;
    },
  };
}
