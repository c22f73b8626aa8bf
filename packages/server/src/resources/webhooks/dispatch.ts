// Sends what is due. Each webhook takes its turns apart from the others, so a slow one holds up only itself.
import type { Task } from '../../background/worker.ts';
import type { Services } from '../../core/services.ts';
import { after, MINUTE, SECOND } from '../../core/time.ts';
import { isIn } from '../../db/expressions.ts';
import { prepared } from '../../db/prepared.ts';
import type { Db, Row } from '../../db/schema.ts';
import { inTransaction } from '../../db/transaction.ts';
import { updateEach } from '../../db/update.ts';
import { type Delivery, type Health, healthAfter, progressAfter, send } from './attempt.ts';
import { BATCH_WINDOW_MS } from './enqueue.ts';
import type { Outcome } from './transport.ts';

const LEASE_MS = MINUTE;
const REQUESTS_IN_TURN = 32;
const BATCHES_IN_TURN = 8;
const MAX_BATCH = { events: 100, bytes: 2 ** 20 };
const MAX_WEBHOOKS_AT_ONCE = 256;
const PAUSE_AFTER_FAULT_MS = SECOND;

interface Request {
  id: string;
  deliveries: Delivery[];
}

interface Turn {
  webhook: Row<'webhooks'>;
  leaseEnd: string;
  requests: Request[];
}

/** Each enabled webhook that has work, with when it is due, earliest first. */
const waiting = prepared((db, _: object) =>
  db
    .selectFrom((outer) =>
      outer
        .selectFrom('webhooks')
        .select((row) => [
          'id',
          row
            .selectFrom('webhook_deliveries')
            .select('due_at')
            .whereRef('endpoint_id', '=', 'webhooks.id')
            .where('due_at', 'is not', null)
            .orderBy('due_at')
            .limit(1)
            .as('due_at'),
        ])
        .where('status', '<>', 'disabled')
        .as('queues'),
    )
    .selectAll()
    .where('due_at', 'is not', null)
    .$narrowType<{ due_at: string }>()
    .orderBy('due_at'),
);

const lockWebhook = prepared((db, { id }: { id: string }) =>
  db.selectFrom('webhooks').selectAll().where('id', '=', id).forUpdate(),
);

const queueOf = (db: Db, id: string, until: string) =>
  db
    .selectFrom('webhook_deliveries')
    .selectAll()
    .where('endpoint_id', '=', id)
    .where('due_at', '<=', until)
    .orderBy('due_at')
    .orderBy('id');

/** A batch that has been sent before keeps its id and its events. A new one also takes those that are nearly due. */
async function nextBatch({ newId }: Services, db: Db, id: string, now: string): Promise<Request | undefined> {
  const head = await queueOf(db, id, now).limit(1).executeTakeFirst();
  if (!head?.due_at) return undefined;
  if (head.batch_id !== null) {
    const deliveries = await queueOf(db, id, head.due_at).where('batch_id', '=', head.batch_id).execute();
    return { id: head.batch_id, deliveries };
  }
  const fresh = queueOf(db, id, after(now, BATCH_WINDOW_MS)).where('batch_id', 'is', null);
  let bytes = 0;
  const deliveries = (await fresh.limit(MAX_BATCH.events).execute()).filter(({ body }, index) => {
    bytes += Buffer.byteLength(body) + 1;
    return index === 0 || bytes <= MAX_BATCH.bytes;
  });
  return { id: newId('whb'), deliveries };
}

async function claim(services: Services, db: Db, id: string): Promise<Turn | undefined> {
  const [webhook] = await lockWebhook(db, { id });
  if (!webhook || webhook.status === 'disabled') return undefined;
  const now = services.clock.now();
  const leaseEnd = after(now, LEASE_MS);
  const lease = (deliveries: Delivery[], batch_id: string | null): Promise<void> =>
    updateEach(
      db,
      'webhook_deliveries',
      deliveries.map(({ id }) => [id, { due_at: leaseEnd, batch_id }] as const),
    );
  if (!webhook.batch) {
    const due = await queueOf(db, id, now).limit(REQUESTS_IN_TURN).execute();
    await lease(due, null);
    return { webhook, leaseEnd, requests: due.map((delivery) => ({ id: delivery.event_id, deliveries: [delivery] })) };
  }
  const requests: Request[] = [];
  while (requests.length < BATCHES_IN_TURN) {
    const batch = await nextBatch(services, db, id, now);
    if (!batch) break;
    await lease(batch.deliveries, batch.id);
    requests.push(batch);
  }
  return { webhook, leaseEnd, requests };
}

/** Records outcomes for the deliveries whose lease no other process has taken over. */
async function record(db: Db, now: string, turn: Turn, sent: (Request & { outcome: Outcome })[]): Promise<void> {
  const [webhook] = await lockWebhook(db, turn.webhook);
  if (!webhook) return;
  const ids = sent.flatMap(({ deliveries }) => deliveries.map(({ id }) => id));
  const leases = await db
    .selectFrom('webhook_deliveries')
    .select(['id', 'due_at'])
    .where(isIn(db, 'id', ids))
    .execute();
  const held = new Set(leases.filter(({ due_at }) => due_at === turn.leaseEnd).map(({ id }) => id));
  const changes = sent.flatMap(({ deliveries, outcome }) => {
    const attempt = Math.max(...deliveries.map((delivery) => delivery.attempt)) + 1;
    const progress = progressAfter(attempt, outcome, now);
    return deliveries.filter(({ id }) => held.has(id)).map(({ id }) => [id, progress] as const);
  });
  await updateEach(db, 'webhook_deliveries', changes);
  // Successes count last: an endpoint that takes any request of a turn is alive.
  const outcomes = sent.map(({ outcome }) => outcome).sort((a, b) => Number(!a.error) - Number(!b.error));
  const start: Health = outcomes.at(-1)?.error === null ? { ...webhook, failing_since: null } : webhook;
  const health = outcomes.reduce((before, outcome) => healthAfter(before, outcome, now), start);
  await updateEach(db, 'webhooks', [[webhook.id, health]]);
}

async function takeTurn(services: Services, id: string): Promise<void> {
  const turn = await inTransaction(services.db, (db) => claim(services, db, id));
  if (!turn?.requests.length) return;
  const sent = await Promise.all(
    turn.requests.map(async (request) => {
      const events = request.deliveries.map(({ body }) => body);
      return { ...request, outcome: await send(services, turn.webhook, request.id, events) };
    }),
  );
  await inTransaction(services.db, (db) => record(db, services.clock.now(), turn, sent));
}

export function webhookDispatcher(): Task {
  const turns = new Map<string, Promise<void>>();
  let pausedUntil = 0;

  return {
    name: 'webhooks',
    nextDueAt: async ({ db }) => (await waiting(db, {}))[0]?.due_at,
    settled: async () => void (await Promise.all(turns.values())),
    async run(services) {
      const { db, clock, log } = services;
      if (clock.ms() < pausedUntil) return false;
      const now = clock.now();
      const due = (await waiting(db, {})).filter(({ id, due_at }) => due_at <= now && !turns.has(id));
      const started = due.slice(0, MAX_WEBHOOKS_AT_ONCE - turns.size);
      for (const { id } of started) {
        const turn = takeTurn(services, id).catch((err) => {
          pausedUntil = clock.ms() + PAUSE_AFTER_FAULT_MS;
          log.error({ err, webhook: id }, 'Webhook deliveries failed inside the server and will be tried again');
        });
        turns.set(
          id,
          turn.then(() => {
            turns.delete(id);
            services.wake();
          }),
        );
      }
      return started.length > 0;
    },
  };
}
