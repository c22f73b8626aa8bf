import type { SelectQueryBuilder } from 'kysely';
import { conflict, notFound } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { create, update } from '../../core/store.ts';
import { insert } from '../../db/insert.ts';
import type { Row, Tables } from '../../db/schema.ts';
import { triggerOf } from './graph.ts';

export type Journey = Row<'journeys'>;
export type Version = Row<'journey_versions'>;
export type Design = Pick<Version, 'graph' | 'settings'>;

export const versionsOf = ({ db }: Scope, { id }: Journey): SelectQueryBuilder<Tables, 'journey_versions', Version> =>
  db.selectFrom('journey_versions').selectAll().where('journey_id', '=', id);

export async function loadVersion(scope: Scope, journey: Journey, number: number): Promise<Version> {
  const version = await versionsOf(scope, journey).where('version', '=', number).executeTakeFirst();
  if (!version) throw notFound(`version ${number} of the journey ${journey.id}`);
  return version;
}

/** The draft or, when there is none, the published version. */
export const editingVersion = (scope: Scope, journey: Journey): Promise<Version> =>
  loadVersion(scope, journey, journey.draft_version ?? journey.current_version ?? 1);

export async function changeVersion(
  { db, now }: Scope,
  { id }: Journey,
  version: number,
  changes: Partial<Version>,
): Promise<void> {
  await db
    .updateTable('journey_versions')
    .set({ ...changes, updated_at: now })
    .where((row) => row.and({ journey_id: id, version }))
    .execute();
}

export function refuseArchived(journey: Journey): Journey {
  if (journey.status === 'archived') throw conflict('The journey is archived. Duplicate it to work on a copy.');
  return journey;
}

export async function saveDraft(scope: Scope, journey: Journey, { graph, settings }: Design): Promise<Journey> {
  const { db, app, now } = scope;
  const { id, current_version, draft_version } = refuseArchived(journey);
  const version = draft_version ?? (current_version ?? 0) + 1;
  if (draft_version === null) {
    const fresh = { app_id: app.id, journey_id: id, version, test: false, tally: {}, created_at: now, updated_at: now };
    await insert(db, 'journey_versions', { ...fresh, graph, settings });
  } else await changeVersion(scope, journey, version, { graph, settings });
  const trigger_kind = current_version === null ? (triggerOf(graph)?.kind ?? null) : journey.trigger_kind;
  return update(scope, 'journeys', journey, { draft_version: version, trigger_kind });
}

export async function createJourney(
  scope: Scope,
  fields: Pick<Journey, 'name' | 'description' | 'created_by'>,
  design: Design,
): Promise<Journey> {
  const journey = await create(scope, 'journeys', 'jrn', { ...fields, status: 'draft', event_names: [] });
  return saveDraft(scope, journey, design);
}
