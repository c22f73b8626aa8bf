import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { copyName } from '../../core/copy-name.ts';
import { conflict, invalid, notFound } from '../../core/errors.ts';
import { matching, page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { expire } from '../../core/retention.ts';
import type { Scope } from '../../core/scope.ts';
import { find, remove, select, update } from '../../core/store.ts';
import { keepTestKeysOff } from '../../core/test-keys.ts';
import { containsText } from '../../db/expressions.ts';
import { findUser, tryFindUser, type UserName } from '../users/lookup.ts';
import { advanceRuns } from './advance.ts';
import { enter, isOpen } from './entry.ts';
import { starterGraph } from './graph.ts';
import { Ledger, type Run, runsOfJourney, runsOfUsers } from './ledger.ts';
import { changeStatus, publish } from './lifecycle.ts';
import { reactions } from './reactions.ts';
import { expireMessageLinks } from './retention.ts';
import { checkUsers, scanSegment, userChanges } from './segment-trigger.ts';
import { journeyStats } from './stats.ts';
import { createJourney, editingVersion, type Journey, refuseArchived, saveDraft, versionsOf } from './versions.ts';
import { journeyDetail, journeyViews, runDetail, runViews } from './views.ts';

/** A batch of runs is held in memory with its contexts. */
const MAX_CONTEXT_CHARACTERS = 32_768;

type AtJourney = Scope & { path: { journey_id: string } };

const journeyOf = (context: AtJourney): Promise<Journey> => find(context, 'journeys', context.path.journey_id);

const statusAction =
  (action: Parameters<typeof changeStatus>[2]) =>
  async (context: AtJourney): Promise<Model<'JourneyDetail'>> =>
    journeyDetail(context, await changeStatus(context, await journeyOf(context), action));

async function findRun(scope: Scope, journey: Journey, id: string): Promise<Run> {
  const run = await find(scope, 'journey_runs', id);
  if (run.journey_id !== journey.id) throw notFound(`${id} among this journey's runs`);
  return run;
}

function userNamedBy({ external_id, user_id, alias }: Model<'JourneyRunInput'>): UserName {
  const [name, ...others] = [
    { label: 'external_id', value: external_id },
    { label: 'hs_id', value: user_id },
    alias,
  ].filter((given): given is UserName => given?.value !== undefined);
  if (!name || others.length > 0) throw invalid('body', 'needs exactly one of external_id, user_id and alias');
  return name;
}

export const journeys: Resource = {
  // Runs stay, because re-entry depends on them.
  retention: [expire('journey_steps', 'jst', (steps) => steps.where('status', '!=', 'waiting')), expireMessageLinks],
  tasks: [advanceRuns],
  jobs: [scanSegment, checkUsers],
  listeners: [...reactions, ...userChanges],
  handlers: {
    'journeys.list': async (context) => {
      const { status, q } = context.query;
      const found = matching(select(context, 'journeys'), { status });
      const result = await page(context, q ? found.where(containsText('name', q)) : found, context.query);
      return { ...result, data: await journeyViews(context, result.data) };
    },

    'journeys.create': async (context) => {
      const { name, description = null, graph = starterGraph, settings = {} } = context.body;
      const fields = { name, description, created_by: context.key.id };
      return journeyDetail(context, await createJourney(context, fields, { graph, settings }));
    },

    'journeys.get': async (context) => journeyDetail(context, await journeyOf(context)),

    'journeys.update': async (context) =>
      journeyDetail(context, await update(context, 'journeys', refuseArchived(await journeyOf(context)), context.body)),

    'journeys.delete': async (context) => {
      const { id, current_version } = await journeyOf(context);
      if (current_version !== null) throw conflict('A journey that was published cannot be deleted. Archive it.');
      await context.db.deleteFrom('journey_versions').where('journey_id', '=', id).execute();
      return remove(context, 'journeys', id);
    },

    'journeys.saveDraft': async (context) => {
      const { graph, settings = {} } = context.body;
      return journeyDetail(context, await saveDraft(context, await journeyOf(context), { graph, settings }));
    },

    'journeys.updateNode': async (context) => {
      const journey = await journeyOf(context);
      const { graph, settings } = await editingVersion(context, journey);
      const node = graph.nodes.find(({ id }) => id === context.path.node_id);
      if (!node) throw notFound(`node "${context.path.node_id}" in this journey`);
      Object.assign(node, context.body, { data: { ...node.data, ...context.body.data } });
      return journeyDetail(context, await saveDraft(context, journey, { graph, settings }));
    },

    'journeys.versions': async (context) => ({
      data: await versionsOf(context, await journeyOf(context))
        .orderBy('version', 'desc')
        .execute(),
    }),

    'journeys.publish': async (context) => publish(context, await journeyOf(context), context.key.id),
    'journeys.pause': statusAction('pause'),
    'journeys.resume': statusAction('resume'),
    'journeys.archive': statusAction('archive'),

    'journeys.duplicate': async (context) => {
      const journey = await journeyOf(context);
      const fields = {
        name: copyName(journey.name, 'JourneyInput'),
        description: journey.description,
        created_by: context.key.id,
      };
      return journeyDetail(context, await createJourney(context, fields, await editingVersion(context, journey)));
    },

    'journeys.stats': async (context) => journeyStats(context, await journeyOf(context), context.query),

    'journeys.listRuns': async (context) => {
      const { status, user_id, version } = context.query;
      const { id } = await journeyOf(context);
      const runs = user_id === undefined ? runsOfJourney(context.db, id) : runsOfUsers(context.db, id, [user_id]);
      const sieve = version === undefined ? undefined : sql<boolean>`version = ${version}`;
      const result = await page(context, matching(runs, { status }), context.query, sieve);
      return { ...result, data: await runViews(context, result.data) };
    },

    'journeys.triggerRun': async (context) => {
      if (JSON.stringify(context.body.context ?? {}).length > MAX_CONTEXT_CHARACTERS) {
        throw invalid('context', `must be at most ${MAX_CONTEXT_CHARACTERS} characters of JSON`);
      }
      // The user is locked before the journey, in the order that an event takes them.
      const user = await tryFindUser(context, userNamedBy(context.body));
      const [result = 'unknown_user'] = await Ledger.open(context, await journeyOf(context), async (ledger) =>
        user ? enter(ledger, [user.id], context.body.context) : [],
      );
      if (typeof result === 'string') return { entered: false, run: null, reason: result };
      return { entered: true, run: { ...result, external_id: user?.external_id ?? null }, reason: null };
    },

    'journeys.getRun': async (context) => {
      const journey = await journeyOf(context);
      return runDetail(context, journey, await findRun(context, journey, context.path.run_id));
    },

    'journeys.exitRun': async (context) => {
      const journey = await journeyOf(context);
      const run = await findRun(context, journey, context.path.run_id);
      keepTestKeysOff(context, 'run', !run.test);
      if (isOpen(run)) await Ledger.open(context, journey, (ledger) => ledger.end([run], 'exited', 'removed'));
      return runDetail(context, journey, run);
    },

    'journeys.listForUser': async (context) => {
      const { id, external_id } = await findUser(context, context.path);
      const runs = await context.db
        .selectFrom('journey_runs')
        .innerJoin('journeys', 'journeys.id', 'journey_id')
        .selectAll('journey_runs')
        .select('journeys.name as journey_name')
        .where('user_id', '=', id)
        .orderBy('journey_runs.id', 'desc')
        .execute();
      return { data: runs.map((run) => ({ ...run, external_id })) };
    },
  },
};
