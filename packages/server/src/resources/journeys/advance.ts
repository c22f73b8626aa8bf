import type { Task } from '../../background/worker.ts';
import { attempt } from '../../core/attempt.ts';
import { ApiError } from '../../core/errors.ts';
import { groupBy } from '../../core/group.ts';
import { appScope } from '../../core/scope.ts';
import type { Services } from '../../core/services.ts';
import { after, MINUTE, SECOND } from '../../core/time.ts';
import { prepared } from '../../db/prepared.ts';
import { inTransaction } from '../../db/transaction.ts';
import { type Handle, type Node, nextNodeId } from './graph.ts';
import { Ledger, type Run } from './ledger.ts';
import { perform, sends } from './nodes.ts';

const STEPS_IN_TRANSACTION = 400;
/** A group costs several queries whatever its size, so it counts as this many steps more. */
const GROUP_COST = 10;
const JOURNEYS_IN_ROUND = 4;
const MAX_STEPS_IN_RUN = 10_000;

const nodeOf = async (ledger: Ledger, { version, current_node_id }: Run): Promise<Node> =>
  (await ledger.version(version)).graph.nodes.find(({ id }) => id === current_node_id) as Node;

async function leave(ledger: Ledger, runs: Run[], node: Node, handle: Handle): Promise<void> {
  const { graph } = await ledger.version((runs[0] as Run).version);
  const next = nextNodeId(graph, node.id, handle);
  const onward = { status: 'active', current_node_id: next ?? node.id, next_action_at: ledger.scope.now } as const;
  await ledger.change(runs, onward, 1);
  if (next === undefined) await ledger.end(runs, 'completed', 'completed');
}

/** Takes one step with runs that are alike in all but their user. */
async function step(ledger: Ledger, runs: Run[]): Promise<void> {
  const { test, status, step_count } = runs[0] as Run;
  const node = await nodeOf(ledger, runs[0] as Run);
  if (step_count >= MAX_STEPS_IN_RUN) return ledger.end(runs, 'failed', 'too_many_steps');
  if (status === 'waiting') {
    await ledger.endWaits(runs, { status: 'completed', branch: 'next' });
    return leave(ledger, runs, node, 'next');
  }
  if (node.type === 'wait') {
    const until = after(ledger.scope.now, (node.data.wait?.seconds ?? 0) * SECOND);
    await ledger.addSteps(runs, node, { status: 'waiting', result: { until } });
    return ledger.change(runs, { status: 'waiting', next_action_at: until });
  }
  const parts = await attempt({ ...ledger.scope, test }, (scope) => perform(scope, node, runs));
  if (parts instanceof ApiError) {
    await ledger.addSteps(runs, node, { status: 'failed', result: { code: parts.code, error: parts.message } });
    return ledger.end(runs, 'failed', 'step_failed');
  }
  for (const part of parts.filter((candidate) => candidate.runs.length > 0)) {
    await ledger.addSteps(part.runs, node, part.outcome);
    await leave(ledger, part.runs, node, (part.outcome.branch ?? 'next') as Handle);
  }
}

/** Groups the runs that can take their next step together. Only a send depends on the context. */
async function alike(ledger: Ledger, runs: Run[]): Promise<Run[][]> {
  const place = ({ version, test, status, current_node_id, step_count }: Run): string =>
    JSON.stringify([version, test, status, current_node_id, step_count >= MAX_STEPS_IN_RUN]);
  const groups: Run[][] = [];
  for (const group of groupBy(runs, place).values()) {
    const sending = sends(await nodeOf(ledger, group[0]));
    groups.push(...(sending ? groupBy(group, ({ context }) => JSON.stringify(context)).values() : [group]));
  }
  return groups;
}

const openRuns = prepared((db, { id, until, limit }: { id: string; until: string; limit: number }) =>
  db
    .selectFrom('journey_runs')
    .selectAll()
    .where('journey_id', '=', id)
    .where('next_action_at', '<=', until)
    .orderBy('next_action_at')
    .limit(limit),
);

/** Does one batch of what is due. For an archived journey that is ending its runs. */
export async function advance(ledger: Ledger): Promise<void> {
  const { db, now } = ledger.scope;
  const { id, status } = ledger.journey;
  let limit = STEPS_IN_TRANSACTION;
  if (status === 'archived') return ledger.end(await openRuns(db, { id, until: '9999', limit }), 'exited', 'archived');
  while (status === 'active' && limit > 0) {
    const groups = await alike(ledger, await openRuns(db, { id, until: now, limit }));
    if (groups.length === 0) return;
    for (const runs of groups) {
      if (limit <= 0) return;
      await step(ledger, runs);
      limit -= runs.length + GROUP_COST;
    }
  }
}

async function advanceJourney(services: Services, id: string): Promise<void> {
  try {
    await inTransaction(services.db, async (db) => {
      const journey = await db.selectFrom('journeys').selectAll().where('id', '=', id).forUpdate().executeTakeFirst();
      if (journey) await Ledger.open(await appScope(services, db, journey.app_id), journey, advance);
    });
  } catch (error) {
    services.log.error({ err: error, journey: id }, 'A journey could not move on and will be tried again');
    const due_at = after(services.clock.now(), MINUTE);
    await services.db.updateTable('journeys').set({ due_at }).where('id', '=', id).execute();
  }
}

const soonest = prepared((db, _: object) =>
  db
    .selectFrom('journeys')
    .select(['id', 'due_at'])
    .where('due_at', 'is not', null)
    .orderBy('due_at')
    .limit(JOURNEYS_IN_ROUND),
);

/** Moves runs on. A step's effect and the run's new position commit together, so each step happens exactly once. */
export const advanceRuns: Task = {
  name: 'journeys',
  nextDueAt: async ({ db }) => (await soonest(db, {}))[0]?.due_at ?? undefined,
  async run(services) {
    const now = services.clock.now();
    const due = (await soonest(services.db, {})).filter(({ due_at }) => due_at !== null && due_at <= now);
    for (const { id } of due) await advanceJourney(services, id);
    return due.length > 0;
  },
};
