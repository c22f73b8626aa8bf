// Works off the queue. A delivery enters the outbox in the transaction that marks it sent, so it is sent exactly once.
import type { Task } from '../../background/worker.ts';
import { groupBy } from '../../core/group.ts';
import { appScope } from '../../core/scope.ts';
import type { Services } from '../../core/services.ts';
import { after, HOUR, SECOND } from '../../core/time.ts';
import { DatabaseAway } from '../../db/away.ts';
import type { Db } from '../../db/schema.ts';
import { inTransaction } from '../../db/transaction.ts';
import { sendBatch } from './batch.ts';
import { dueIds, earliestDue, lockDue, lockMessages } from './queue.ts';
import { RenderBudget } from './render-budget.ts';
import type { Lane } from './tables.ts';

const batchSizes: Record<Lane, number> = { express: 500, bulk: 256, heavy: 32 };
const lanes = Object.keys(batchSizes) as Lane[];

async function send(services: Services, db: Db, ids: string[]): Promise<void> {
  const due = groupBy(await lockDue(db, { ids, now: services.clock.now() }), ({ message_id }) => message_id);
  const messages = await lockMessages(db, { ids: [...due.keys()] });
  const budget = new RenderBudget();
  for (const alike of groupBy(messages, ({ app_id, test }) => `${app_id} ${test}`).values()) {
    const scope = await appScope(services, db, alike[0].app_id, alike[0].test);
    await sendBatch(scope, alike, due, budget);
  }
  // Deleting an app can remove a message before its deliveries, which must not stay at the head of the queue.
  for (const { id } of messages) due.delete(id);
  for (const id of due.keys()) await db.deleteFrom('deliveries').where('message_id', '=', id).execute();
}

/** A delivery that breaks its transaction is never dropped. It waits longer each time, out of the others' way. */
async function postpone({ db, clock, log }: Services, id: string, error: unknown): Promise<void> {
  log.error({ err: error, delivery: id }, 'A delivery failed and will be tried again');
  await inTransaction(db, async (transaction) => {
    const waiting = transaction.selectFrom('deliveries').select('attempt_count').where('due_at', 'is not', null);
    const row = await waiting.where('id', '=', id).forUpdate().executeTakeFirst();
    if (!row) return;
    const due_at = after(clock.now(), Math.min(HOUR, SECOND * 2 ** row.attempt_count));
    const change = { due_at, lane: 'heavy', attempt_count: row.attempt_count + 1 } as const;
    await transaction.updateTable('deliveries').set(change).where('id', '=', id).execute();
  });
}

/** Halves a batch that failed until the deliveries at fault are alone. */
async function isolate(services: Services, ids: string[], error: unknown): Promise<void> {
  if (error instanceof DatabaseAway) throw error;
  if (ids.length <= 1) return ids[0] === undefined ? Promise.reject(error) : postpone(services, ids[0], error);
  const middle = ids.length >> 1;
  for (const half of [ids.slice(0, middle), ids.slice(middle)]) {
    await inTransaction(services.db, (db) => send(services, db, half)).catch((cause) => isolate(services, half, cause));
  }
}

async function runLane(services: Services, lane: Lane): Promise<boolean> {
  const [first] = await earliestDue(services.db, { lane });
  if (!first?.due_at || first.due_at > services.clock.now()) return false;
  let ids: string[] = [];
  await inTransaction(services.db, async (db) => {
    ids = (await dueIds(db, { lane, now: services.clock.now(), limit: batchSizes[lane] })).map(({ id }) => id);
    await send(services, db, ids);
  }).catch((error) => isolate(services, ids, error));
  return ids.length > 0;
}

export const dispatch: Task = {
  name: 'dispatch',
  async nextDueAt({ db }) {
    const firsts = await Promise.all(lanes.map((lane) => earliestDue(db, { lane })));
    return firsts.flatMap(([first]) => first?.due_at ?? []).sort()[0];
  },
  async run(services) {
    let worked = false;
    for (const lane of lanes) if (await runLane(services, lane)) worked = true;
    return worked;
  },
};
