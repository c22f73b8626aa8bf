// How journeys answer what happens elsewhere, in the transaction where it happens.
import { sql } from 'kysely';
import type { EventData } from '../../core/contract.ts';
import { type Listener, on } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { find } from '../../core/store.ts';
import { isIn } from '../../db/expressions.ts';
import { insertAll } from '../../db/insert.ts';
import { prepared } from '../../db/prepared.ts';
import { enter, isOpen } from './entry.ts';
import { triggerOf } from './graph.ts';
import { Ledger, type Run } from './ledger.ts';
import type { Design } from './versions.ts';

type Event = EventData<'event.received'>['event'];

export function eventNamesOf({ graph, settings: { goals = [], exit_events = [] } }: Design): string[] {
  const trigger = triggerOf(graph);
  const entering = trigger?.kind === 'event' && trigger.event_name ? [trigger.event_name] : [];
  return [...entering, ...goals.map(({ event_name }) => event_name), ...exit_events];
}

async function applyToRun(ledger: Ledger, run: Run, name: string): Promise<void> {
  const { goals = [], exit_events = [] } = (await ledger.version(run.version)).settings;
  const reached = goals.filter(({ event_name }) => event_name === name);
  if (reached[0] && run.goal_id === null) {
    await ledger.change([run], { goal_id: reached[0].id, goal_reached_at: ledger.scope.now });
    await ledger.count(run, `goal ${reached[0].id}`);
  }
  if (reached.some(({ exit }) => exit)) await ledger.end([run], 'exited', 'goal');
  else if (exit_events.includes(name)) await ledger.end([run], 'exited', 'exit_event');
}

async function applyEvent(ledger: Ledger, { user_id, name, properties }: Event): Promise<void> {
  if (!user_id) return;
  for (const run of (await ledger.runsOf([user_id])).filter(isOpen)) await applyToRun(ledger, run, name);
  const trigger = triggerOf((await ledger.version(ledger.journey.current_version ?? 1)).graph);
  if (trigger?.kind === 'event' && trigger.event_name === name) await enter(ledger, [user_id], properties);
}

const listening = prepared((db, { app_id }: { app_id: string }) =>
  db
    .selectFrom('journeys')
    .select(['id', 'event_names'])
    .where('app_id', '=', app_id)
    .where('status', 'in', ['active', 'paused'])
    .where(sql<boolean>`event_names <> '[]'`)
    .orderBy('id'),
);

const withJourney = async (scope: Scope, id: string, work: (ledger: Ledger) => Promise<void>): Promise<void> =>
  Ledger.open(scope, await find(scope, 'journeys', id), work);

async function inJourneysOf(scope: Scope, userIds: string[], work: (ledger: Ledger) => Promise<void>): Promise<void> {
  const runs = scope.db.selectFrom('journey_runs').where(isIn(scope.db, 'user_id', userIds));
  const ids = new Set((await runs.select('journey_id').execute()).map(({ journey_id }) => journey_id));
  for (const id of [...ids].sort()) await withJourney(scope, id, work);
}

/** The survivor takes over the runs, so that they neither lose a message nor go through a journey twice. */
async function mergeUser(scope: Scope, gone: string, survivor: string): Promise<void> {
  const { db } = scope;
  await inJourneysOf(scope, [gone], async (ledger) => {
    const [moving, own] = [await ledger.runsOf([gone]), await ledger.runsOf([survivor])];
    const { settings } = await ledger.version(ledger.journey.current_version ?? 1);
    const barring = settings.re_entry?.mode === 'after_exit' ? own.filter(isOpen) : own;
    await ledger.change(moving, { user_id: survivor });
    const doubles = moving.filter((run) => isOpen(run) && barring.some(({ test }) => test === run.test));
    await ledger.end(doubles, 'exited', 'user_merged');
  });
  const memberships = await db.deleteFrom('journey_members').where('user_id', '=', gone).returningAll().execute();
  const moved = memberships.map((member) => ({ ...member, user_id: survivor }));
  await insertAll(db, 'journey_members', moved, { skipDuplicates: true });
}

async function forgetUsers(scope: Scope, userIds: string[]): Promise<void> {
  await inJourneysOf(scope, userIds, async (ledger) => {
    const runs = await ledger.runsOf(userIds);
    await ledger.change(runs, { context: {} });
    await ledger.end(runs.filter(isOpen), 'exited', 'user_deleted');
  });
  await scope.db
    .deleteFrom('journey_members')
    .where(isIn(scope.db, 'user_id', userIds))
    .execute();
}

export const reactions: Listener[] = [
  on('event.received', async (scope, load) => {
    for (const { id, event_names } of await listening(scope.db, { app_id: scope.app.id })) {
      const events = (await load()).map(({ event }) => event).filter(({ name }) => event_names.includes(name));
      if (events.length === 0) continue;
      await withJourney(scope, id, async (ledger) => {
        for (const event of events) await applyEvent(ledger, event);
      });
    }
  }),
  on('user.merged', async (scope, load) => {
    for (const { user } of await load()) if (user.merged_into) await mergeUser(scope, user.id, user.merged_into);
  }),
  on('user.deleted', async (scope, load) =>
    forgetUsers(
      scope,
      (await load()).map(({ user }) => user.id),
    ),
  ),
];
