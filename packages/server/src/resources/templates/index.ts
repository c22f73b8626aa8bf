import type { Model } from '../../core/contract.ts';
import { conflict } from '../../core/errors.ts';
import { matching, page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import type { Scope } from '../../core/scope.ts';
import { create, find, remove, select, update } from '../../core/store.ts';
import { containsText } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { reachApp } from '../../http/admission.ts';
import { checkContent } from './check.ts';
import { preview } from './preview.ts';
import { templateStats } from './stats.ts';
import { saveVersion } from './versions.ts';

type Fields = Pick<Model<'TemplateInput'>, 'name' | 'channel' | 'tags' | 'content'>;

async function createTemplate(scope: Scope, fields: Fields, created_by: string): Promise<Row<'templates'>> {
  const { name, channel, tags = [], content } = fields;
  const row = { name, channel, tags, content, current_version: 1, created_by };
  const template = await create(scope, 'templates', 'tpl', row);
  await saveVersion(scope, template, created_by);
  return template;
}

/** The order of fields means nothing, but that of languages does: the first is a fallback. */
const fingerprint = (content: Model<'Content'>): string =>
  JSON.stringify(Object.entries(content).sort(([a], [b]) => (a < b ? -1 : 1)));

export const templates: Resource = {
  handlers: {
    'templates.list': (context) => {
      const { q, channel } = context.query;
      const query = matching(select(context, 'templates'), { channel });
      return page(context, q === undefined ? query : query.where(containsText('name', q)), context.query);
    },

    'templates.create': {
      async staged({ body }, commit) {
        await checkContent(body.content, 'content');
        return commit((context) => createTemplate(context, body, context.key.id));
      },
    },

    'templates.get': (context) => find(context, 'templates', context.path.template_id),

    'templates.update': {
      async staged({ body: { content, ...changes }, path }, commit) {
        if (content) await checkContent(content, 'content');
        return commit(async (context) => {
          const template = await find(context, 'templates', path.template_id);
          if (!content || fingerprint(content) === fingerprint(template.content))
            return update(context, 'templates', template, changes);
          const current_version = template.current_version + 1;
          const changed = await update(context, 'templates', template, { ...changes, content, current_version });
          await saveVersion(context, changed, context.key.id);
          return changed;
        });
      },
    },

    'templates.delete': async (context) => {
      const { id } = await find(context, 'templates', context.path.template_id);
      const campaign = await matching(select(context, 'campaigns'), { template_id: id })
        .where('status', 'not in', ['completed', 'cancelled', 'failed'])
        .limit(1)
        .executeTakeFirst();
      if (campaign) throw conflict(`The campaign "${campaign.name}" (${campaign.id}) still uses this template.`);
      await context.db.deleteFrom('template_versions').where('template_id', '=', id).execute();
      return remove(context, 'templates', id);
    },

    'templates.copyToApp': async (context) => {
      const original = await find(context, 'templates', context.path.template_id);
      const { target_app_id, name = original.name } = context.body;
      const app = await reachApp(context, target_app_id);
      return createTemplate({ ...context, app }, { ...original, name }, context.key.id);
    },

    'templates.versions': async (context) => {
      const { id } = await find(context, 'templates', context.path.template_id);
      const versions = matching(select(context, 'template_versions'), { template_id: id });
      return { data: await versions.orderBy('version', 'desc').execute() };
    },

    'templates.stats': async (context) =>
      templateStats(context, (await find(context, 'templates', context.path.template_id)).id),

    'templates.render': { staged: (context) => preview(context, context.path.template_id, context.body ?? {}) },
  },
};
