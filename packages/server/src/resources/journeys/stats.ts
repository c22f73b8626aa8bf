import type { Model, QueryOf } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { keyRanges } from '../../db/ranges.ts';
import type { TallyKey } from './ledger.ts';
import { type Journey, loadVersion, type Version, versionsOf } from './versions.ts';

type Tallied = Pick<Version, 'tally'>[];
type Counts = Record<string, number>;

const total = (versions: Tallied, key: TallyKey): number =>
  versions.reduce((sum, { tally }) => sum + (tally[key] ?? 0), 0);

/** The totals under a prefix, by the rest of their key. */
function totalsUnder(versions: Tallied, prefix: 'goal ' | 'exit '): [string, number][] {
  const keys = new Set(versions.flatMap(({ tally }) => Object.keys(tally).filter((key) => key.startsWith(prefix))));
  return [...keys].map((key) => [key.slice(prefix.length), total(versions, key as TallyKey)]);
}

export function summarise(versions: Tallied): Model<'JourneyStatsSummary'> {
  const runs = (status: Model<'JourneyRunStatus'>): number => total(versions, `runs ${status}`);
  const ended = { completed: runs('completed'), exited: runs('exited'), failed: runs('failed') };
  const active = runs('active') + runs('waiting');
  const runs_total = active + ended.completed + ended.exited + ended.failed;
  const goal_reached = totalsUnder(versions, 'goal ').reduce((sum, [, reached]) => sum + reached, 0);
  const goal_conversion_rate = runs_total && goal_reached / runs_total;
  return { runs_total, active, waiting: runs('waiting'), ...ended, goal_reached, goal_conversion_rate };
}

/** Adds up the counts of each send node's messages. */
async function messageCounts({ db }: Scope, { id }: Journey, versions: Version[]): Promise<Map<string, Counts>> {
  const wanted = new Set(versions.map(({ version }) => version));
  const byNode = new Map<string, Counts>();
  const links = db.selectFrom('journey_messages').where('journey_id', '=', id);
  for await (const range of keyRanges(links, { columns: ['message_id'] })) {
    const rows = await range
      .innerJoin('messages', 'messages.id', 'message_id')
      .select(['version', 'node_id', 'counts'])
      .execute();
    for (const { node_id, counts } of rows.filter(({ version }) => wanted.has(version))) {
      const sums = byNode.get(node_id) ?? {};
      for (const [name, count] of Object.entries(counts)) sums[name] = (sums[name] ?? 0) + count;
      byNode.set(node_id, sums);
    }
  }
  return byNode;
}

export async function journeyStats(
  scope: Scope,
  journey: Journey,
  { all_versions, version: asked }: QueryOf<'journeys.stats'>,
): Promise<Model<'JourneyStats'>> {
  const version = all_versions ? null : (asked ?? journey.current_version);
  const versions =
    version === null
      ? await versionsOf(scope, journey).where('published_at', 'is not', null).orderBy('version').execute()
      : [await loadVersion(scope, journey, version)];
  const messages = await messageCounts(scope, journey, versions);
  const types = new Map(versions.flatMap(({ graph }) => graph.nodes.map(({ id, type }) => [id, type] as const)));
  const nodes = [...types].map(([node_id, node_type]): Model<'JourneyNodeStats'> => {
    const steps = (kind: Model<'JourneyStepStatus'> | Model<'JourneyHandle'>): number =>
      total(versions, `step ${kind} ${node_id}`);
    const counts = {
      completed: steps('completed'),
      waiting_now: steps('waiting'),
      skipped: steps('skipped'),
      failed: steps('failed'),
    };
    const handles = (['next', 'yes', 'no'] as const).filter((handle) => steps(handle) > 0);
    return {
      node_id,
      node_type,
      entered: Object.values(counts).reduce((sum, count) => sum + count),
      ...counts,
      branches: Object.fromEntries(handles.map((handle) => [handle, steps(handle)])),
      messages: messages.get(node_id),
    };
  });
  const goalIds = new Set(versions.flatMap(({ settings }) => settings.goals?.map(({ id }) => id) ?? []));
  return {
    version,
    summary: summarise(versions),
    nodes,
    goals: [...goalIds].map((goal_id) => ({ goal_id, reached: total(versions, `goal ${goal_id}`) })),
    exit_reasons: Object.fromEntries(totalsUnder(versions, 'exit ')),
  };
}
