import type { Model } from '../../core/contract.ts';
import { notFound } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { create } from '../../core/store.ts';
import { prepared } from '../../db/prepared.ts';
import type { Row } from '../../db/schema.ts';

type Key = { app_id: string; id: string; version: number };

const current = prepared((db, { app_id, id }: Omit<Key, 'version'>) =>
  db
    .selectFrom('templates')
    .select('content')
    .where((row) => row.and({ app_id, id })),
);
const pinned = prepared((db, { app_id, id, version }: Key) =>
  db
    .selectFrom('template_versions')
    .select('content')
    .where((row) => row.and({ app_id, template_id: id, version })),
);

/** The content of a version, by default the current one. */
export async function templateContent(
  { db, app }: Scope,
  id: string,
  version?: number | null,
): Promise<Model<'Content'>> {
  const key = { app_id: app.id, id };
  const [found] = await (version == null ? current(db, key) : pinned(db, { ...key, version }));
  if (!found) throw notFound(`${version == null ? '' : `version ${version} of `}${id} among this app's templates`);
  return found.content;
}

/** Later contents override earlier ones field by field, and `custom_data` key by key. */
export function overlay(base: Model<'Content'>, over: Model<'Content'> | null | undefined): Model<'Content'> {
  if (!over) return base;
  const merged = { ...base, ...over };
  if (base.custom_data && over.custom_data) merged.custom_data = { ...base.custom_data, ...over.custom_data };
  if (over.email_mjml && !over.email_body) delete merged.email_body;
  return merged;
}

export async function saveVersion(scope: Scope, template: Row<'templates'>, created_by: string | null): Promise<void> {
  const { id: template_id, current_version: version, content } = template;
  await create(scope, 'template_versions', 'tpv', { template_id, version, content, created_by });
}
