import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { findIssues } from './issues.ts';
import { summarise } from './stats.ts';
import { editingVersion, type Journey } from './versions.ts';

export async function journeyViews({ db }: Scope, journeys: Journey[]): Promise<Model<'Journey'>[]> {
  const ids = journeys.map(({ id }) => id);
  const versions = await db
    .selectFrom('journey_versions')
    .select(['journey_id', 'tally'])
    .where(isIn(db, 'journey_id', ids))
    .execute();
  return journeys.map((journey) => ({
    ...journey,
    summary: summarise(versions.filter(({ journey_id }) => journey_id === journey.id)),
  }));
}

export async function journeyDetail(scope: Scope, journey: Journey): Promise<Model<'JourneyDetail'>> {
  const [view] = await journeyViews(scope, [journey]);
  const editing = await editingVersion(scope, journey);
  return { ...(view as Model<'Journey'>), editing, issues: await findIssues(scope, editing) };
}

export async function runViews({ db }: Scope, runs: Row<'journey_runs'>[]): Promise<Model<'JourneyRun'>[]> {
  const ids = runs.map(({ user_id }) => user_id);
  const users = await db
    .selectFrom('users')
    .select(['id', 'external_id'])
    .where(isIn(db, 'id', ids))
    .execute();
  const externalIds = new Map(users.map(({ id, external_id }) => [id, external_id]));
  return runs.map((run) => ({ ...run, external_id: externalIds.get(run.user_id) ?? null }));
}

export async function runDetail(
  scope: Scope,
  journey: Journey,
  run: Row<'journey_runs'>,
): Promise<Model<'JourneyRunDetail'>> {
  const [view] = await runViews(scope, [run]);
  const steps = await scope.db
    .selectFrom('journey_steps')
    .selectAll()
    .where('run_id', '=', run.id)
    .orderBy('id')
    .execute();
  return { ...(view as Model<'JourneyRun'>), journey_name: journey.name, steps };
}
