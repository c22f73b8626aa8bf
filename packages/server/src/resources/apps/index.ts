import { conflict, invalid } from '../../core/errors.ts';
import type { Resource } from '../../core/resource.ts';
import type { OrgScope } from '../../core/scope.ts';
import { freeSlug } from '../../core/slug.ts';
import { mergeMap } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { updateEach } from '../../db/update.ts';
import { requireOneMore } from '../organization/quota.ts';
import { createApp } from './create.ts';

const listApps = ({ db, org }: OrgScope): Promise<Row<'apps'>[]> =>
  db.selectFrom('apps').selectAll().where('org_id', '=', org.id).orderBy('id').execute();

function checkTimeZone(timeZone: string | undefined): void {
  try {
    if (timeZone !== undefined) new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    throw invalid('timezone', 'must be an IANA time zone, such as Europe/Istanbul');
  }
}

export const apps: Resource = {
  handlers: {
    'apps.list': async (context) => ({ data: await listApps(context) }),

    'apps.get': async ({ app }) => app,

    'apps.create': async (context) => {
      const { slug, platform_flags = {}, ...fields } = context.body;
      checkTimeZone(fields.timezone);
      await requireOneMore(context, 'apps');
      const others = await listApps(context);
      if (others.some((other) => other.slug === slug)) throw conflict(`Another app has the slug "${slug}".`);
      return createApp(context, { ...fields, platform_flags, slug: slug ?? freeSlug(fields.name, 'app', others) });
    },

    'apps.update': async ({ db, app: { id }, body, now }) => {
      checkTimeZone(body.timezone);
      const app = await db.selectFrom('apps').selectAll().where('id', '=', id).forUpdate().executeTakeFirstOrThrow();
      const changes = {
        ...body,
        platform_flags: { ...app.platform_flags, ...body.platform_flags },
        settings: mergeMap<unknown>(app.settings, body.settings),
        updated_at: now,
      };
      await updateEach(db, 'apps', [[id, changes]]);
      return { ...app, ...changes };
    },
  },
};
