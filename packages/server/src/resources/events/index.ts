import type { Model } from '../../core/contract.ts';
import { notFound } from '../../core/errors.ts';
import { page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { expire, type Retention } from '../../core/retention.ts';
import type { Scope } from '../../core/scope.ts';
import { select, update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { definitionDetail, withCounts } from './activity.ts';
import { recordEvents } from './record.ts';

async function findDefinition(scope: Scope, name: string): Promise<Row<'event_definitions'>> {
  const query = select(scope, 'event_definitions').where('name', '=', name);
  const definition = await (scope.db.isTransaction ? query.forUpdate() : query).executeTakeFirst();
  if (!definition) throw notFound(`event named "${name}" yet`);
  return definition;
}

const expireDays: Retention = async ({ db, app }, cutoff) => {
  const old = db.deleteFrom('event_days').where('app_id', '=', app.id).where('day', '<', cutoff.slice(0, 10));
  return Number((await old.executeTakeFirst()).numDeletedRows);
};

export const events: Resource = {
  retention: [expire('events', 'evt'), expireDays],
  handlers: {
    'events.send': async (context) => ({ accepted: (await recordEvents(context, context.body.events, 'api')).length }),

    'events.listDefinitions': async (context) => {
      const result = await page(context, select(context, 'event_definitions'), context.query);
      return { ...result, data: await withCounts(context, result.data) };
    },

    'events.getDefinition': async (context) =>
      definitionDetail(context, await findDefinition(context, context.path.name)),

    'events.updateDefinition': async (context) => {
      const definition = await update(
        context,
        'event_definitions',
        await findDefinition(context, context.path.name),
        context.body,
      );
      return (await withCounts(context, [definition]))[0] as Model<'EventDefinition'>;
    },
  },
};
